import { type Remote, wrap } from 'comlink';
import { useEffect, useRef } from 'react';
import type { PowerWorker } from './power-worker';

type Task<Result> = (worker: Remote<PowerWorker>) => Promise<Result>;

/** Each task has a worker of its own, so that cancelling can simply end it. A cancelled task gives null. */
export function runInWorker<Result>(task: Task<Result>, signal: AbortSignal): Promise<Result | null> {
  const worker = new Worker(new URL('./power-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Result | null>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(null));
    worker.onerror = () =>
      reject(new Error('The simulation could not be started. Reload the page and try again.'));
    task(wrap<PowerWorker>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

/** Runs one task at a time. */
export function usePowerWorker() {
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  function run<Result>(task: Task<Result>) {
    running.current?.abort();
    running.current = new AbortController();
    return runInWorker(task, running.current.signal);
  }
  return { run, cancel: () => running.current?.abort() };
}
