import { proxy, type Remote, wrap } from 'comlink';
import { create } from 'zustand';
import { pageBackend } from '../../api/backend-settings';
import { api } from '../shell/api';
import type { DataWorker } from './tasks';
import type { Progress } from './types';

/** How far each study's latest fetch has come. */
export const useProgress = create<Record<string, Progress>>(() => ({}));

let running: ReturnType<typeof start> | undefined;

function start() {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<DataWorker>(worker);
  const unanswered = new Set<(error: Error) => void>();

  function fail() {
    worker.terminate();
    running = undefined;
    const failure = new Error('The analysis stopped unexpectedly. Try again, or reload the page.');
    for (const reject of unanswered) reject(failure);
  }
  worker.onerror = fail;

  const connecting = remote.connect(
    pageBackend(),
    proxy({
      accessToken: async () => (await api.supabase.auth.getSession()).data.session?.access_token ?? null,
      onProgress: (slug: string, progress: Progress) => useProgress.setState({ [slug]: progress }),
    }),
  );
  connecting.catch(fail);
  return { remote, unanswered };
}

export function startWorker() {
  running ??= start();
  return running;
}

/**
 * Fetching, replay, analysis and export all run in one worker, which is started on first use. It stores
 * nothing, and signing out reloads the page, so no data outlives the sign-in that fetched it.
 */
export function inWorker<Result>(task: (worker: Remote<DataWorker>) => Promise<Result>): Promise<Result> {
  const { remote, unanswered } = startWorker();
  return new Promise((resolve, reject) => {
    unanswered.add(reject);
    task(remote)
      .then(resolve, reject)
      .finally(() => unanswered.delete(reject));
  });
}
