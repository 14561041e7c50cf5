import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SqlCall } from './types';

interface Engine {
  exclusively(work: () => Promise<void>): Promise<void>;
  /** Commits without waiting for the disk. */
  run(call: SqlCall): Promise<string | null>;
  flush(): Promise<unknown>;
}

interface Waiting {
  call: SqlCall;
  resolve(result: string | null): void;
  reject(error: unknown): void;
}

type Done = Array<[Waiting, string | null]>;

/** The database shares a thread with the HTTP server, which gets a turn at least this often. */
const GROUP_MS = 10;
/** Each function gets a time slice. With one call each, a flood of slow calls would starve the quick ones. */
const TURN_MS = 2;

/** Runs the waiting calls one by one, flushes once for all of them, and only then answers any. */
export function groupCommit({ exclusively, run, flush }: Engine) {
  const queues = new Map<string, Waiting[]>();
  let draining = false;

  /** The functions take turns, so that a flood of calls to one does not hold up the others. */
  async function takeTurn(statement: string, queue: Waiting[], done: Done) {
    const deadline = performance.now() + TURN_MS;
    do {
      const next = queue.shift();
      await (next && run(next.call).then((result) => done.push([next, result]), next.reject));
    } while (queue.length > 0 && performance.now() < deadline);
    queues.delete(statement);
    if (queue.length > 0) queues.set(statement, queue);
  }

  async function commitGroup() {
    const done: Done = [];
    const deadline = performance.now() + GROUP_MS;
    for (const [statement, queue] of queues) {
      await takeTurn(statement, queue, done);
      if (performance.now() >= deadline) break;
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

  return (call: SqlCall) =>
    new Promise<string | null>((resolve, reject) => {
      const queue = queues.get(call.statement) ?? [];
      queue.push({ call, resolve, reject });
      queues.set(call.statement, queue);
      if (!draining) void drain();
    });
}
