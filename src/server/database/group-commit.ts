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
  const queues = new Map<string, Waiting[]>();
  let draining = false;

  /** The functions take turns, so that a flood of calls to one does not hold up the others. */
  function takeNext() {
    const [first] = queues;
    if (!first) return undefined;
    const [statement, queue] = first;
    queues.delete(statement);
    if (queue.length > 1) queues.set(statement, queue);
    return queue.shift();
  }

  async function commitGroup() {
    const done: Array<[Waiting, string | null]> = [];
    const deadline = performance.now() + GROUP_MS;
    while (performance.now() < deadline) {
      const next = takeNext();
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
    while (queues.size > 0) {
      await nextTurn();
      await exclusively(commitGroup);
    }
    draining = false;
  }

  return (call: Call) =>
    new Promise<string | null>((resolve, reject) => {
      const queue = queues.get(call.statement) ?? [];
      queue.push({ call, resolve, reject });
      queues.set(call.statement, queue);
      if (!draining) void drain();
    });
}
