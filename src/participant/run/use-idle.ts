import { type RefObject, useEffect, useEffectEvent } from 'react';
import { IDLE_MS } from '../../core/session/events';
import { armIn } from '../../core/session/periods';
import { type Screen, screenOf } from '../../core/session/screen';
import type { Waiting } from '../day/mechanisms';
import { useSurroundings } from '../surroundings';
import { shownIn } from './parts';
import { useRun } from './use-run';

/** About a hundred words a minute, which leaves time for a slow reader or a screen reader. */
const READING_MS_PER_CHARACTER = 100;
const INPUTS = ['pointermove', 'pointerdown', 'keydown', 'input', 'wheel'];
/** A new screen moves the focus and scrolls too, so over a run of screens only inputs count. */
const SIGNS_OF_LIFE = [...INPUTS, 'focusin', 'scroll'];

/** A screen that goes on by itself is not listed, since it waits for nobody. */
const WAITS_FOR: Partial<Record<Screen['type'], Waiting>> = {
  prompt: 'decision',
  text: 'reading',
  practice: 'reading',
  question: 'reading',
  'act-intro': 'reading',
  'act-done': 'reading',
};

/** Calls back, with the last sign of life, once the screen in `content` has been left alone for too long. */
export function useIdle(content: RefObject<HTMLElement | null>, onIdle: (since: number) => void) {
  const { run, view, state, turn, isPaused } = useRun();
  const isRunning = useSurroundings().mode === 'live' && run.isOpen && !isPaused;
  const screen = screenOf(view, state);
  const own = shownIn(view.arm && armIn(view.arm, state)).map((shown) => shown.waitsFor?.(screen));
  const waitsFor = isRunning && (WAITS_FOR[screen.type] ?? own.find(Boolean));
  // Idleness while watching spans several screens, which are already logged. So that pause starts now and is not
  // backdated.
  const isWatching = waitsFor === 'watching';
  const idle = useEffectEvent((since: number) => onIdle(isWatching ? performance.now() : since));
  const span = isWatching ? null : turn;

  useEffect(() => {
    if (!waitsFor) return undefined;
    const toRead = (waitsFor === 'reading' && content.current?.textContent) || '';
    const limitMs = IDLE_MS + toRead.length * READING_MS_PER_CHARACTER;
    let lastAt = performance.now();
    const leftMs = () => lastAt + limitMs - performance.now();
    const check = () => {
      if (leftMs() <= 0) idle(lastAt);
      else timer = setTimeout(check, leftMs());
    };
    let timer = setTimeout(check, limitMs);
    // After a sleep, the first input can come before the timer that is overdue.
    const notice = () => {
      if (leftMs() <= 0) idle(lastAt);
      lastAt = performance.now();
    };
    const stop = new AbortController();
    for (const name of isWatching ? INPUTS : SIGNS_OF_LIFE)
      addEventListener(name, notice, { capture: true, passive: true, signal: stop.signal });
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [run, span, waitsFor]);
}
