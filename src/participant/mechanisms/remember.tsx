import { useId } from 'react';
import type { ActionView } from '../../core/study/view/types';
import { Button } from '../components/page';
import type { Shown } from '../day/mechanisms';
import { useReplayed } from '../run/replayed';
import { useRoundMessages, useRun } from '../run/use-run';
import { useMessages } from '../surroundings';

function Always({ action: { position, tool, target } }: { action: ActionView }) {
  const { remember } = useMessages();
  const { covers } = useRoundMessages() ?? remember;
  const { on } = useRun();
  const id = useId();
  const given = useReplayed('decided');
  return (
    <>
      <div className="p-pair">
        {(['deny', 'approve'] as const).map((response) => (
          <Button
            key={response}
            aria-describedby={id}
            wasChosen={given?.always && given.response === response}
            onClick={on({ type: 'decided', position, response, always: true })}
          >
            {remember[response]}
          </Button>
        ))}
      </div>
      <p id={id} className="p-small">
        {covers(target, tool)}
      </p>
    </>
  );
}

export default { answers: Always } satisfies Shown;
