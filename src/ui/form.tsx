import { type ReactNode, useState } from 'react';
import { Button } from './button';
import { Row } from './layout';
import { messageOf, Notice } from './notice';

export interface FormProps {
  /** The button's text. */
  submit: string;
  /** A rejection is shown above the button, and what was typed is kept. */
  onSubmit(): unknown;
  onCancel?(): void;
  danger?: boolean;
  disabled?: boolean;
  children?: ReactNode;
}

export function Form({ submit, onSubmit, onCancel, danger, disabled, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  async function send() {
    setBusy(true);
    setFailure(null);
    try {
      await onSubmit();
    } catch (error) {
      setFailure(messageOf(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <form
      className="ui-stack"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (!busy) void send();
      }}
    >
      {children}
      {failure && <Notice tone="danger">{failure}</Notice>}
      <Row justify="end">
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
        <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={busy} disabled={disabled}>
          {submit}
        </Button>
      </Row>
    </form>
  );
}
