import type { Screen } from '../../core/session/screen';
import type { ActionView } from '../../core/study/view/types';
import { Button } from '../components/page';
import { shownIn } from '../run/parts';
import { useArm, useRun, useVisibleTimeout } from '../run/use-run';
import { useMessages } from '../surroundings';
import { ActionCard, Decision } from './action-card';
import { Additions, MechanismScreen } from './mechanisms';

/** The current screen. A panel replaces it, so nobody can read a prompt while its clock is stopped. */
export function Stage({ screen }: { screen: Screen }) {
  const isLocked = shownIn(useArm()).some(({ locksPrompt }) => locksPrompt?.(screen));
  if (screen.type === 'act-done') return <ActDone />;
  if (!('action' in screen)) return <MechanismScreen key={screen.type} screen={screen} />;
  const { type, action } = screen;
  if (type === 'working') return <Working key={action.position} action={action} />;
  // One card from the wait to the answer, so that neither the focus nor the page moves while they read.
  if (type === 'prompt' || isLocked)
    return <Prompt key={action.position} action={action} isLocked={isLocked} />;
  return <MechanismScreen key={`${type}/${action.position}`} screen={screen} />;
}

function Working({ action }: { action: ActionView }) {
  const { day } = useMessages();
  const { run, view, state } = useRun();
  const { pace, actions } = useArm();
  const last = state.actions.at(-1);
  const isUnread = last && !last.response && actions[last.position - 1]?.act === state.act;
  useVisibleTimeout(pace.workingMs + (isUnread ? pace.readingMs : 0), () =>
    run.dispatch({ type: 'action_reached', position: action.position }),
  );
  return (
    <p className="p-card p-agent p-working" data-lead="quiet" tabIndex={-1}>
      <span className="p-mark" aria-hidden />
      <span>{day.working(view.common.agent)}</span>
    </p>
  );
}

function Prompt({ action, isLocked }: { action: ActionView; isLocked: boolean }) {
  const { day } = useMessages();
  const { view, on } = useRun();
  return (
    <ActionCard action={action} eyebrow={day.asks(view.common.agent)}>
      <Additions to="prompt" action={action} />
      <fieldset className="p-still p-answers" disabled={isLocked}>
        <Decision respond={(response) => on({ type: 'decided', position: action.position, response })} />
        <Additions to="answers" action={action} />
      </fieldset>
    </ActionCard>
  );
}

function ActDone() {
  const messages = useMessages();
  const { state, on } = useRun();
  const arm = useArm();
  const next = arm.acts[state.act];
  const title =
    next?.period === arm.period ? messages.day.actDone : next ? messages.round.done : messages.day.dayDone;
  // On a phone the feed's buttons are below the fold, and going on closes them for good.
  const warning = shownIn(arm)
    .map(({ lastChance }) => lastChance?.(arm, state, messages))
    .find(Boolean);
  return (
    <div className="p-card p-stack">
      <div className="p-stack-sm">
        <h2 data-lead={warning ? 'quiet' : true} tabIndex={-1}>
          {title}
        </h2>
        <p className="p-muted">{warning || messages.day.lookBack}</p>
      </div>
      <Button look="primary" onClick={on({ type: 'act_finished', act: state.act })}>
        {messages.continue}
      </Button>
    </div>
  );
}
