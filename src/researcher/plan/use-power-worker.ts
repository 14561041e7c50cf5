import { type Remote, wrap } from 'comlink';
import { useEffect, useRef } from 'react';
import type { PowerWorker } from './power-worker';

/** Runs one task at a time in a worker of its own, so that cancelling can simply end it. A cancelled task gives null. */
export function usePowerWorker() {
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);

  function run<Result>(task: (worker: Remote<PowerWorker>) => Promise<Result>): Promise<Result | null> {
    stop.current?.();
    const worker = new Worker(new URL('./power-worker.ts', import.meta.url), { type: 'module' });
    return new Promise<Result | null>((resolve, reject) => {
      stop.current = () => resolve(null);
      worker.onerror = () =>
        reject(new Error('The simulation could not be started. Reload the page and try again.'));
      task(wrap<PowerWorker>(worker)).then(resolve, reject);
    }).finally(() => worker.terminate());
  }
  return { run, cancel: () => stop.current?.() };
}
