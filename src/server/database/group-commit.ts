import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Call } from './types';

interface Engine {
  exclusively(work: () => Promise<void>): Promise<void>;
  /** Commits without waiting for the disk. */
  run(call: Call): Promise<string | null>;
  flush(): Promise<unknown>;
}

interface Waiting {
  call: Call;
  resolve(result: string | null): void;
  reject(error: unknown): void;
}

/** The database shares a thread with the HTTP server, which gets a turn at least this often. */
const GROUP_MS = 10;

/** Runs the waiting calls one by one, flushes once for all of them, and only then answers any. */
export function groupCommit({ exclusively, run, flush }: Engine) {
  const queue: Waiting[] = [];
  let draining = false;

  async function commitGroup() {
    const done: Array<[Waiting, string | null]> = [];
    const deadline = performance.now() + GROUP_MS;
    while (performance.now() < deadline) {
      const next = queue.shift();
      if (!next) break;
      await run(next.call).then((result) => done.push([next, result]), next.reject);
    }
    try {
      await flush();
      for (const [{ resolve }, result] of done) resolve(result);
    } catch (error) {
      for (const [{ reject }] of done) reject(error);
    }
  }

  async function drain() {
    draining = true;
    while (queue.length > 0) {
      await nextTurn();
      await exclusively(commitGroup);
    }
    draining = false;
  }

  return (call: Call) =>
    new Promise<string | null>((resolve, reject) => {
      queue.push({ call, resolve, reject });
      if (!draining) void drain();
    });
}
