import { duration } from './transitions';

/** How long a timer has stood still off screen and, while it does, since when. */
export interface Standstill {
  heldMs: number;
  heldAtMs: number | null;
}

/** The timer, or its stop button, has left the screen or come back. `atMs` is the time spent on this screen so far. */
export interface Held {
  position: number;
  held: boolean;
  atMs: number;
}

export const RUNNING: Standstill = { heldMs: 0, heldAtMs: null };

export function standstillAfter({ heldMs, heldAtMs }: Standstill, event: Omit<Held, 'position'>): Standstill {
  const atMs = duration(event.atMs);
  return {
    heldMs: heldMs + Math.max(0, atMs - (heldAtMs ?? atMs)),
    heldAtMs: event.held === true ? atMs : null,
  };
}
