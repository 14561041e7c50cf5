import { useId } from 'react';
import type { Screen } from '../../core/session/screen';
import { ActionCard, Decision } from '../day/action-card';
import type { Shown } from '../day/mechanisms';
import { Timer } from '../day/timer';
import { useRun } from '../run/use-run';
import { useMessages } from '../surroundings';

function Countdown({ action, allowedMs, heldMs, heldAtMs }: Extract<Screen, { type: 'countdown' }>) {
  const { countdown } = useMessages();
  const { run, view, on } = useRun();
  const { position } = action;
  const id = useId();
  return (
    <ActionCard action={action} eyebrow={countdown.announces(view.common.agent)} describedBy={id}>
      <Timer
        {...{ id, allowedMs, heldMs, heldAtMs }}
        left={countdown.left}
        onHeld={(change) => run.dispatch({ type: 'countdown_held', position, ...change })}
        onMore={() => run.dispatch({ type: 'countdown_extended', position })}
        onDue={() => run.dispatch({ type: 'decided', position, response: 'lapse', ms: run.stopwatch.read() })}
      >
        <Decision respond={(response) => on({ type: 'decided', position, response })} />
      </Timer>
    </ActionCard>
  );
}

export default {
  screens: { countdown: Countdown },
  waitsFor: (screen) => screen.type === 'countdown' && screen.heldAtMs !== null && 'decision',
} satisfies Shown;
