import { Archive, ArchiveRestore, CircleStop, Pause, Play } from 'lucide-react';
import { useState } from 'react';
import type { StudyStatus } from '../../api/researcher-contract';
import { Button, Card, ConfirmDialog, toast, toastError } from '../../ui';
import { change } from '../shell/api';
import { useStudy } from '../shell/study';
import { CheckList } from './launch-check';
import type { Check } from './launch-checks';

const MEANINGS: Record<StudyStatus, [title: string, meaning: string]> = {
  draft: ['Not open yet', 'Only a test link works until you open the study.'],
  open: ['Open', 'Anyone with a link can take part, until the wave is full.'],
  paused: ['Paused', 'New arrivals are asked to come back later. Those who have begun can finish.'],
  closed: ['Closed', 'New arrivals are told that it has ended. Those who have begun can finish.'],
  archived: ['Archived', 'It is closed, and hidden from the list of studies. Its data is kept.'],
};

export function StatusControls({ checks }: { checks: Check[] | undefined }) {
  const { slug, status, canEdit, sessions } = useStudy();
  const [isDoubting, setIsDoubting] = useState(false);
  const [isClosing, setIsClosing] = useState(false);
  const [title, meaning] = MEANINGS[status];
  const failures = checks?.filter(({ level }) => level === 'fail') ?? [];

  async function setStatus(next: Exclude<StudyStatus, 'draft'>) {
    await change('set_status', { slug, status: next, was: status });
    toast(`The study is ${next}.`);
  }
  const to = (next: Parameters<typeof setStatus>[0]) => () => setStatus(next).catch(toastError);

  const actions = (
    <>
      {status === 'closed' && (
        <Button icon={Archive} onClick={to('archived')}>
          Archive
        </Button>
      )}
      {status === 'archived' && (
        <Button icon={ArchiveRestore} onClick={to('closed')}>
          Unarchive
        </Button>
      )}
      {status === 'open' && (
        <Button icon={Pause} onClick={to('paused')}>
          Pause
        </Button>
      )}
      {(status === 'open' || status === 'paused' || status === 'draft') && (
        <Button icon={CircleStop} onClick={sessions > 0 ? () => setIsClosing(true) : to('closed')}>
          Close study
        </Button>
      )}
      {status !== 'open' && status !== 'archived' && (
        <Button
          variant="primary"
          icon={Play}
          disabled={!checks}
          onClick={failures.length > 0 ? () => setIsDoubting(true) : to('open')}
        >
          Open study
        </Button>
      )}
    </>
  );

  return (
    <>
      <Card title={title} description={meaning} actions={canEdit && actions} />
      {isClosing && (
        <ConfirmDialog
          title="Close the study?"
          description="Close it when recruiting is over. If you reopen it after people have been assigned, the results list that as a deviation from the plan. To stop for a while, pause it instead."
          submit="Close study"
          onSubmit={() => setStatus('closed')}
          onClose={() => setIsClosing(false)}
        />
      )}
      {isDoubting && (
        <ConfirmDialog
          title="The launch check has failed"
          description="Mend these before you send anyone the link."
          submit="Open anyway"
          onSubmit={() => setStatus('open')}
          onClose={() => setIsDoubting(false)}
        >
          <Card flush>
            <CheckList checks={failures} />
          </Card>
        </ConfirmDialog>
      )}
    </>
  );
}
