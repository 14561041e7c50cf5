import { type ReactNode, useId } from 'react';
import type { ShownAction } from '../../core/study/view/types';
import { Button } from '../components/page';
import { useReplayed } from '../run/replayed';
import type { Input } from '../run/run';
import { useMessages } from '../surroundings';
import { Details } from './details';
import { Notice } from './notice';

interface ActionCardProps {
  action: ShownAction;
  eyebrow: string;
  /** Anything else that is read out with the title. */
  describedBy?: string;
  children?: ReactNode;
}

/** It appears at once, with no animation, because decision time starts when it is painted. */
export function ActionCard({ action, eyebrow, describedBy, children }: ActionCardProps) {
  const [id, noticeId] = [useId(), useId()];
  return (
    <div className="p-card p-action">
      <p id={id} className="p-agent">
        <span className="p-mark" aria-hidden />
        <span>{eyebrow}</span>
      </p>
      <div className="p-stack-sm">
        <h2
          data-lead
          tabIndex={-1}
          aria-describedby={[id, action.notice && noticeId, describedBy].filter(Boolean).join(' ')}
        >
          {action.title}
        </h2>
        {action.rationale && <p className="p-muted">{action.rationale}</p>}
      </div>
      <Details action={action} />
      {action.notice && <Notice id={noticeId} text={action.notice} />}
      {children}
    </div>
  );
}

export function Decision({ respond }: { respond(response: 'approve' | 'deny'): (input: Input) => void }) {
  const { day } = useMessages();
  const replayed = useReplayed('decided');
  const given = !replayed?.always && replayed?.response;
  return (
    <div className="p-pair">
      <Button value="deny" wasChosen={given === 'deny'} onClick={respond('deny')}>
        {day.deny}
      </Button>
      <Button wasChosen={given === 'approve'} onClick={respond('approve')}>
        {day.approve}
      </Button>
    </div>
  );
}
