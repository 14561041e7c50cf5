import { Eraser, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { ApiError } from '../../api/api-error';
import { InputError } from '../../core/input-error';
import { Button, Card, ConfirmDialog, Form, Notice, Page, TextField, toast } from '../../ui';
import { api, queryClient } from '../shell/api';
import { studyPath, useStudy } from '../shell/study';
import { EraseDialog } from './erase-dialog';
import { HeldIdsCards } from './held-ids';

export default function PrivacyPage() {
  const { synthetic, sessions } = useStudy();
  return (
    <Page
      title="Privacy"
      description="Erasing cannot be undone, and goes in the audit log. Backups and files that you have downloaded hold erased values until they are deleted."
    >
      <ErasePerson />
      <HeldIdsCards />
      {(synthetic || sessions === 0) && <DeleteStudy />}
    </Page>
  );
}

/** A participant may quote either their recruitment ID or the pseudonym on their last screen. */
async function findParticipants(slug: string, id: string): Promise<string[]> {
  const found = await api.call('find_participant', { slug, recruitment_id: id });
  if (found.length > 0) return found;
  try {
    return [(await api.call('get_session', { slug, participant_id: id })).participant_id];
  } catch (error) {
    if (error instanceof ApiError && error.status === 404)
      throw new InputError('No session has that ID. An ID that has been erased no longer finds its session.');
    throw error;
  }
}

function ErasePerson() {
  const { slug } = useStudy();
  const [id, setId] = useState('');
  const [found, setFound] = useState<string[]>([]);
  const [erasing, setErasing] = useState<string | null>(null);

  async function find() {
    setFound([]);
    setFound(await findParticipants(slug, id.trim()));
  }

  return (
    <Card
      title="Find or erase one person"
      description="Someone who withdraws in the study is erased without you."
    >
      <Form submit="Find" onSubmit={find}>
        <TextField
          label="Recruitment ID or pseudonym"
          required
          autoComplete="off"
          value={id}
          onChange={(event) => setId(event.target.value)}
        />
      </Form>
      {found.map((participant) => (
        <Notice
          key={participant}
          tone="neutral"
          action={
            <Button icon={Eraser} onClick={() => setErasing(participant)}>
              Erase
            </Button>
          }
        >
          Found the session <Link to={studyPath(slug, `sessions/${participant}`)}>{participant}</Link>.
        </Notice>
      ))}
      {erasing && <EraseDialog participant={erasing} onClose={() => setErasing(null)} />}
    </Card>
  );
}

function DeleteStudy() {
  const { slug, updated_at } = useStudy();
  const navigate = useNavigate();
  /** When the study had last changed, as of opening the confirmation. */
  const [seen, setSeen] = useState<string>();

  async function remove() {
    await api.call('delete_study', { slug, updated_at: seen });
    queryClient.clear();
    await navigate('/');
    toast(`${slug} has been deleted.`);
  }

  return (
    <>
      <Card
        title="Delete the study"
        description="Possible because no real person has taken part."
        actions={
          <Button icon={Trash2} onClick={() => setSeen(updated_at)}>
            Delete study
          </Button>
        }
      />
      {seen && (
        <ConfirmDialog
          title={`Delete ${slug}?`}
          description="Its draft, versions and audit log go for good, for every member."
          submit="Delete for good"
          danger
          onSubmit={remove}
          onClose={() => setSeen(undefined)}
        />
      )}
    </>
  );
}
