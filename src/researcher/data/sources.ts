import type { BackendSettings } from '../../api/backend-settings';
import { type Caller, createResearcherClient } from '../../api/researcher-client';
import { StudyStore } from '../../api/study-store';
import type { Dataset } from '../../core/analysis/dataset';
import { InputError } from '../../core/input-error';
import { isTest } from '../../core/tables/quality';
import type { DataSource, Opened, Progress, Snapshot, StudySnapshot } from './types';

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
const byRevision = new Map<number, WeakRef<Dataset>>();
/** Datasets that the page may still ask for, and that a newer fetch must not discard. */
const kept: { announced?: Dataset; shown?: Dataset } = {};
// Starts from the time, so that a restarted worker does not reuse revision numbers.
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

/** Numbers a dataset, and keeps it for whoever asks for that number. */
function revisionOf(dataset: Dataset): number {
  const revision = revisions.get(dataset) ?? ++lastRevision;
  revisions.set(dataset, revision);
  byRevision.set(revision, new WeakRef(dataset));
  return revision;
}

export async function refresh(slug: string): Promise<StudySnapshot> {
  const store = storeOf(slug);
  const { dataset } = await store.refresh((done, total) =>
    connection?.page.onProgress(slug, { done, total }),
  );
  // Asked last, so that no data from after a reopening is shown as a closed study's.
  const { status } = await store.client.call('get_study', { slug });
  kept.announced = dataset;
  return {
    revision: revisionOf(dataset),
    preregistered: dataset.versions.some(({ study }) => study.analysis.preregistered),
    recruiting: status === 'open' || status === 'paused',
    empty: dataset.tables.participants.every(isTest),
  };
}

export function keepOpened(name: Opened, dataset: Dataset): Snapshot {
  opened.set(name, dataset);
  return { revision: revisionOf(dataset) };
}

/** Exactly the data that the page was told of, whatever an export or another page has fetched since. */
export function datasetOf(source: DataSource): Dataset {
  const dataset = 'slug' in source ? byRevision.get(source.revision)?.deref() : opened.get(source.opened);
  if (!dataset) throw new InputError('This data is no longer in memory. Reload the page and open it again.');
  kept.shown = dataset;
  return dataset;
}
