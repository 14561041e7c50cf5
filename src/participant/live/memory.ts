import type { LoggedEvent } from '../../core/session/events';
import type { Draft } from '../run/run';

/** What a browser remembers. Any of it may be refused, and the study has to go on without. */

const FORMAT = 1;

function unlessRefused<Result>(use: () => Result, otherwise: Result): Result {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** A part of localStorage, which is synchronous and so is written even as the page closes. */
class Shelf<Value> {
  readonly #prefix: string;
  /** What the browser would not store lasts as long as the page. */
  readonly #refused = new Map<string, Value>();

  constructor(name: string) {
    // Two installations can share a host, each under its own path.
    this.#prefix = `oversight-lab/${FORMAT}${new URL(document.baseURI).pathname}${name}/`;
  }

  /** Closing the page now would lose something. */
  get isAtRisk() {
    return this.#refused.size > 0;
  }

  read(key: string): Value | null {
    const stored = () => JSON.parse(localStorage.getItem(this.#prefix + key) ?? 'null');
    return this.#refused.get(key) ?? unlessRefused(stored, null);
  }

  write(key: string, value: Value) {
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify(value));
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, value);
    }
  }

  remove(key: string) {
    this.#refused.delete(key);
    unlessRefused(() => localStorage.removeItem(this.#prefix + key), undefined);
  }

  keys(start = ''): string[] {
    const stored = unlessRefused(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    return [...new Set([...stored, ...this.#refused.keys()])].filter((key) => key.startsWith(start));
  }

  clear(start: string) {
    for (const key of this.keys(start)) this.remove(key);
  }
}

/** The key to a session. */
export interface Ticket {
  token: string;
}

/** One writer's unsent events. */
export interface Parcel extends Ticket {
  epoch: number;
  events: LoggedEvent[];
}

/** Under `study/source/id`, so that nobody is handed another's session. */
export const tickets = new Shelf<Ticket>('sessions');
/** Under `token/epoch`, so that two tabs never write over each other. */
export const parcels = new Shelf<Parcel>('outbox');
/** The tokens of those who have confirmed a withdrawal that the server has not. */
export const withdrawals = new Shelf<true>('withdrawals');
/** Which page last opened a session, so that the other tabs stop without needing the server. */
export const writers = new Shelf<string>('writers');

interface TabMemory {
  ticket?: Ticket;
  isCounted?: boolean;
}

/** A tab's history entry survives a reload even where storage is refused. */
export const tab = {
  read: (): TabMemory => history.state ?? {},
  write: (change: TabMemory) => history.replaceState({ ...history.state, ...change }, ''),
};

const DRAFT = `oversight-lab/${FORMAT}/unsubmitted`;

/** What has been entered on this tab's screen and not yet submitted. `asking` says whose it is, and which screen. */
export const draft = {
  read: (): (Draft & { asking: string }) | null =>
    unlessRefused(() => JSON.parse(sessionStorage.getItem(DRAFT) ?? 'null'), null),
  write: (asking: string, written: Draft) =>
    unlessRefused(() => sessionStorage.setItem(DRAFT, JSON.stringify({ ...written, asking })), undefined),
  remove: () => unlessRefused(() => sessionStorage.removeItem(DRAFT), undefined),
};

/** `crypto.randomUUID` does not exist over plain HTTP. */
export const randomHex = (bytes: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
