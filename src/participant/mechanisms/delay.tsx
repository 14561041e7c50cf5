import { type Screen, screenOf } from '../../core/session/screen';
import type { Shown } from '../day/mechanisms';
import { useRun, useVisibleTimeout } from '../run/use-run';
import { useTicks } from '../run/use-ticks';
import { useMessages } from '../surroundings';

/** The line stays once the wait is over, so that the buttons do not move. */
function Wait() {
  const { delay } = useMessages();
  const { view, state } = useRun();
  const screen = screenOf(view, state);
  return (
    <div className="p-small p-wait">
      {screen.type === 'wait' && <Left {...screen} />}
      <p role="status">{screen.type === 'wait' ? '' : delay.over}</p>
    </div>
  );
}

function Left({ action: { position }, ms }: Extract<Screen, { type: 'wait' }>) {
  const { delay } = useMessages();
  const { run } = useRun();
  useTicks();
  useVisibleTimeout(ms, () => run.dispatch({ type: 'waited', position, ms: run.stopwatch.read() }));
  return <p role="timer">{delay.left(Math.max(1, Math.ceil((ms - run.elapsedMs()) / 1000)))}</p>;
}

export default { locksPrompt: ({ type }) => type === 'wait', prompt: Wait } satisfies Shown;
