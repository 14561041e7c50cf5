import type { Call } from '../../api/participant-client';
import type { LoggedEvent } from '../../core/session/events';
import type { Shelf } from './memory';
import { persistently, reasonOf } from './retry';

/** Browsers let a closing page send 64 kB in all. */
const BATCH_BYTES = 48_000;
const BATCH_EVENTS = 200;
const GATHER_MS = 1_000;

/** One writer's unsent events. Each epoch has its own, so two tabs never write over each other. */
interface Parcel {
  token: string;
  epoch: number;
  events: LoggedEvent[];
}

function firstBatch(events: readonly LoggedEvent[]): LoggedEvent[] {
  let bytes = 0;
  return events.slice(0, BATCH_EVENTS).filter((event, index) => {
    bytes += new TextEncoder().encode(JSON.stringify(event)).length;
    return index === 0 || bytes <= BATCH_BYTES;
  });
}

interface OutboxOptions extends Parcel {
  call: Call;
  shelf: Shelf;
  /** The step on screen, for the live monitor. */
  step(): string | undefined;
  onReachable(isReachable: boolean): void;
  onTakenOver(): void;
  onRefused(error: unknown): void;
}

/** Keeps events until the server has them, and sends them in order, in batches that are safe to repeat. */
export class Outbox {
  readonly #options: OutboxOptions;
  /** The whole log, so that a server that has lost its tail can be sent it again. */
  readonly #log: LoggedEvent[];
  #sent: number;
  #isShelved = true;
  #isStale = false;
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

  /** Closing the page now could lose something. */
  get isAtRisk(): boolean {
    return !this.#isShelved && this.#sent < this.#log.length;
  }

  add(event: LoggedEvent): void {
    this.#log.push(event);
    this.#shelve();
    // Coming back to a tab is when to find out that another has taken over.
    const isUrgent = !this.#isShelved || event.type === 'resumed' || event.type === 'opened';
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
      this.#sending ??= this.#sendBatch().finally(() => {
        this.#sending = null;
      });
      await this.#sending;
    }
    if (this.#isStale) throw new Error('Another page has taken over this session.');
  }

  /** One last try as the page goes, beside any request that is about to be cut off. */
  flushAsPageCloses(): void {
    if (this.#sent < this.#log.length) this.#append(true).catch(() => {});
  }

  /** After a withdrawal, nothing may stay behind. */
  discard(): void {
    this.#acknowledge(this.#log.length);
  }

  async #sendBatch(): Promise<void> {
    try {
      await persistently(() => this.#append(false), this.#options.onReachable);
    } catch (error) {
      const reason = reasonOf(error);
      if (reason === 'ended') this.discard();
      else if (reason === 'gap' && this.#sent > 0) this.#sent = 0;
      else {
        this.#options.onRefused(error);
        throw error;
      }
    }
  }

  async #append(outlivesPage: boolean): Promise<void> {
    const { call, token, epoch, step, onTakenOver } = this.#options;
    const events = firstBatch(this.#log.slice(this.#sent));
    const last = events.at(-1);
    if (!last) return;
    const { stale } = await call('append_events', { token, epoch, events, step: step() }, { outlivesPage });
    this.#acknowledge(last.seq);
    if (!stale || this.#isStale) return;
    this.#isStale = true;
    onTakenOver();
  }

  #acknowledge(seq: number): void {
    this.#sent = Math.max(this.#sent, seq);
    this.#shelve();
  }

  #shelve(): void {
    const { shelf, token, epoch } = this.#options;
    const events = this.#log.slice(this.#sent);
    this.#isShelved = shelf.write(`${token}/${epoch}`, events.length > 0 ? { token, epoch, events } : null);
  }
}

/**
 * Sends what earlier pages left on the shelf, each under the epoch that wrote it. The server adds it to the
 * log if nobody has taken over since, and otherwise keeps it apart.
 */
export async function sendLeftovers(call: Call, shelf: Shelf, isWanted: (token: string) => boolean) {
  for (const key of shelf.keys()) {
    const parcel = shelf.read<Parcel>(key);
    if (!parcel || !isWanted(parcel.token)) continue;
    try {
      for (let rest = parcel.events; rest.length > 0; ) {
        const events = firstBatch(rest);
        await call('append_events', { ...parcel, events });
        rest = rest.slice(events.length);
      }
      // Someone who finished offline at a shared computer is no longer there to ask for their ending.
      const last = parcel.events.at(-1);
      if (last?.type === 'finished')
        await call('finish_session', { token: parcel.token, last_seq: last.seq });
    } catch (error) {
      const reason = reasonOf(error);
      if (!reason || reason === 'rate-limit') throw error;
      // Only what has no session to go to is thrown away.
      if (reason !== 'unknown-session' && reason !== 'ended') continue;
    }
    // Its tab may still be open, and have added more.
    if (shelf.read<Parcel>(key)?.events.at(-1)?.seq === parcel.events.at(-1)?.seq) shelf.write(key, null);
  }
}
