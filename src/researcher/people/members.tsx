import { useState } from 'react';
import type { Member } from '../../api/researcher-contract';
import {
  Badge,
  Button,
  Card,
  ConfirmDialog,
  Loaded,
  SelectField,
  sentenceCase,
  toast,
  toastError,
} from '../../ui';
import { change, useCall } from '../shell/api';
import { useUser } from '../shell/user';
import { ROLE_MEANINGS, type Role, roleOptions } from './roles';

export function Members({ slug, canManage }: { slug: string | null; canManage: boolean }) {
  const members = useCall('list_members', { slug });
  const { email: own } = useUser();
  const [asking, setAsking] = useState<{ member: Member; role: Role | null } | null>(null);

  async function setRole({ user_id, email }: Member, role: Role | null) {
    await change('set_member_role', { slug, user_id, role });
    toast(role ? `${email} now has the role of ${role}.` : `${email} has been removed.`);
  }

  /** Only someone else could undo a change to one's own role, so that one is confirmed. */
  const choose = (member: Member, role: Role) =>
    member.email === own ? setAsking({ member, role }) : setRole(member, role).catch(toastError);

  return (
    <Card title="Members" flush>
      <Loaded query={members}>
        {(all) => (
          <ul className="ui-list" data-wrap>
            {all.map((member) => (
              <li key={member.user_id}>
                <div className="ui-lead-cell">
                  <strong>
                    {member.email} {member.email === own && <Badge>You</Badge>}
                  </strong>
                  <span className="ui-muted">{ROLE_MEANINGS[member.role]}</span>
                </div>
                {canManage ? (
                  <>
                    <SelectField
                      label={`Role of ${member.email}`}
                      hideLabel
                      value={member.role}
                      options={roleOptions(slug)}
                      onChange={(role) => choose(member, role)}
                    />
                    <Button
                      aria-label={`Remove ${member.email}`}
                      onClick={() => setAsking({ member, role: null })}
                    >
                      Remove
                    </Button>
                  </>
                ) : (
                  sentenceCase(member.role)
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {asking && (
        <ConfirmDialog
          title={asking.role ? `Make yourself ${asking.role}?` : `Remove ${asking.member.email}?`}
          description={
            asking.role
              ? 'You will not be able to change it back yourself.'
              : 'Access ends at once, and takes a new invitation to get back.'
          }
          submit={asking.role ? 'Change my role' : 'Remove'}
          danger
          onSubmit={() => setRole(asking.member, asking.role)}
          onClose={() => setAsking(null)}
        />
      )}
    </Card>
  );
}
