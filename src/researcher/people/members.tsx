import { useState } from 'react';
import type { Member } from '../../api/researcher-contract';
import { Badge, Button, Card, ConfirmDialog, Loaded, Notice, Row, sentenceCase, toast } from '../../ui';
import { change, useCall } from '../shell/api';
import { useUser } from '../shell/user';
import { RoleField } from './role-field';
import { ROLE_MEANINGS } from './roles';

interface MemberDialogProps {
  slug: string | null;
  member: Member;
  onClose(): void;
}

function RoleDialog({ slug, member: { user_id, email, role: was }, onClose }: MemberDialogProps) {
  const [role, setRole] = useState(was);
  const isOwn = useUser().email === email;

  async function save() {
    await change('set_member_role', { slug, user_id, role, was });
    toast(`${email} now has the role of ${role}.`);
  }

  return (
    <ConfirmDialog
      title={`Change the role of ${email}`}
      submit="Change role"
      disabled={role === was}
      onSubmit={save}
      onClose={onClose}
    >
      <RoleField slug={slug} value={role} onChange={setRole} />
      {isOwn && (
        <Notice tone="warning">This is your own role. You will not be able to change it back.</Notice>
      )}
    </ConfirmDialog>
  );
}

function RemoveDialog({ slug, member: { user_id, email, role: was }, onClose }: MemberDialogProps) {
  async function remove() {
    await change('set_member_role', { slug, user_id, role: null, was });
    toast(`${email} has been removed.`);
  }

  return (
    <ConfirmDialog
      title={`Remove ${email}?`}
      description={
        slug
          ? 'Their access to this study ends at once, and their unused invitations to it stop working. If they could edit it, its test links are replaced.'
          : 'Their access to every study ends at once, and their unused invitations stop working. Studies that they could edit get new test links. A study that has no other owner goes to the administrators, with its recruitment IDs.'
      }
      submit="Remove"
      danger
      onSubmit={remove}
      onClose={onClose}
    />
  );
}

export function Members({ slug, canManage }: { slug: string | null; canManage: boolean }) {
  const members = useCall('list_members', { slug });
  const { email: own } = useUser();
  const [asking, setAsking] = useState<{ Dialog: typeof RoleDialog; member: Member } | null>(null);

  return (
    <Card title="Members" flush>
      <Loaded query={members}>
        {(all) => (
          <ul className="ui-list" data-wrap>
            {all.map((member) => (
              <li key={member.user_id}>
                <div className="ui-lead-cell">
                  <strong>
                    {member.email} <Badge>{sentenceCase(member.role)}</Badge>{' '}
                    {member.email === own && <Badge>You</Badge>}
                  </strong>
                  <span className="ui-muted">{ROLE_MEANINGS[member.role]}</span>
                </div>
                {canManage && (
                  <Row>
                    <Button
                      aria-label={`Change role of ${member.email}`}
                      onClick={() => setAsking({ Dialog: RoleDialog, member })}
                    >
                      Change role
                    </Button>
                    <Button
                      aria-label={`Remove ${member.email}`}
                      onClick={() => setAsking({ Dialog: RemoveDialog, member })}
                    >
                      Remove
                    </Button>
                  </Row>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {asking && <asking.Dialog slug={slug} member={asking.member} onClose={() => setAsking(null)} />}
    </Card>
  );
}
