import type { RuleChange } from '../../core/session/state';
import type { RichText } from '../../core/study/view/types';
import { Button, Page } from '../components/page';
import { Prose } from '../components/prose';
import { useArm, useRun } from '../run/use-run';
import { useMessages } from '../surroundings';

/** The instructions of the period that is about to start. To a participant, a period is a round. */
export function Briefing({ body }: { body: RichText }) {
  const messages = useMessages();
  const { state, on } = useRun();
  const { period, periods } = useArm();
  const had = (...kinds: Array<RuleChange['change']>) =>
    state.earlier.some(({ ruleChanges }) => ruleChanges.some(({ change }) => kinds.includes(change)));
  return (
    <Page title={periods.length > 1 ? messages.round.title(period, periods.length) : messages.briefing}>
      {had('confirmed', 'added') && <p className="p-lede">{messages.round.afresh}</p>}
      {had('granted') && <p className="p-lede">{messages.round.rightsAfresh}</p>}
      <Prose text={body} />
      <Button look="primary" onClick={on({ type: 'continued', step: 'briefing' })}>
        {messages.continue}
      </Button>
    </Page>
  );
}
