import { gathered } from '../core/collections';
import type { SessionRecord } from '../core/session/record';
import { ApiError } from './api-error';
import type { Caller } from './researcher-client';
import type { Page, SessionSummary, StoredSession, Version } from './researcher-contract';

export interface Fetched<Row> {
  /** Every session of the study. One that has not changed since `previous` is the same object. */
  records: Row[];
  cursor: string;
}

export interface FetchOptions<Row> {
  /** An earlier result for this study. Only what has changed since then is fetched. */
  previous?: Fetched<Row>;
  /** Called after each page, with that page's sessions. */
  onProgress?: (done: number, total: number, page: Row[]) => void;
  signal?: AbortSignal;
}

export type FullRecord = SessionRecord & SessionSummary;

const incomplete = (what: string) =>
  new ApiError(`The download is incomplete: ${what}. Try again.`, 502, 'incomplete');

export function recordOf({ batches, ...summary }: StoredSession): FullRecord {
  const events = gathered(batches, (batch) => batch);
  if (events.length !== summary.event_count)
    throw incomplete(`${summary.participant_id} has ${events.length} of its ${summary.event_count} events`);
  return { ...summary, events };
}

/** Every session with its log, checked against the server's counts. */
export function fetchRecords(client: Caller, slug: string, options: FetchOptions<FullRecord> = {}) {
  return fetchSessions(client, { slug, logs: true }, (page) => page.map(recordOf), options);
}

/** Every session without its log, which is far quicker. */
export function fetchSummaries(client: Caller, slug: string, options: FetchOptions<SessionSummary> = {}) {
  return fetchSessions(
    client,
    { slug, logs: false },
    (page) => page.map(({ batches, ...summary }) => summary),
    options,
  );
}

/** `toRows` is given each page in turn, and what it makes of them is all that is kept. */
export async function fetchSessions<Row extends SessionSummary>(
  client: Caller,
  query: { slug: string; logs: boolean },
  toRows: (page: StoredSession[]) => Row[] | Promise<Row[]>,
  options: FetchOptions<Row>,
): Promise<Fetched<Row>> {
  const { previous, onProgress, signal } = options;
  const read = (since?: string, after?: number) =>
    client.call('read_sessions', { ...query, since, after }, signal);

  const first = await read(previous?.cursor);
  const kept = first.incremental ? previous : undefined;
  const rows = new Map(kept?.records.map((row) => [row.participant_id, row]));
  const atStart = first.total;
  let page = first;
  for (;;) {
    const next = page.next === null ? null : read(kept?.cursor, page.next);
    // A failure is handled where `next` is awaited. This avoids an unhandled rejection if this page fails first.
    next?.catch(() => {});
    // Lets that request leave, so that the server works on the next page while we work on this one.
    if (next) await new Promise((resolve) => setTimeout(resolve));
    const fresh = await toRows(page.sessions);
    for (const row of fresh) rows.set(row.participant_id, row);
    onProgress?.(rows.size, Math.max(atStart, rows.size), fresh);
    if (!next) break;
    page = await next;
  }

  // Sessions are never deleted, so while people arrive the true number lies between the two counts.
  if (rows.size >= atStart && rows.size <= page.total)
    return { records: [...rows.values()], cursor: first.cursor };
  if (kept) return fetchSessions(client, query, toRows, { ...options, previous: undefined });
  throw incomplete(`it holds ${rows.size} of ${atStart} sessions`);
}

export async function fetchVersion(client: Caller, slug: string, version: number): Promise<Version> {
  const stored = await client.call('get_version', { slug, version });
  // Loaded late, so that a page that reads no study need not wait for the schema.
  const { restoreStudy } = await import('../core/stored');
  const study = restoreStudy(stored.study, stored.log_format, `Version ${version} of ${slug}`);
  const plan_text =
    stored.plan_text ?? (await import('../core/stored-plan-text')).firstReleasePlanText(study);
  return { ...stored, study, plan_text };
}

/** Every frozen version, oldest first. Fetch these after the sessions, so that none is missing. */
export async function fetchVersions(client: Caller, slug: string, known: Version[] = []): Promise<Version[]> {
  const summaries = await client.call('list_versions', { slug });
  return Promise.all(
    summaries.map(
      ({ version, hash }) =>
        known.find((other) => other.version === version && other.hash === hash) ??
        fetchVersion(client, slug, version),
    ),
  );
}

/** All rows of a paged function: `fetchAll((after) => client.call('list_audit', { slug, after }))`. */
export async function fetchAll<Row>(read: (after?: number) => Promise<Page<Row>>): Promise<Row[]> {
  let page = await read();
  const rows = [...page.rows];
  while (page.next !== null) {
    page = await read(page.next);
    rows.push(...page.rows);
  }
  return rows;
}
