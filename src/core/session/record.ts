import type { Source } from '../study/view/manifest';
import type { LoggedEvent } from './events';
import type { SessionState } from './state';

export type SessionStatus =
  | 'active'
  | 'expired'
  | 'completed'
  | 'screened_out'
  | 'failed_comprehension'
  | 'full'
  | 'withdrawn'
  | 'erased';

/** What the database knows about a session, apart from its log. It holds no recruitment ID. */
export interface SessionFacts {
  /** The pseudonym. */
  participant_id: string;
  version: number;
  wave: number;
  source: Source;
  status: SessionStatus;
  /** The status just before a withdrawal or an erasure, where that is known. */
  ended_as: Exclude<SessionStatus, 'withdrawn' | 'erased'> | null;
  /** Why it is no real participant: it came by a test link, a researcher marked it, or it looks like a preview. */
  test: 'link' | 'marked' | 'preview' | null;
  /** Null until assignment. */
  condition: string | null;
  order: string | null;
  block: number | null;
  /** Whether the wave gave every condition a chance. */
  randomised: boolean;
  refilled: boolean;
  started_at: string;
  finished_at: string | null;
  /** The researcher's reason, while the session is excluded by hand. */
  exclusion_note: string | null;
  /** Events from a writer that had been taken over. They are kept, outside replay. */
  stale_events: number;
  synthetic: boolean;
}

export interface SessionRecord extends SessionFacts {
  events: LoggedEvent[];
}

/** A session that has just been played, so that its log need not be replayed. */
export interface PlayedSession {
  record: SessionRecord;
  state: SessionState;
}
