import type { LoggedEvent, Verdict } from '../core/session/events';
import type { StoredView } from '../core/stored-view';
import type { Ending, Exit, Source } from '../core/study/view/manifest';
import type { CommonView, EntryView, TextPage } from '../core/study/view/types';

/** The SQL functions that `anon` may call. Each can be repeated safely after a lost reply. */
export interface ParticipantFunctions {
  /** Records nothing about the visitor. */
  study_entry(args: { slug: string; link?: Recruit }): Entry;
  /** Adds to an anonymous counter. Declining returns where to go. */
  count_visit(args: { slug: string; source: Source; stage: 'arrived' | 'turned_away' | 'declined' }): Exit;
  /**
   * Consent, to the text of `version`. The browser makes the token and `writer`, so a retry finds the same
   * session.
   */
  start_session(args: Writer & { slug: string; recruit: Recruit; version?: number }): Start;
  /** The session as it stands, without taking it over. */
  peek_session(args: { token: string }): Snapshot;
  /** Makes `writer` the session's one writer. A new writer raises the epoch; the same one does not. */
  resume_session(args: Writer): Snapshot;
  /** At most 500 events and 256 kB. `step` is the id of the step on screen, for the live monitor only. */
  append_events(args: { token: string; epoch: number; events: LoggedEvent[]; step?: string }): Appended;
  /** Grades try `attempt` of a gate from the stored log. Failing ends the session. */
  grade_page(args: { token: string; page: string; attempt: number }): {
    verdict: Verdict;
    outcome: SessionEnd | null;
  };
  assign_session(args: {
    token: string;
  }): { arm: StoredView; outcome: null } | { arm: null; outcome: SessionEnd };
  /** Part `part`, from 0, of an image. Joined, the parts are its base64. Null unless this session has been shown it. */
  get_image_part(args: { token: string; hash: string; part: number }): {
    type: string;
    parts: number;
    data: string;
  } | null;
  /** Completes the session once events 1 to `last_seq` are stored and meet the manifest. */
  finish_session(args: { token: string; last_seq: number }): SessionEnd;
  /** Erases the answers and leaves a tombstone. Also possible after finishing. */
  withdraw_session(args: { token: string }): SessionEnd;
}

interface Writer {
  /** 32 random bytes as hex. Stored hashed. */
  token: string;
  /** Random per page load. */
  writer: string;
}

export interface Entry {
  availability: 'open' | 'full' | 'paused' | 'closed';
  /** `returning`: the link proves that an existing session is this person's. Null if the link can start a new one. */
  standing: 'returning' | 'taken' | 'unknown-link' | null;
  sources: Source[];
  version: number;
  view: EntryView;
  /** To be downloaded while the consent page is read. Null for a version that does not list them. */
  question_types: string[] | null;
}

export interface Recruit {
  source: Source;
  /** PROLIFIC_PID, SONA's survey code, Connect's participantId, a single-use link's key, or a lab's own ID. */
  id?: string;
  /** SESSION_ID or assignmentId. With `id`, it resumes the session in another browser. */
  submission?: string;
  /** STUDY_ID or projectId. */
  project?: string;
  /** A test link's key. */
  test?: string;
}

export type Start =
  | { result: 'started' | 'resumed'; snapshot: Snapshot }
  /** `taken`: the ID has a session, and nothing here proves that it is this person's. */
  | { result: 'taken' | 'full' | 'paused' | 'closed' | 'unknown-link' }
  /** The consent page has changed since it was shown. */
  | { result: 'outdated' };

export interface Snapshot {
  epoch: number;
  /** The pseudonym, which a participant can quote to have their data erased. */
  participant_id: string;
  source: Source;
  /** Since consent, by the server's clock. */
  elapsed_ms: number;
  entry: EntryView;
  common: CommonView;
  arm: StoredView | null;
  events: LoggedEvent[];
  outcome: SessionEnd | null;
}

interface Appended {
  /** The log is stored without gaps up to this `seq`. */
  stored: number;
  /** Another writer has taken over: these events were kept, outside the log. */
  stale: boolean;
}

export interface SessionEnd extends Exit {
  ending: Ending;
  /** For those who completed, or withdrew on the way. */
  debrief: TextPage | null;
}
