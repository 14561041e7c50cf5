import type { SessionSummary } from '../../api/researcher-contract';
import type { FlagId } from '../../core/tables/quality';

export type Opened = 'export' | 'reference' | `demo/${string}`;

/** A study on the server as it stood at one revision, the export that was opened last, the reference data or a demo. */
export type DataSource = { slug: string; revision: number } | { opened: Opened };

export interface Snapshot {
  /** Changes whenever the data does. */
  revision: number;
}

export interface StudySnapshot extends Snapshot {
  /** Whether any version is preregistered: publishing a later one does not lift it. */
  preregistered: boolean;
  /** Whether it was open or paused once this data had been fetched. */
  recruiting: boolean;
  /** Nobody has been assigned, so there is nothing to look at. */
  empty: boolean;
}

export interface Progress {
  done: number;
  total: number;
}

/** A session with what replaying it showed. It holds no outcome. */
export interface SessionOverview extends SessionSummary {
  flags: FlagId[];
  last_step: string;
  /** Why the log is impossible, if it is. */
  problem: string | null;
  /** Null for someone who was never assigned. */
  included: boolean | null;
  /** Why the results leave out someone whom nothing excludes. */
  apart?: 'version' | 'wave';
  exclusions: readonly string[];
  duration_ms: number | null;
}

export type ExportFormat = 'zip' | 'xlsx';

export interface NamedFile {
  /** With its folders. */
  name: string;
  content: Blob;
}
