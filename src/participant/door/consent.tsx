import type { EntryView } from '../../core/study/view/types';
import { FormattedText } from '../components/formatted-text';
import { Button, Page, Problem } from '../components/page';
import type { DoorMessages } from '../messages/en/door';
import { Contact } from './notice';

interface ConsentProps {
  entry: EntryView;
  messages: DoorMessages;
  isStarting?: boolean;
  /** They agreed to a text that had just been replaced by this one. */
  hasChanged?: boolean;
  onAgree(): void;
  onDecline(): void;
}

export function Consent({ entry, messages, isStarting, hasChanged, onAgree, onDecline }: ConsentProps) {
  const { consent, minutes, newTab } = messages;
  return (
    <Page title={entry.consent.title} eyebrow={minutes(entry.minutes)}>
      {hasChanged && <Problem>{consent.changed}</Problem>}
      <FormattedText text={entry.consent.body} newTab={newTab} />
      <Contact entry={entry} messages={messages} />
      <div className="p-card p-stack">
        {isStarting ? (
          <h2 data-lead tabIndex={-1}>
            {consent.starting}
          </h2>
        ) : (
          <h2>{consent.question}</h2>
        )}
        <div className="p-pair" aria-busy={isStarting}>
          <Button onClick={onDecline} disabled={isStarting}>
            {consent.decline}
          </Button>
          <Button onClick={onAgree} disabled={isStarting}>
            {consent.agree}
          </Button>
        </div>
      </div>
    </Page>
  );
}
