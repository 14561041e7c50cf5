import { TIMEOUT_MS } from '../../api/participant-client';

const wallOffset = () => Date.now() - performance.now();

/**
 * Milliseconds since consent: the server's value, advanced by the monotonic clock. That clock stops on some devices
 * during sleep. A jump in the wall clock hints at a sleep, but so does setting it, so a jump only makes us ask the
 * server.
 */
export class SessionClock {
  #origin: number;
  #wallOffset = wallOffset();

  constructor(elapsedMs: number) {
    this.#origin = performance.now() - elapsedMs;
  }

  read(at = performance.now()): number {
    return Math.round(at - this.#origin);
  }

  /** True once for each jump of the wall clock. */
  hasJumped(): boolean {
    if (Math.abs(wallOffset() - this.#wallOffset) <= TIMEOUT_MS) return false;
    this.#wallOffset = wallOffset();
    return true;
  }

  /** Takes a new reading of the server's, and gives the time that was slept through. */
  catchUp(elapsedMs: number): number {
    const missedMs = elapsedMs - this.read();
    // Less than this could be a slow reply.
    if (missedMs <= TIMEOUT_MS) return 0;
    this.#origin -= missedMs;
    return missedMs;
  }
}
