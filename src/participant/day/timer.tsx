import { type ReactNode, useRef } from 'react';
import type { Standstill } from '../../core/session/standstill';
import { Button } from '../components/page';
import { useRun, useVisibleTimeout } from '../run/use-run';
import { useTicks } from '../run/use-ticks';
import { useSurroundings } from '../surroundings';
import { isOnScreen } from './on-screen';

const WARNING_SECONDS = 10;

interface TimerProps extends Standstill {
  id: string;
  allowedMs: number;
  left(seconds: number): string;
  onHeld(change: { held: boolean; atMs: number }): void;
  onMore(): void;
  onDue(): void;
  /** The buttons. The one that keeps the action from going ahead has the value `deny`. */
  children: ReactNode;
}

/**
 * The time until an action goes ahead. It stops while the timer or its deny button is off screen, since the person
 * could not object.
 */
export function Timer({
  id,
  allowedMs,
  heldMs,
  heldAtMs,
  left,
  onHeld,
  onMore,
  onDue,
  children,
}: TimerProps) {
  const { messages, mode } = useSurroundings();
  const { run, state } = useRun();
  const controls = useRef<HTMLDivElement>(null);
  const isHeld = heldAtMs !== null;

  useTicks(() => {
    const isCurrent = run.store.getState().state === state;
    if (mode !== 'live' || !isCurrent || !run.stopwatch.isRunning) return;
    const needed = controls.current?.querySelectorAll('[role="timer"], [value="deny"]') ?? [];
    const held = ![...needed].every(isOnScreen);
    if (held !== isHeld) onHeld({ held, atMs: run.elapsedMs() });
  });

  const spanMs = allowedMs - heldMs;
  const leftMs = Math.max(0, allowedMs - (heldAtMs ?? run.elapsedMs()));
  const seconds = Math.ceil(leftMs / 1000);
  const isLate = seconds <= WARNING_SECONDS && spanMs > WARNING_SECONDS * 1000;
  return (
    <div ref={controls} className="p-countdown">
      {!isHeld && <Due afterMs={allowedMs} onDue={onDue} />}
      <p id={id} role="timer">
        {left(seconds)}
      </p>
      <Button look="quiet" onClick={onMore}>
        {messages.countdown.extend}
      </Button>
      <progress className="p-progress" aria-hidden max={spanMs} value={leftMs} />
      {/* A screen reader hears one warning, not every second. */}
      <p className="p-unseen" role="status">
        {isLate ? left(WARNING_SECONDS) : ''}
      </p>
      {children}
    </div>
  );
}

function Due({ afterMs, onDue }: { afterMs: number; onDue(): void }) {
  useVisibleTimeout(afterMs, onDue);
  return null;
}
