import type { BackendSettings } from '../../api/backend-settings';
import { type Caller, createResearcherClient } from '../../api/researcher-client';
import { StudyStore } from '../../api/study-store';
import type { Dataset } from '../../core/analysis/dataset';
import { InputError } from '../../core/input-error';
import type { DataSource, Opened, Progress, Snapshot } from './types';

/** The worker's memory: each study that has been visited, and the export that was opened last. */

export interface Page {
  accessToken(): Promise<string | null>;
  onProgress(slug: string, progress: Progress): void;
}

/** Far shorter than the time that a fresh token has left. */
const REUSE_TOKEN_MS = 10_000;

let connection: { client: Caller; page: Page } | undefined;
const opened = new Map<Opened, Dataset>();
const stores = new Map<string, StudyStore>();
const revisions = new WeakMap<Dataset, number>();
// A worker that replaces a failed one must not repeat its numbers.
let lastRevision = Date.now();

/** The page stays in charge of the sign-in, which must be refreshed from one place only. */
export function connect(backend: BackendSettings, page: Page) {
  let token: { value: string | null; at: number } | undefined;
  async function accessToken() {
    if (!token || Date.now() - token.at > REUSE_TOKEN_MS)
      token = { value: await page.accessToken(), at: Date.now() };
    return token.value;
  }
  connection = { client: createResearcherClient(backend, { accessToken }), page };
}

export function storeOf(slug: string): StudyStore {
  if (!connection) throw new Error('The worker was used before it was connected.');
  const store = stores.get(slug) ?? new StudyStore(connection.client, slug);
  stores.set(slug, store);
  return store;
}

function snapshotOf(dataset: Dataset): Snapshot {
  const revision = revisions.get(dataset) ?? ++lastRevision;
  revisions.set(dataset, revision);
  return {
    revision,
    preregistered: dataset.versions?.some(({ study }) => study.analysis.preregistered) ?? false,
  };
}

export async function refresh(slug: string): Promise<Snapshot> {
  const { dataset } = await storeOf(slug).refresh((done, total) =>
    connection?.page.onProgress(slug, { done, total }),
  );
  return snapshotOf(dataset);
}

export function keepOpened(name: Opened, dataset: Dataset): Snapshot {
  opened.set(name, dataset);
  return snapshotOf(dataset);
}

export async function datasetOf(source: DataSource): Promise<Dataset> {
  if ('slug' in source) return (await storeOf(source.slug).current()).dataset;
  const dataset = opened.get(source.opened);
  if (!dataset) throw new InputError('This data is no longer in memory. Reload the page and open it again.');
  return dataset;
}
