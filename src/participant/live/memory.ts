/** What a browser remembers. Any of it may be refused, and the study has to go on without. */

export interface Shelf {
  read<Value>(key: string): Value | null;
  /** Null removes the key. False when the browser refused. */
  write(key: string, value: unknown): boolean;
  keys(): string[];
}

const FORMAT = 1;

function unlessRefused<Result>(use: () => Result, otherwise: Result): Result {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** A part of localStorage, which is synchronous and so is written even as the page closes. */
export function shelf(name: string): Shelf {
  // Two installations can share a host, each under its own path.
  const prefix = `oversight-lab/${FORMAT}${new URL(document.baseURI).pathname}${name}/`;
  return {
    read: (key) => unlessRefused(() => JSON.parse(localStorage.getItem(prefix + key) ?? 'null'), null),
    write: (key, value) =>
      unlessRefused(() => {
        if (value === null) localStorage.removeItem(prefix + key);
        else localStorage.setItem(prefix + key, JSON.stringify(value));
        return true;
      }, false),
    keys: () =>
      unlessRefused(() => Object.keys(localStorage), [])
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
  };
}

/** The key to a session. `began` is when it started, by this computer's clock. */
export interface Ticket {
  token: string;
  began?: number;
}

interface TabMemory {
  ticket?: Ticket;
  isCounted?: boolean;
}

/** A tab's history entry survives a reload even where storage is refused. */
export const tab = {
  read: (): TabMemory => history.state ?? {},
  write: (change: TabMemory) => history.replaceState({ ...history.state, ...change }, ''),
};

/** `crypto.randomUUID` does not exist over plain HTTP. */
export const randomHex = (bytes: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
