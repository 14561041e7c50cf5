import { isSynthetic } from '../../analysis/analyse';
import type { Dataset } from '../../analysis/dataset';
import { LOG_FORMAT } from '../../session/events';
import type { PlayedSession, SessionFacts, SessionRecord } from '../../session/record';
import type { ImageFile } from '../../study/images/image-file';
import { exportedName } from '../../study/images/names';
import type { FrozenVersion } from '../../study/lineage';
import { BYTE_ORDER_MARK, csvLine } from '../csv/write';
import { combine } from '../tabulate';
import { type SessionTables, sessionTabulator } from '../tabulate-session';
import { codebook } from './codebook';
import { eventLines } from './events';
import {
  EVENTS_FILE,
  EXPORT_FORMAT,
  EXPORT_KIND,
  type ExportManifest,
  MANIFEST_FILE,
  studyFile,
} from './manifest';
import { rScript } from './r/script';
import { inChunks, type Sheet, sheetsOf } from './sheets';

export interface ExportInput extends Omit<Dataset, 'versions'> {
  /** `source` is the YAML. */
  versions?: ReadonlyArray<FrozenVersion & { source?: string }>;
  /** Those that the versions show. */
  images?: readonly ImageFile[];
  /** ISO 8601. */
  exportedAt?: string;
  simulation?: object;
}

export interface ExportFile {
  name: string;
  /** Its content, in pieces. */
  chunks: Iterable<string | Uint8Array> | ReadableStream<Uint8Array>;
}

/**
 * Every file of an export of these sessions. Read each one to its end before asking for the next. Without `tables`, the
 * sessions are tabulated as they stream past, so that no more than one log is held at a time.
 */
export function* exportFiles({
  sessions = [],
  ...input
}: Partial<ExportInput> & { sessions?: Iterable<SessionRecord | PlayedSession> }): Generator<ExportFile> {
  const { versions = [] } = input;
  const counts = { sessions: 0, events: 0, stale_events: 0 };
  const tabulateSession = sessionTabulator(new Map(versions.map(({ version, study }) => [version, study])));
  const [tabulated, facts]: [SessionTables[], SessionFacts[]] = [[], []];

  function* logs() {
    for (const session of sessions) {
      const { record, state } = 'record' in session ? session : { record: session };
      const { events, ...own } = record;
      counts.sessions++;
      counts.events += events.length;
      if (!input.tables) {
        tabulated.push(tabulateSession(record, state));
        facts.push(own);
      }
      yield eventLines(record);
    }
  }
  yield { name: EVENTS_FILE, chunks: inChunks(logs()) };
  yield* filesBesideEvents({ ...input, tables: input.tables ?? combine(tabulated, facts, []) }, counts);
}

/** `counts` says what events.jsonl holds. */
export function* filesBesideEvents(
  dataset: ExportInput,
  counts: Record<'sessions' | 'events' | 'stale_events', number>,
): Generator<ExportFile> {
  const { versions = [], audit = [] } = dataset;
  const sheets = sheetsOf(dataset);
  for (const sheet of sheets) yield { name: `${sheet.name}.csv`, chunks: inChunks(csvLines(sheet)) };
  for (const { version, study, source } of versions) {
    yield { name: studyFile(version, 'json'), chunks: [asJson(study)] };
    if (source) yield { name: studyFile(version, 'yaml'), chunks: [source] };
  }
  yield* imageFiles(dataset);
  yield { name: 'codebook.md', chunks: [codebook(dataset)] };
  yield { name: 'analysis.R', chunks: [rScript(dataset)] };

  const manifest: ExportManifest = {
    kind: EXPORT_KIND,
    format: EXPORT_FORMAT,
    study: versions.at(-1)?.study.id ?? null,
    exported_at: dataset.exportedAt ?? null,
    synthetic: isSynthetic(dataset),
    counts: { ...counts, ...Object.fromEntries(sheets.map(({ name, length }) => [name, length])) },
    versions: versions.map(({ version, hash, freshStart, publishedAt }) => ({
      version,
      hash,
      fresh_start: freshStart,
      log_format: LOG_FORMAT,
      published_at: publishedAt,
    })),
    recruiting: dataset.recruiting,
    // Copies each field by name, so that no researcher's address is included.
    audit: audit.map(({ at, action, study_status, completed }) => ({ at, action, study_status, completed })),
    simulation: dataset.simulation,
  };
  yield { name: MANIFEST_FILE, chunks: [asJson(manifest)] };
}

function imageFiles({ versions = [], images = [] }: ExportInput): ExportFile[] {
  const shown = versions.flatMap(({ study }) => Object.entries(study.images ?? {}));
  const hashes = new Map(shown.map(([name, hash]) => [exportedName(name, hash), hash]));
  return [...hashes].flatMap(([name, hash]) => {
    const image = images.find((one) => one.hash === hash);
    return image ? { name, chunks: [image.bytes] } : [];
  });
}

const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

function* csvLines(sheet: Sheet) {
  // Excel needs a byte-order mark to read UTF-8, but R can read it as part of the header. So the two core files get one
  // only if they hold non-ASCII text, which decisions.csv never does.
  const isPlain = sheet.name === 'decisions' || (sheet.name === 'participants' && isAscii(sheet));
  if (!isPlain) yield BYTE_ORDER_MARK;
  yield csvLine(sheet.header);
  for (let index = 0; index < sheet.length; index++) yield csvLine(sheet.rowAt(index));
}

function isAscii({ length, rowAt }: Sheet): boolean {
  for (let index = 0; index < length; index++) {
    if (rowAt(index).some((cell) => typeof cell === 'string' && /\P{ASCII}/u.test(cell))) return false;
  }
  return true;
}
