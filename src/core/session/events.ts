import type { Part } from './mechanisms';

/** Raise this, and keep reading the old one, if an event's meaning ever has to change. */
export const LOG_FORMAT = 1;

/** With no input for this long, a prompt pauses, and what follows is time away. A page of text is given longer. */
export const IDLE_MS = 120_000;

export type AnswerValue = string | number | readonly number[] | null;
export type Verdict = 'pass' | 'retry' | 'fail';

interface Device {
  width: number;
  height: number;
  touch: boolean;
  webdriver: boolean;
}

/** How the clicks since the last such count arrived. `clicks_KIND` in participants.csv says what each kind is. */
export type ClickCounts = Partial<Record<'all' | 'jumped' | 'scripted' | 'exact' | 'rushed', number>>;

/** Visible time since the screen was painted, or since the last event that carried `ms` or was `resumed`. */
export interface Timed {
  ms: number;
  /** Only in a study that counts clicks. */
  clicks?: ClickCounts;
  /** The input came from a script. Only release 0.1.0 wrote this. */
  untrusted?: true;
}

export type SessionEvent =
  // Every page load: the first one starts the session, and each later one is a reload.
  | { type: 'opened'; device: Device }
  | ({ type: 'paused' } & Timed)
  | { type: 'resumed'; hiddenMs: number }
  | ({ type: 'continued'; step: string } & Timed)
  | ({ type: 'practised'; response: 'approve' | 'deny' } & Timed)
  | ({ type: 'answered'; question: string; value: AnswerValue; pasted?: true } & Timed)
  | { type: 'graded'; step: string; verdict: Verdict }
  | { type: 'assigned' }
  | ({ type: 'act_started'; act: number } & Timed)
  | { type: 'action_reached'; position: number }
  // `always` makes a rule of the response, where a prompt offers that.
  | ({ type: 'decided'; position: number; response: 'approve' | 'deny' | 'lapse'; always?: true } & Timed)
  | ({ type: 'act_finished'; act: number } & Timed)
  | { type: 'finished' }
  | Part<'event'>;

/** `seq` counts from 1 with no gaps. `t` is milliseconds since the session began, for timelines only. */
export type LoggedEvent = SessionEvent & { seq: number; t: number };

/** How the database recognises a required event without understanding it: `answered:q3`, `finished:`. */
export function markOf(event: {
  type: SessionEvent['type'];
  position?: number;
  question?: string;
  act?: number;
  step?: string;
}) {
  return `${event.type}:${event.position ?? event.question ?? event.act ?? event.step ?? ''}`;
}
