/** Input is handed over within about this long, unless the page is busy. */
const PROMPT_MS = 50;
/** A longer wait than this is taken for a clock that has slipped again. */
const LONGEST_STALL_MS = 1_000;

let leastLagMs = Number.POSITIVE_INFINITY;

/**
 * When an input happened, on the `performance.now()` clock. The event's timestamp is exact even on a busy page, but
 * WebKit's event clock can fall behind. The smallest lag seen so far estimates that offset.
 */
export function inputTime({ timeStamp }: Pick<Event, 'timeStamp'>): number {
  const lagMs = performance.now() - timeStamp;
  if (lagMs < leastLagMs || lagMs > leastLagMs + LONGEST_STALL_MS) leastLagMs = lagMs;
  return Math.abs(leastLagMs) < PROMPT_MS ? timeStamp : timeStamp + leastLagMs;
}
