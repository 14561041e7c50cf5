import type { AuditEntry, RecruitingChange } from '../../analysis/dataset';

/** Raise this, and keep reading the old one, if a file's or column's meaning ever has to change. */
export const EXPORT_FORMAT = 1;
export const EXPORT_KIND = 'oversight-lab-export';
export const EVENTS_FILE = 'events.jsonl';
export const MANIFEST_FILE = 'manifest.json';

export const studyFile = (version: number, extension: 'json' | 'yaml') => `study-v${version}.${extension}`;

export interface ExportManifest {
  kind: typeof EXPORT_KIND;
  format: number;
  study: string | null;
  exported_at: string | null;
  synthetic: boolean;
  /** Sessions, events, stale events, and the rows of each table. */
  counts: Record<string, number>;
  versions: Array<{
    version: number;
    hash: string;
    fresh_start: boolean;
    log_format: number;
    published_at: string | null;
  }>;
  audit: AuditEntry[];
  recruiting?: readonly RecruitingChange[];
  /** The size, seed and behaviour that a simulation was given. */
  simulation?: object;
}
