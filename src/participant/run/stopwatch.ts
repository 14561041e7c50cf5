/** Visible time on one screen, in whole milliseconds on the monotonic clock that input events share. */
export class Stopwatch {
  #startedAt: number | null = null;

  get isRunning() {
    return this.#startedAt !== null;
  }

  start(at: number) {
    this.#startedAt = at;
  }

  read(at = performance.now()) {
    return this.#startedAt === null ? 0 : Math.max(0, Math.round(at - this.#startedAt));
  }

  /** It stands at zero until the next screen is painted. */
  reset() {
    this.#startedAt = null;
  }
}

const LONGEST_ABSENCE_MS = 300 * 24 * 3_600_000;

/** Absences are read off the wall clock, which can be set to anything in between. */
export const absence = (ms: number) => Math.min(Math.max(ms, 0), LONGEST_ABSENCE_MS);
