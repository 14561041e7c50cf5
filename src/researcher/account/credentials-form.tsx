import { useState } from 'react';
import { Form, TextField } from '../../ui';

const MIN_PASSWORD_LENGTH = 8;

/** For a field in which a password is chosen. */
export const NEW_PASSWORD = {
  type: 'password',
  autoComplete: 'new-password',
  required: true,
  minLength: MIN_PASSWORD_LENGTH,
  hint: `At least ${MIN_PASSWORD_LENGTH} characters.`,
} as const;

interface CredentialsFormProps {
  submit: string;
  isNew?: boolean;
  onSubmit(email: string, password: string): Promise<void>;
}

export function CredentialsForm({ submit, isNew, onSubmit }: CredentialsFormProps) {
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  return (
    <Form submit={submit} onSubmit={() => onSubmit(email.trim(), password)}>
      <TextField
        label="E-mail address"
        type="email"
        autoComplete="username"
        required
        value={email}
        onChange={(event) => setEmail(event.target.value)}
      />
      <TextField
        label="Password"
        {...(isNew ? NEW_PASSWORD : { type: 'password', autoComplete: 'current-password', required: true })}
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
    </Form>
  );
}
