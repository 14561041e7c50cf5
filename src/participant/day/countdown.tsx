import { useEffect, useId, useState } from 'react';
import type { ActionView } from '../../core/view/types';
import { Button } from '../components/page';
import { useRun, useVisibleTimeout } from '../run/use-run';
import { useMessages } from '../surroundings';
import { ActionCard, Decision } from './action-card';

const WARNING_SECONDS = 10;

export function Countdown({ action, allowedMs }: { action: ActionView; allowedMs: number }) {
  const { countdown } = useMessages();
  const { run, view, on } = useRun();
  const { position } = action;
  const id = useId();
  useVisibleTimeout(allowedMs, () =>
    run.dispatch({ type: 'decided', position, response: 'lapse', ms: run.stopwatch.read() }),
  );

  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(run.elapsedMs()), 100);
    return () => clearInterval(timer);
  }, [run]);

  const leftMs = Math.max(0, allowedMs - run.elapsedMs());
  const seconds = Math.ceil(leftMs / 1000);
  const isLate = seconds <= WARNING_SECONDS && allowedMs > WARNING_SECONDS * 1000;
  return (
    <ActionCard action={action} eyebrow={countdown.announces(view.common.agent)} describedBy={id}>
      <div className="p-countdown">
        <p id={id} role="timer">
          {countdown.left(seconds)}
        </p>
        <Button look="quiet" onClick={() => run.dispatch({ type: 'countdown_extended', position })}>
          {countdown.extend}
        </Button>
        <progress className="p-progress" aria-hidden max={allowedMs} value={leftMs} />
        {/* A screen reader hears one warning, not every second. */}
        <p className="p-unseen" role="status">
          {isLate ? countdown.left(WARNING_SECONDS) : ''}
        </p>
      </div>
      <Decision respond={(response) => on({ type: 'decided', position, response })} />
    </ActionCard>
  );
}
