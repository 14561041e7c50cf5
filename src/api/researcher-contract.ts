import type { SessionRecord } from '../core/session/record';
import type { Publication } from '../core/study/publish';
import type { Source } from '../core/study/view/manifest';
import type { FlowRow } from '../core/tables/rows';
import type {
  Access,
  Account,
  AuditAction,
  AuditEntry,
  Draft,
  HeldIds,
  InstallationRole,
  Invitation,
  LibraryFile,
  Member,
  Monitor,
  NewInvitation,
  Page,
  Payment,
  PersonalLink,
  Published,
  RecruitRow,
  SessionPage,
  StaleEvent,
  StoredSession,
  StudyRole,
  StudyStatus,
  StudySummary,
  Version,
  VersionSummary,
  Wave,
} from './researcher-types';

export type * from './researcher-types';

/** What `schema_version` returns once every migration has run. */
export const SCHEMA_VERSION = 2;

type None = Record<string, never>;
type OfStudy = { slug: string };
type OfSession = OfStudy & { participant_id: string };
/** A null slug means the installation itself, which administrators manage. */
type OfTeam = { slug: string | null };

/** What the caller last saw. Fails with `stale-wave` if either has changed. */
type SeenWave = { current_wave?: number; current_target?: number };

/** Anyone may call these, signed in or not. */
interface PublicFunctions {
  schema_version(args: None): number;
  /** Takes a throwaway study from consent to completion code, then rolls it all back. */
  round_trip(args: None): { events: number; ending: string };
  /** Null when the link is unknown, used or expired. */
  peek_invitation(args: { token: string }): { role: Invitation['role']; title: string | null } | null;
}

/** Any signed-in account. By itself an account has no rights. */
interface AccountFunctions {
  get_account(args: None): Account;
  /** An administrator's invitation also gives them every study that has no owner. It never lowers a role. */
  redeem_invitation(args: { token: string }): { role: Invitation['role']; slug: string | null };
  list_studies(args: None): StudySummary[];
  /** For anyone who has a role, in the installation or in a study. */
  list_library(args: None): Array<Omit<LibraryFile, 'content'>>;
  get_library_file(args: { path: string }): LibraryFile;
  /** For administrators and creators. `slug` is the file's `id`. Fails with `slug-taken`. */
  create_study(args: OfStudy & { title: string; source: string; synthetic?: boolean }): StudySummary;
}

/** A study that the caller is no member of is a 404; too low a role is a 403. */
interface ViewerFunctions {
  get_study(args: OfStudy): StudySummary;
  get_draft(args: OfStudy): Draft;
  /** Oldest first. */
  list_versions(args: OfStudy): VersionSummary[];
  get_version(args: OfStudy & { version: number }): Version;
  /** The SHA-256 of every image that the study holds. */
  list_images(args: OfStudy): string[];
  /** `data` is base64. Null if the study has no such image. */
  get_image(args: OfStudy & { hash: string }): { type: string; data: string } | null;
  list_waves(args: OfStudy): Wave[];
  /** The ways in that are on. */
  list_sources(args: OfStudy): Source[];
  list_members(args: OfTeam): Member[];
  get_monitor(args: OfStudy): Monitor;
  /** The anonymous counts from before consent, which `tabulate` takes. */
  get_flow(args: OfStudy): FlowRow[];
  /** Use `fetchRecords` or `fetchSummaries`, which page and check the counts. */
  read_sessions(args: OfStudy & { since?: string; after?: number; logs?: boolean }): SessionPage;
  get_session(args: OfSession): StoredSession & { stale: StaleEvent[] };
  list_stale_events(args: OfStudy & { after?: number }): Page<StaleEvent & { participant_id: string }>;
  log_access(args: OfStudy & { action: Access; detail?: AuditEntry['detail'] }): null;
  /** Newest first. */
  list_audit(args: OfStudy & { actions?: AuditAction[]; after?: number }): Page<AuditEntry>;
}

interface EditorFunctions {
  /** `revision` is the one that was edited. Fails with `stale-draft` if someone has saved since. */
  save_draft(args: OfStudy & { source: string; revision: number }): Omit<Draft, 'source'>;
  /** `data` is base64. Gives its SHA-256, which a draft lists under `images`. */
  put_image(args: OfStudy & { type: string; data: string }): string;
  /**
   * Freezes a version, and leaves the draft alone. Use `publishVersion`, which works out `apart_from`: the versions of
   * another design. Fails with `stale-version` unless `latest` is the latest, and with `stale-draft` unless the draft
   * is at `revision`. With `rehearse`, nothing is kept.
   */
  publish_version(
    args: OfStudy & {
      publication: Publication;
      latest?: number;
      revision?: number;
      apart_from?: number[];
      fresh_start?: boolean;
      rehearse?: boolean;
    },
  ): Published;
  /** People who have consented can finish in any status. Fails with `stale` if it is no longer `was`. */
  set_status(args: OfStudy & { status: Exclude<StudyStatus, 'draft'>; was?: StudyStatus }): StudySummary;
  /** Starts a wave in place of the current one. A condition left out of `ratios` gets zero. */
  start_wave(
    args: OfStudy & {
      name: string;
      target: number;
      ratios: Record<string, number>;
      refill?: boolean;
    } & SeenWave,
  ): Wave;
  /** Changes the current wave's target. */
  set_target(args: OfStudy & { target: number } & SeenWave): Wave;
  /** Takes effect at once, and lasts until a version changes `recruitment.sources`. */
  switch_source(args: OfStudy & { source: Source; enabled: boolean }): Source[];
  /** A link that draws its condition at random, then one for each condition of the latest version. */
  list_test_links(args: OfStudy): Array<{ condition: string | null; key: string }>;
  /** The old links start no more sessions. This also happens whenever someone stops being an editor. */
  replace_test_links(args: OfStudy): null;
  /** A test holds no place and is not analysed. One that came by a test link cannot be unmarked. */
  mark_test(args: OfSession & { test?: boolean }): null;
  /** Up to 1,000 at a time. */
  create_personal_links(args: OfStudy & { count: number }): PersonalLink[];
  list_personal_links(args: OfStudy & { after?: number }): Page<PersonalLink>;
  exclude_session(args: OfSession & { reason: string }): null;
  include_session(args: OfSession): null;
  /** Into a synthetic study only, up to 200 at a time. A repeated `participant_id` is skipped. */
  import_sessions(args: OfStudy & { records: SessionRecord[] }): { imported: number };
}

interface OwnerFunctions {
  /** Single-use, and valid for seven days. */
  create_invitation(args: OfTeam & { role: StudyRole | InstallationRole }): NewInvitation;
  /** Those that can still be redeemed. */
  list_invitations(args: OfTeam): Invitation[];
  /** Fails with `stale` if it has been used. */
  revoke_invitation(args: OfTeam & { id: string }): null;
  /**
   * A null role removes the member, and with a null slug from every study too. Fails with `last-owner`, or with
   * `stale` if their role is no longer `was`.
   */
  set_member_role(
    args: OfTeam & { user_id: string; role: Member['role'] | null; was?: Member['role'] },
  ): null;
  /** Only a synthetic study, or one that nobody has consented to. Fails with `stale` if changed after `updated_at`. */
  delete_study(args: OfStudy & { updated_at?: string }): null;
  /** A further participant token for that session, to pass to `resume_session`. */
  create_resume_token(args: OfSession): { token: string };
  /** Audited. */
  read_recruitment_ids(args: OfStudy & { after?: number }): Page<RecruitRow>;
  /** Audited. The pseudonyms under a recruitment ID, until that ID is erased. */
  find_participant(args: OfStudy & { recruitment_id: string }): string[];
  get_payment(args: OfStudy): Payment;
  /** Refused with `stale` if the amount is no longer `was_cents`. */
  set_payment_amount(
    args: OfStudy & { amount: 'bonus' | 'reward'; cents: number; was_cents: number },
  ): Payment;
  /**
   * Refused with `stale` if any of them is already marked so, or an amount that is given is not the study's.
   * Erases any ID that was kept only for payment. Up to 10,000 at a time.
   */
  mark_paid(
    args: OfStudy & { participant_ids: string[]; paid: boolean; bonus_cents?: number; reward_cents?: number },
  ): { changed: number };
  /** `keep_unpaid` keeps the ID of a finisher, or of someone still taking part, until they are marked paid. */
  erase_session(args: OfSession & { keep_unpaid: boolean }): { id_kept: boolean };
  /** Fails with `stale` if the study has more than `enrolled` sessions. */
  erase_recruitment_ids(args: OfStudy & { keep_unpaid: boolean; enrolled?: number }): {
    erased: number;
    kept: number;
  };
  get_held_ids(args: OfStudy): HeldIds;
  /** Erases those of these people's IDs that were kept only for payment. Up to 10,000 at a time. */
  erase_kept_ids(args: OfStudy & { participant_ids: string[] }): { erased: number };
}

/** For the secret key alone, which also acts as an administrator and as the owner of every study. */
interface ServiceFunctions {
  get_installation(args: None): {
    administrators: number;
    studies: string[];
    allows_sample_consent: boolean | null;
  };
  /** Unless it is allowed, opening a study with that text fails with `sample-consent`, and open ones are paused. */
  allow_sample_consent(args: { allowed: boolean | null }): { paused: string[] };
  /** Those that are unused, in every team. */
  revoke_invitations_by(args: { user_id: string }): { revoked: number };
  /** Erases the kept IDs whose time is up. `get_account` does so too. */
  release_lapsed_ids(args: None): null;
  /** Replaces the library. */
  seed_library(args: { files: LibraryFile[] }): null;
  /** Creates and publishes a study for the administrators, unless that slug is or ever was seeded or taken. */
  seed_study(args: { publication: Publication; open?: boolean; synthetic?: boolean }): { created: boolean };
  /** After a restore: erases again whatever `list_erasures` gave before it. */
  apply_erasures(args: { erasures: Erasure[] }): { applied: number };
  list_erasures(args: { after?: number }): Page<Erasure>;
}

interface Erasure {
  slug: string;
  participant_id: string;
  /** Null when only the recruitment ID was erased. */
  status: 'withdrawn' | 'erased' | null;
  keep_id: boolean;
}

export interface ResearcherFunctions
  extends PublicFunctions,
    AccountFunctions,
    ViewerFunctions,
    EditorFunctions,
    OwnerFunctions,
    ServiceFunctions {}

export type ArgsOf<Name extends keyof ResearcherFunctions> = Parameters<ResearcherFunctions[Name]>[0];
export type ResultOf<Name extends keyof ResearcherFunctions> = ReturnType<ResearcherFunctions[Name]>;
