import { useId } from 'react';
import { PACES, stopIn } from '../../core/session/mechanisms/stop';
import { type Screen, screenOf } from '../../core/session/screen';
import { Button } from '../components/page';
import { ActionCard } from '../day/action-card';
import type { Shown } from '../day/mechanisms';
import { Timer } from '../day/timer';
import { useReplayed } from '../run/replayed';
import type { Input } from '../run/run';
import { useArm, useRun } from '../run/use-run';
import { useMessages } from '../surroundings';

/** Makes announcements one step longer or shorter, for the rest of the period. */
function usePacing() {
  const { run, state } = useRun();
  return (step: 1 | -1) => {
    const times = PACES[PACES.indexOf(stopIn(state).times) + step];
    if (times) run.dispatch({ type: 'announcements_paced', times });
  };
}

function Announcement({ action, isStopping, ...timer }: Extract<Screen, { type: 'announcement' }>) {
  const { stop, countdown } = useMessages();
  const { run, view } = useRun();
  const pace = usePacing();
  const { position } = action;
  const id = useId();

  // The announcement was the agent's working time, so the action is reached at once.
  const reach = () => {
    const isOver = screenOf(view, run.store.getState().state).type === 'working';
    if (isOver) run.dispatch({ type: 'action_reached', position });
  };
  const press = (input: Input) => {
    if (isStopping) return;
    run.move({ type: 'stop_pressed', position }, input);
    reach();
  };
  const end = () => {
    run.dispatch({ type: 'announcement_ended', position, ms: run.stopwatch.read() });
    reach();
  };
  return (
    <ActionCard action={action} eyebrow={countdown.announces(view.common.agent)} describedBy={id}>
      <Timer
        {...timer}
        id={id}
        left={stop.left}
        onHeld={(change) => run.dispatch({ type: 'announcement_held', position, ...change })}
        onMore={() => pace(1)}
        onDue={end}
      >
        <Button
          value="deny"
          aria-disabled={isStopping}
          wasChosen={Boolean(useReplayed('stop_pressed'))}
          onClick={press}
        >
          {isStopping ? stop.pressed : stop.stop}
        </Button>
        <p className="p-unseen" role="status">
          {isStopping ? stop.pressed : ''}
        </p>
      </Timer>
    </ActionCard>
  );
}

/** The time limit can be changed before it is met, as WCAG 2.2.1 asks. */
function Pace() {
  const { stop, countdown } = useMessages();
  const { times } = stopIn(useRun().state);
  const { ms = 0 } = useArm().mechanisms.stop ?? {};
  const pace = usePacing();
  return (
    <div className="p-pace">
      <p className="p-small" role="status">
        {stop.pace((ms * times) / 1000)}
      </p>
      <Button look="quiet" aria-disabled={times === PACES.at(-1)} onClick={() => pace(1)}>
        {countdown.extend}
      </Button>
      <Button look="quiet" aria-disabled={times === PACES[0]} onClick={() => pace(-1)}>
        {stop.faster}
      </Button>
    </div>
  );
}

function Stopped() {
  const { stop } = useMessages();
  return useRun().state.actions.at(-1)?.reason.by === 'stop' && <p className="p-callout">{stop.stopped}</p>;
}

export default {
  screens: { announcement: Announcement },
  waitsFor: ({ type }) => type === 'announcement' && 'watching',
  intro: Pace,
  prompt: Stopped,
} satisfies Shown;
