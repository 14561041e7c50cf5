import type { FrozenVersion } from '../study/lineage';
import type { Tables } from '../tables/rows';

/** A look at the comparisons, an export or a replay. It names no researcher. */
export interface AuditEntry {
  at: string;
  action: string;
  /** How things stood at that moment. */
  study_status?: string;
  completed?: number;
}

/** What a researcher did to recruiting, or to who counts, without publishing a version. */
export type RecruitingChange = { at: string } & (
  | { action: 'wave'; wave: number; target: number; ratios: string }
  | { action: 'status'; from: string; to: string }
  | { action: 'test'; test: boolean }
);

/** What is analysed. It is indexed on first use, so make a new object when the data changes. */
export interface Dataset {
  tables: Tables;
  /** Oldest first. Without them there is no plan, and ids stand in for labels. */
  versions?: readonly FrozenVersion[];
  audit?: readonly AuditEntry[];
  /** Oldest first. Absent where the data does not say. */
  recruiting?: readonly RecruitingChange[];
  /** For synthetic data whose rows do not say so themselves. */
  synthetic?: boolean;
  /** Warnings from reading the files. The results repeat them. */
  notices?: readonly string[];
}

/** A list that is absent or empty means the default. */
export interface Filters {
  /** Default: everyone who was randomised. Naming a wave takes all of it, randomised or not. */
  waves?: readonly number[];
  /** Default: the latest version with anyone to analyse, and those of the same design. */
  versions?: readonly number[];
  /** Default: all. */
  conditions?: readonly string[];
  /** The ways in, such as `prolific`. Default: all. */
  sources?: readonly string[];
  /** Exclusion rules not to apply. Default: all apply. An unfinished day is never analysed. */
  waived?: readonly string[];
  /** The version whose tests and exclusion rules apply. Default: the latest that anyone in the sample took. */
  plan?: number;
  /** Outcomes to explore besides the plan's. They do not join Holm's family. */
  outcomes?: readonly string[];
  /** In place of the plan's, which makes every test exploratory. */
  covariates?: readonly string[];
  moderator?: string;
}
