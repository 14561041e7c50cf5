import type { LoggedEvent } from '../../core/session/events';
import { call } from './arrival';
import { type Parcel, parcels } from './memory';
import { persistently, reasonOf } from './retry';

/** Browsers let a closing page send 64 kB in all. */
const BATCH_BYTES = 48_000;
const BATCH_EVENTS = 200;
const GATHER_MS = 1_000;

export function firstBatch(events: readonly LoggedEvent[]): LoggedEvent[] {
  let bytes = 0;
  return events.slice(0, BATCH_EVENTS).filter((event, index) => {
    bytes += new TextEncoder().encode(JSON.stringify(event)).length;
    return index === 0 || bytes <= BATCH_BYTES;
  });
}

interface OutboxOptions extends Parcel {
  /** The step on screen, for the live monitor. */
  step(): string | undefined;
  onReachable(isReachable: boolean): void;
  onTakenOver(): void;
  onRefused(error: unknown): void;
}

/** Keeps events in storage until the server has them, and sends them in order, in batches that are safe to repeat. */
export class Outbox {
  readonly #options: OutboxOptions;
  /** The whole log, so that a server that has lost its tail can be sent it again. */
  readonly #log: LoggedEvent[];
  #sent: number;
  #isClosed = false;
  #sending: Promise<void> | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `events` are those that the server holds already. */
  constructor(options: OutboxOptions) {
    this.#options = options;
    this.#log = [...options.events];
    this.#sent = this.#log.length;
  }

  get last(): LoggedEvent | undefined {
    return this.#log.at(-1);
  }

  add(event: LoggedEvent): void {
    this.#log.push(event);
    this.#shelve();
    // Coming back to a tab is when to find out that another has taken over.
    const isUrgent = parcels.isAtRisk || event.type === 'resumed' || event.type === 'opened';
    if (isUrgent) clearTimeout(this.#timer);
    if (isUrgent || !this.#timer) {
      this.#timer = setTimeout(() => this.flush().catch(() => {}), isUrgent ? 0 : GATHER_MS);
    }
  }

  /** Resolves once the server holds every event, and rejects if they cannot join the log. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    while (this.#sent < this.#log.length) {
      if (this.#isClosed) throw new Error('This page no longer writes the session.');
      this.#sending ??= this.#sendBatch().finally(() => {
        this.#sending = null;
      });
      await this.#sending;
    }
  }

  /** One last try as the page goes, beside any request that is about to be cut off. */
  flushAsPageCloses(): void {
    this.#append(true).catch(() => {});
  }

  /** Unsent events stay in storage, for `sendLeftovers`. */
  close(): void {
    this.#isClosed = true;
  }

  async #sendBatch(): Promise<void> {
    try {
      await persistently(() => this.#append(false), this.#options.onReachable);
    } catch (error) {
      const reason = reasonOf(error);
      if (reason === 'ended') this.#acknowledge(this.#log.length);
      else if (reason === 'gap' && this.#sent > 0) this.#sent = 0;
      else {
        this.#options.onRefused(error);
        throw error;
      }
    }
  }

  async #append(outlivesPage: boolean): Promise<void> {
    const { token, epoch, step, onTakenOver } = this.#options;
    const events = firstBatch(this.#log.slice(this.#sent));
    const last = events.at(-1);
    if (!last || this.#isClosed) return;
    const { stale } = await call('append_events', { token, epoch, events, step: step() }, { outlivesPage });
    if (!stale) return this.#acknowledge(last.seq);
    this.close();
    onTakenOver();
  }

  #acknowledge(seq: number): void {
    this.#sent = Math.max(this.#sent, seq);
    this.#shelve();
  }

  #shelve(): void {
    const { token, epoch } = this.#options;
    const events = this.#log.slice(this.#sent);
    if (events.length === 0) parcels.remove(`${token}/${epoch}`);
    else if (!this.#isClosed) parcels.write(`${token}/${epoch}`, { token, epoch, events });
  }
}
