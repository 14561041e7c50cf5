import type { Study } from '../study/schema';
import type { Tables } from '../tables/rows';
import type { Attitudes } from './attitudes';

export interface FrozenVersion {
  version: number;
  study: Study;
  hash: string;
  /** Versions that share it can be pooled: see `dayHashOf`. */
  dayHash: string;
  /** ISO 8601. Null for a study that was only simulated. */
  publishedAt: string | null;
}

/** A look at the comparisons, an export or a replay. It names no researcher. */
export interface AuditEntry {
  at: string;
  action: string;
  /** How things stood at that moment. */
  study_status?: string;
  completed?: number;
}

/** What is analysed. It is indexed on first use, so make a new object when the data changes. */
export interface Dataset {
  tables: Tables;
  /** One for each participant, in place of `tables.answers`: an export's answers are summed up as they are read. */
  attitudes?: readonly Attitudes[];
  /** Without them there is no plan, and ids stand in for labels. */
  versions?: readonly FrozenVersion[];
  audit?: readonly AuditEntry[];
  /** For synthetic data whose rows do not say so themselves. */
  synthetic?: boolean;
  /** What was noticed when it was read. The results repeat these. */
  notices?: readonly string[];
}

/** A list that is absent or empty means the default. */
export interface Filters {
  /** Default: everyone who was randomised. Naming a wave takes all of it, randomised or not. */
  waves?: readonly number[];
  /** Default: the latest version with anyone to analyse, and those that share its day. */
  versions?: readonly number[];
  /** Default: all. */
  conditions?: readonly string[];
  /** Exclusion rules not to apply. Default: all apply. An unfinished day is never analysed. */
  waived?: readonly string[];
}
