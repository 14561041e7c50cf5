import type { PlanText } from '../core/planning/plan-text';
import type { LoggedEvent } from '../core/session/events';
import type { SessionFacts, SessionStatus } from '../core/session/record';
import type { Study } from '../core/study/schema';
import type { Source } from '../core/study/view/manifest';
import type { FlowRow } from '../core/tables/rows';

/** What the researcher functions return. Times are ISO 8601 text. */

export type StudyRole = 'owner' | 'editor' | 'viewer';
/** Both may create studies. An administrator may also let others do so. Neither sees other people's studies. */
export type InstallationRole = 'administrator' | 'creator';
export type StudyStatus = 'draft' | 'open' | 'paused' | 'closed' | 'archived';

export interface Account {
  user_id: string;
  email: string;
  role: InstallationRole | null;
}

export interface Member {
  user_id: string;
  email: string;
  role: StudyRole | InstallationRole;
  joined_at: string;
}

export interface Invitation {
  id: string;
  role: StudyRole | InstallationRole;
  created_at: string;
  expires_at: string;
}

/** The token is stored hashed, so this is the only time that it is shown. */
export type NewInvitation = Invitation & { token: string };

export interface StudySummary {
  slug: string;
  title: string;
  status: StudyStatus;
  /** It holds simulated sessions only, and can never recruit. */
  synthetic: boolean;
  /** The caller's. */
  role: StudyRole;
  /** The latest version, or null before the first. */
  version: number | null;
  /** Whether overwriting the draft would lose text that is in no version, if only a comment. For `push` alone. */
  unpublished_changes: boolean;
  sessions: number;
  /** Completed sessions in the latest version's sample. `target` covers the same people. */
  completed: number;
  /** The sum over its waves. */
  target: number;
  created_at: string;
  updated_at: string;
}

export interface Draft {
  source: string;
  revision: number;
  saved_at: string;
  saved_by: string | null;
}

export interface LibraryFile {
  /** Such as `scenarios/travel-day.yaml` or `reference/yan-2026/decisions.csv`. */
  path: string;
  kind: 'study' | 'demo' | 'reference';
  title: string;
  content: string;
}

export interface VersionSummary {
  version: number;
  hash: string;
  /** Those who took part before it are not analysed with those who come after. */
  fresh_start: boolean;
  /** The ways in that its file asks for. */
  sources: Source[];
  log_format: number;
  published_at: string;
  published_by: string | null;
}

export interface Version extends VersionSummary {
  source: string;
  study: Study;
  /** Its preregistration, as it was worded when it was published. */
  plan_text: PlanText;
  /** How many people had consented when it was published. */
  consented_before: number;
}

export interface Published extends VersionSummary {
  /** False if the latest version has the same hash and asks for the same ways in. */
  created: boolean;
  /** Real sessions so far, since the last fresh start. */
  people_by_version: Record<number, number>;
  wave_before: Wave | null;
  wave: Wave;
  ways_in_before: Source[];
  ways_in: Source[];
}

export interface Wave {
  wave: number;
  name: string;
  /** Completed sessions wanted, shared out by ratio. */
  target: number;
  /** For every condition. A zero makes the wave not randomised. */
  ratios: Record<string, number>;
  /** Each condition's share of the target, rounded up. */
  targets: Record<string, number>;
  randomised: boolean;
  refill: boolean;
  block_size: number;
  started_at: string;
}

export interface PersonalLink {
  number: number;
  /** Goes in the link, and becomes the recruitment ID of whoever uses it. */
  key: string;
  used: boolean;
  created_at: string;
}

export interface Monitor {
  /** What a new arrival would be told. */
  availability: 'open' | 'full' | 'paused' | 'closed';
  /** Oldest first. Only the last takes new people. */
  waves: Wave[];
  /** The numbers of the waves that are not analysed with the latest version's sample. */
  waves_apart: number[];
  /** The anonymous counts from before consent. Later stages follow from `groups`. */
  flow: FlowRow[];
  /** Every session that is no test is in one group. `step` is the last that its browser reported. */
  groups: Array<{
    wave: number;
    condition: string | null;
    order: string | null;
    /** Withdrawing or being erased does not undo an earlier ending. */
    status: SessionStatus | 'withdrew_after_finishing';
    step: string | null;
    count: number;
  }>;
  /** Each wave's consents in each minute of the last hour that had any. */
  arrivals: Array<{ minute: string; wave: number; count: number }>;
  /** How many sessions are tests. */
  tests: number;
  now: string;
}

export interface SessionSummary extends SessionFacts {
  step: string | null;
  last_seen_at: string;
  event_count: number;
}

/** The log is `batches.flat()`. */
export type StoredSession = SessionSummary & { batches: LoggedEvent[][] };

export interface SessionPage {
  sessions: StoredSession[];
  /** Pass as `after` for the next page. Null on the last. */
  next: number | null;
  /** Keep the first page's cursor, and pass it as `since` on the next fetch. */
  cursor: string;
  /** False when `since` was absent or is no longer valid, so that these pages hold every session. */
  incremental: boolean;
  /** How many sessions the study has. */
  total: number;
}

export interface StaleEvent {
  epoch: number;
  received_at: string;
  event: LoggedEvent;
}

/** A session with a recruitment ID or a completion code. */
export interface RecruitRow {
  participant_id: string;
  source: Source;
  status: SessionStatus;
  /** Stays true after a later withdrawal or erasure. */
  completed: boolean;
  /** Null if there was none, or once erased. */
  recruitment_id: string | null;
  submission: string | null;
  project: string | null;
  code: string | null;
  started_at: string;
  finished_at: string | null;
  paid_at: string | null;
  excluded: boolean;
}

export interface Payment {
  bonus_cents: number;
  reward_cents: number;
  /** How many sessions are marked paid. */
  paid: number;
}

/** A recruitment ID whose erasure has been asked for, and waits for payment. */
export interface KeptId {
  participant_id: string;
  reason: 'unpaid' | 'taking_part';
  /** It is erased then, paid or not. */
  until: string;
}

export interface HeldIds {
  /** How many sessions the study has. */
  enrolled: number;
  /** How many still have a recruitment ID, and how many of those IDs are kept only for payment. */
  held: number;
  kept: number;
  /** The first 1,000. */
  kept_for: KeptId[];
}

/** Ways of seeing outcomes, which the console and commands report through `log_access`. */
export type Access = 'look' | 'export' | 'replay';

export type AuditAction =
  | Access
  | 'create'
  | 'publish'
  | 'status'
  | 'wave'
  | 'import'
  | 'invite'
  | 'join'
  | 'role'
  | 'remove'
  | 'revoke'
  | 'source'
  | 'personal_links'
  | 'test_links'
  | 'resume_link'
  | 'exclude'
  | 'include'
  | 'test'
  | 'read_ids'
  | 'payment'
  | 'withdraw'
  | 'erase'
  | 'erase_ids';

export interface AuditEntry {
  id: number;
  at: string;
  /** An e-mail address. Null for a participant, or for the holder of the secret key. */
  actor: string | null;
  action: AuditAction;
  detail: Record<string, string | number | boolean | null>;
  /** How things stood at that moment. */
  study_status: StudyStatus;
  completed: number;
}

/** At most 1,000 rows. Pass `next` as `after` until it is null. */
export interface Page<Row> {
  rows: Row[];
  next: number | null;
}
