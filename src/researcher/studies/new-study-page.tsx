import { useMutation } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { studyLink } from '../../api/recruitment-links';
import { STUDY_LIMITS } from '../../core/study/limits';
import { studySchema } from '../../core/study/schema';
import {
  Button,
  Card,
  ConfirmDialog,
  Dialog,
  Empty,
  FileDrop,
  Loaded,
  messageOf,
  Page,
  Row,
  TextField,
  toastError,
} from '../../ui';
import { storeImages } from '../editor/image-files';
import { STUDY_FILE_TYPES } from '../editor/read-study-file';
import { change, useCall } from '../shell/api';
import { studyPath } from '../shell/study';
import { useAccount } from '../shell/user';
import { Gallery } from './gallery';
import { fromCopy, fromFiles, fromLibrary, renamed, type StartingPoint } from './starting-points';

type Start = () => Promise<StartingPoint>;

export default function NewStudyPage() {
  const account = useAccount();
  return (
    <Page
      title="New study"
      description="Start from a shipped study, a copy of your own, or a file. You can change all of it afterwards."
    >
      <Loaded query={account}>
        {({ role }) =>
          role ? (
            <StartingPoints />
          ) : (
            <Empty icon={Lock} title="You cannot create studies here">
              An administrator can invite you to do so.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function StartingPoints() {
  const studies = useCall('list_studies', {}).data ?? [];
  const start = useMutation({ mutationFn: (load: Start) => load() });

  return (
    <>
      <Gallery onChoose={(id) => start.mutate(() => fromLibrary(id))} />
      {studies.length > 0 && (
        <Card title="A copy of your own" description="Its draft, without sessions or completion codes." flush>
          <ul className="ui-list">
            {studies.map(({ slug, title }) => (
              <li key={slug}>
                <div className="ui-lead-cell">
                  <strong>{title}</strong>
                  <code className="ui-muted">{slug}</code>
                </div>
                <Button aria-label={`Copy ${slug}`} onClick={() => start.mutate(() => fromCopy(slug))}>
                  Copy
                </Button>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Card title="A file">
        <FileDrop
          label="Upload a study file"
          hint={`YAML or JSON, up to ${STUDY_LIMITS.fileBytes / 1e6} MB. Choose any images that it shows along with it.`}
          accept={STUDY_FILE_TYPES}
          multiple
          onFiles={(files) => start.mutate(() => fromFiles(files))}
        />
      </Card>
      {start.error && (
        <Dialog title="That cannot be used" description={start.error.message} onClose={start.reset}>
          <Row justify="end">
            <Button onClick={start.reset}>Choose something else</Button>
          </Row>
        </Dialog>
      )}
      {start.data && (
        <NameDialog start={start.data} taken={studies.map(({ slug }) => slug)} onClose={start.reset} />
      )}
    </>
  );
}

function freeId(id: string, taken: string[]) {
  let free = id;
  for (let number = 2; taken.includes(free); number++) free = `${id}-${number}`;
  return free;
}

function NameDialog({ start, taken, onClose }: { start: StartingPoint; taken: string[]; onClose(): void }) {
  const navigate = useNavigate();
  const [title, setTitle] = useState(start.title);
  const [slug, setSlug] = useState(() => freeId(start.id, taken));
  const problem = studySchema.shape.id.safeParse(slug).error?.issues[0]?.message;

  async function create() {
    await change('create_study', { slug, title: title.trim(), source: renamed(start, slug, title.trim()) });
    // The study is there by now, so a failure here must not leave its ID to be tried again.
    await storeImages(slug, start.images).catch((error) =>
      toastError(new Error(`Some images were not stored. Upload them under Basics. ${messageOf(error)}`)),
    );
    await navigate(studyPath(slug));
  }

  return (
    <ConfirmDialog
      title="Name the study"
      submit="Create study"
      disabled={Boolean(problem)}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField
        label="Title"
        hint="Participants see it, so it should not give away the conditions."
        required
        maxLength={STUDY_LIMITS.lineLength}
        value={title}
        onChange={(event) => setTitle(event.target.value)}
      />
      <TextField
        label="ID"
        hint={`It cannot be changed later. The link will be ${problem ? '' : studyLink(document.baseURI, slug)}`}
        error={problem && `The ID ${problem}.`}
        maxLength={60}
        autoCapitalize="none"
        value={slug}
        onChange={(event) => setSlug(event.target.value)}
      />
    </ConfirmDialog>
  );
}
