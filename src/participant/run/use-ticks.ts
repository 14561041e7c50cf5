import { useEffect, useEffectEvent, useReducer } from 'react';

const TICK_MS = 100;

/** Draws the component again often enough for it to show a running time. */
export function useTicks(onTick?: () => void) {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const tick = useEffectEvent(() => {
    redraw();
    onTick?.();
  });
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
}
