import type { Dataset } from '../core/analysis/dataset';
import type { FlowRow } from '../core/tables/rows';
import { combine } from '../core/tables/tabulate';
import { type SessionTables, sessionTabulator } from '../core/tables/tabulate-session';
import { type Fetched, type FullRecord, fetchAll, fetchRecords, fetchVersions } from './fetch-records';
import type { Caller } from './researcher-client';
import type { AuditEntry, Version } from './researcher-contract';

export type OnProgress = (done: number, total: number) => void;

/** A study's data at one moment. `sessions` holds the rows of `records`, in the same order. */
export interface StudyData {
  records: FullRecord[];
  sessions: SessionTables[];
  dataset: ReturnType<typeof datasetOf>;
}

function datasetOf(
  data: Omit<StudyData, 'dataset'>,
  versions: Version[],
  flow: FlowRow[],
  log: AuditEntry[],
) {
  return {
    tables: combine(data.sessions, data.records, flow),
    versions: versions.map(({ version, study, source, hash, day_hash, published_at }) => ({
      version,
      study,
      source,
      hash,
      dayHash: day_hash,
      publishedAt: published_at,
    })),
    audit: log
      .map(({ at, action, study_status, completed }) => ({ at, action, study_status, completed }))
      .reverse(),
  } satisfies Dataset;
}

const tabulatorFor = (versions: Version[]) =>
  sessionTabulator(new Map(versions.map(({ version, study }) => [version, study])));

/** Keeps one study's sessions and their rows, so that a refresh fetches and replays only what has changed. */
export class StudyStore {
  #fetched: Fetched<FullRecord> | undefined;
  #versions: Version[] = [];
  #rows = new WeakMap<FullRecord, SessionTables>();
  #latest: { data: StudyData; context: string } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly client: Caller,
    readonly slug: string,
  ) {}

  /** What the last refresh gave, without asking the server again. */
  current(): Promise<StudyData> {
    return this.#latest ? Promise.resolve(this.#latest.data) : this.refresh();
  }

  /** Returns the same object as last time if nothing has changed. A failure leaves the store as it was. */
  refresh(onProgress?: OnProgress): Promise<StudyData> {
    // One already under way may have missed a change that the caller has just made, so each waits its turn.
    const refreshed = this.#queue.then(() => this.#load(onProgress));
    this.#queue = refreshed.catch(() => undefined);
    return refreshed;
  }

  async #load(onProgress?: OnProgress): Promise<StudyData> {
    const { client, slug } = this;
    this.#versions = await fetchVersions(client, slug, this.#versions);
    const [fetched, flow, log] = await Promise.all([
      this.#fetchAndReplay(onProgress),
      client.call('get_flow', { slug }),
      fetchAll((after) => client.call('list_audit', { slug, actions: ['look', 'export', 'replay'], after })),
    ]);
    const { records } = fetched;
    if (!records.every((record) => this.#hasVersionOf(record)))
      this.#versions = await fetchVersions(client, slug, this.#versions);

    const context = JSON.stringify([flow, log.length, this.#versions.map(({ hash }) => hash)]);
    const before = this.#latest;
    if (before?.context !== context || !sameRecords(before.data.records, records)) {
      const data = { records, sessions: this.#replay(records) };
      this.#latest = { data: { ...data, dataset: datasetOf(data, this.#versions, flow, log) }, context };
    }
    this.#fetched = fetched;
    return this.current();
  }

  #fetchAndReplay(onProgress?: OnProgress) {
    return fetchRecords(this.client, this.slug, {
      previous: this.#fetched,
      onProgress: (done, total, page) => {
        onProgress?.(done, total);
        // Deferred until the next page has been asked for, so that the server and the replay work at once.
        setTimeout(() => this.#replay(page.filter((record) => this.#hasVersionOf(record))));
      },
    });
  }

  #hasVersionOf(record: FullRecord) {
    return this.#versions.some(({ version }) => version === record.version);
  }

  #replay(records: FullRecord[]): SessionTables[] {
    const tabulate = tabulatorFor(this.#versions);
    return records.map((record) => {
      const rows = this.#rows.get(record) ?? tabulate(record);
      this.#rows.set(record, rows);
      return rows;
    });
  }
}

const factsOf = ({ events, ...facts }: FullRecord) => JSON.stringify(facts);

/** The server may send an unchanged session again. A log only grows, so its facts tell. */
function sameRecords(before: FullRecord[], after: FullRecord[]) {
  return (
    before.length === after.length &&
    before.every((record, index) => {
      const other = after[index];
      return record === other || (other !== undefined && factsOf(record) === factsOf(other));
    })
  );
}
