import { Card } from '../../ui';
import { api } from '../shell/api';
import { CredentialsForm } from './credentials-form';
import { Door } from './door';

export function SignIn() {
  return (
    <Door title="Sign in" description="The console for researchers.">
      <Card>
        <CredentialsForm submit="Sign in" onSubmit={api.signIn} />
      </Card>
      <p className="ui-muted">
        No account yet? Open the set-up link that the server printed, or ask a colleague for an invitation.
        Locked out? Whoever runs the server can let you back in with <code>oversight-lab recover</code>.
      </p>
    </Door>
  );
}
