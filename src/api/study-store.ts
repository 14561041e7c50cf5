import type { Dataset, RecruitingChange } from '../core/analysis/dataset';
import { withSampleRules } from '../core/analysis/exclusions';
import { combine } from '../core/tables/tabulate';
import { type SessionTables, sessionTabulator } from '../core/tables/tabulate-session';
import {
  type Fetched,
  type FullRecord,
  fetchAll,
  fetchSessions,
  fetchVersions,
  recordOf,
} from './fetch-records';
import { frozenOf } from './publishing';
import type { Caller } from './researcher-client';
import type { AuditAction, AuditEntry, SessionSummary, StoredSession, Version } from './researcher-contract';

export type OnProgress = (done: number, total: number) => void;

/** Is handed each page of sessions with their logs. The next waits for it. */
export type OnLogs = (page: FullRecord[]) => Promise<unknown>;

/** A study's data at one moment. `sessions` holds the rows of `records`, in the same order. */
export interface StudyData {
  records: SessionSummary[];
  sessions: SessionTables[];
  dataset: Dataset & { versions: Array<ReturnType<typeof frozenOf>> };
}

const ACCESS: AuditAction[] = ['look', 'export', 'replay'];
const RECRUITING: AuditAction[] = ['wave', 'status', 'test'];

const fetchLog = async (client: Caller, slug: string, actions: AuditAction[]) =>
  (await fetchAll((after) => client.call('list_audit', { slug, actions, after }))).reverse();

/** Every look, export and replay, oldest first, without who it was. */
export async function fetchAccessLog(client: Caller, slug: string) {
  const log = await fetchLog(client, slug, ACCESS);
  return log.map(({ at, action, study_status, completed }) => ({ at, action, study_status, completed }));
}

/** Copies each field by name, so that no researcher's address or pseudonym is included. */
function recruitingChangeOf({ at, action, detail }: AuditEntry): RecruitingChange {
  const { wave, target, ratios, from, to, test } = detail;
  if (action === 'wave')
    return { at, action, wave: Number(wave), target: Number(target), ratios: String(ratios) };
  if (action === 'status') return { at, action, from: String(from), to: String(to) };
  return { at, action: 'test', test: test === true };
}

const tabulatorFor = (versions: Version[]) =>
  sessionTabulator(new Map(versions.map(({ version, study }) => [version, study])));

/** Keeps one study's rows, so that a refresh fetches and replays only what has changed. It keeps no logs. */
export class StudyStore {
  #fetched: Fetched<SessionSummary> | undefined;
  #versions: Version[] = [];
  #rows = new WeakMap<SessionSummary, SessionTables>();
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

  /**
   * Returns the same object as last time if nothing has changed. A failure leaves the store as it was.
   * With `onLogs`, every session is fetched again.
   */
  refresh(onProgress?: OnProgress, onLogs?: OnLogs): Promise<StudyData> {
    // A refresh that is under way may have missed the caller's latest change, so queue a new one after it.
    const refreshed = this.#queue.then(() => this.#load(onProgress, onLogs));
    this.#queue = refreshed.catch(() => undefined);
    return refreshed;
  }

  /** Every frozen version, as of now. */
  async versions(): Promise<Version[]> {
    this.#versions = await fetchVersions(this.client, this.slug, this.#versions);
    return this.#versions;
  }

  async #load(onProgress?: OnProgress, onLogs?: OnLogs): Promise<StudyData> {
    const { client, slug } = this;
    const [[fetched, stored], flow, log] = await Promise.all([
      this.#fetchAndReplay(onProgress, onLogs),
      client.call('get_flow', { slug }),
      fetchLog(client, slug, RECRUITING),
    ]);
    const { records } = fetched;

    const context = JSON.stringify([flow, log.length, stored.map(({ hash }) => hash)]);
    const before = this.#latest;
    if (before?.context !== context || !sameRecords(before.data.records, records)) {
      const sessions = records.map((record) => this.#rows.get(record) as SessionTables);
      const versions = stored.map(frozenOf);
      const dataset = {
        tables: withSampleRules(combine(sessions, records, flow), versions),
        versions,
        recruiting: log.map(recruitingChangeOf),
        // Looks do not count as changes to the data, so this is the access log as of the last change.
        audit: await fetchAccessLog(client, slug),
      };
      this.#latest = { data: { records, sessions, dataset }, context };
    }
    this.#fetched = fetched;
    return this.current();
  }

  async #fetchAndReplay(onProgress?: OnProgress, onLogs?: OnLogs) {
    const held = new Map(this.#fetched?.records.map((one) => [one.participant_id, one]));
    const readVersions = () =>
      this.versions().then((versions) => ({ versions, tabulate: tabulatorFor(versions) }));
    let reading = readVersions();
    const replayed = (record: FullRecord, tabulate: ReturnType<typeof tabulatorFor>) => {
      const { events, ...summary } = record;
      const known = held.get(summary.participant_id);
      // The server may resend an unchanged session. Logs only grow, so equal facts mean an equal log.
      if (known && JSON.stringify(known) === JSON.stringify(summary)) return known;
      this.#rows.set(summary, tabulate(record));
      return summary;
    };
    const replayPage = async (stored: StoredSession[]) => {
      const page = stored.map(recordOf);
      const { versions } = await reading;
      if (page.some(({ version }) => !versions.some((known) => known.version === version)))
        reading = readVersions();
      const { tabulate } = await reading;
      await onLogs?.(page);
      return page.map((record) => replayed(record, tabulate));
    };
    const previous = onLogs ? undefined : this.#fetched;
    const [fetched] = await Promise.all([
      fetchSessions(this.client, { slug: this.slug, logs: true }, replayPage, { previous, onProgress }),
      reading,
    ]);
    return [fetched, (await reading).versions] as const;
  }
}

const sameRecords = (before: SessionSummary[], after: SessionSummary[]) =>
  before.length === after.length && before.every((record, index) => record === after[index]);
