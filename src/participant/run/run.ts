import { createStore } from 'zustand/vanilla';
import type { ParticipantFunctions, SessionEnd } from '../../api/participant-contract';
import type { AnswerValue, SessionEvent } from '../../core/session/events';
import { reduce } from '../../core/session/reduce';
import { screenOf } from '../../core/session/screen';
import { openView } from '../../core/session/shuffle';
import type { SessionState } from '../../core/session/state';
import type { SessionView } from '../../core/study/view/types';
import { inputTime } from '../components/input-time';
import { absence, Stopwatch } from './stopwatch';

type Reply<Name extends keyof ParticipantFunctions> = Promise<ReturnType<ParticipantFunctions[Name]>>;

export interface Given {
  value: AnswerValue;
  /** Says which answers fit, in case this one does not. */
  rule?: string;
}

/** The answers on a screen that has not been submitted. */
export interface Draft {
  given: Given[];
  pasted: boolean;
}

/** What a session needs from outside: the server when it is live, a stand-in in the preview. */
export interface Host {
  /** `at` is when it happened, by `performance.now()`, if that was not just now. */
  record(event: SessionEvent, at?: number): void;
  grade(page: string, attempt: number): Reply<'grade_page'>;
  assign(): Reply<'assign_session'>;
  finish(): Reply<'finish_session'>;
  withdraw(): Reply<'withdraw_session'>;
  /** One of the calls above was refused for good. */
  failed(error: unknown): void;
  /** Keeps the draft for the question on screen across a reload. Only a live session has it. */
  draft?: { read(): Draft | null; write(draft: Draft): void };
}

export interface RunState {
  view: SessionView;
  state: SessionState;
  outcome: SessionEnd | null;
  /** Goes up whenever the stopwatch has to start again from a new paint. */
  turn: number;
  /** Out of view, left idle, or behind a question about leaving. */
  isPaused: boolean;
  isWithdrawing: boolean;
}

type WithoutTime<Event> = Event extends { ms: number } ? Omit<Event, 'ms'> : never;
export type Move = WithoutTime<SessionEvent>;
export type Input = Pick<Event, 'timeStamp'>;

/** Any other event without a time of its own leaves the screen in place, and the stopwatch running. */
const BRINGS_A_SCREEN = new Set(['opened', 'resumed', 'graded', 'assigned', 'action_reached', 'finished']);

/** A session in progress: it times events, reduces them, and takes the steps that need the server. */
export class Run {
  /** Tells one run from the next: every page load, and every edit in a preview, makes a new one. */
  readonly id = Math.random();
  readonly store;
  readonly stopwatch = new Stopwatch();
  readonly #host: Host;
  readonly #pauses = new Set<string>();
  #pausedAt = 0;
  #isAsking = false;
  #isStopped = false;

  constructor(host: Host, start: Pick<RunState, 'view' | 'state' | 'outcome'>) {
    this.#host = host;
    this.store = createStore<RunState>(() => ({ ...start, turn: 0, isPaused: false, isWithdrawing: false }));
  }

  /** Whether the log can still grow. */
  get isOpen() {
    const { state, outcome, isWithdrawing } = this.store.getState();
    return !(this.#isStopped || outcome || isWithdrawing || state.finished);
  }

  get draft() {
    return this.isOpen ? this.#host.draft : undefined;
  }

  dispatch(event: SessionEvent, at?: number): void {
    if (!this.isOpen) return;
    const { view, state, turn } = this.store.getState();
    const next = reduce(view, state, event);
    const restarts = 'ms' in event || BRINGS_A_SCREEN.has(event.type);
    if (restarts) this.stopwatch.reset();
    this.#host.record(event, at);
    this.store.setState({ state: next, turn: restarts ? turn + 1 : turn });
    this.advance();
  }

  /** Records what a person did, timed up to the input's own timestamp. */
  move(move: Move, input: Input): void {
    // Until the next screen is painted, an input can only have been meant for the last one.
    if (!this.stopwatch.isRunning) return;
    const ms = this.stopwatch.read(inputTime(input));
    this.dispatch({ ...move, ms });
  }

  painted(at: number): void {
    if (this.#pauses.size === 0 && !this.#isStopped) this.stopwatch.start(at);
  }

  /** All the visible time on this screen so far, earlier page loads included. */
  elapsedMs(): number {
    return this.store.getState().state.clock.ms + this.stopwatch.read();
  }

  /** The session runs only while there is no reason to pause it. An idle screen is paused from an earlier moment. */
  setPaused(reason: string, applies: boolean, at = performance.now()): void {
    if (applies) this.#pauses.add(reason);
    else this.#pauses.delete(reason);
    const isPaused = this.#pauses.size > 0;
    if (isPaused === this.store.getState().isPaused) return;
    this.store.setState({ isPaused });
    if (isPaused) this.#pausedAt = at;
    this.dispatch(
      isPaused
        ? { type: 'paused', ms: this.stopwatch.read(at) }
        : { type: 'resumed', hiddenMs: absence(at - this.#pausedAt) },
      at,
    );
  }

  /** Time away that the monotonic clock slept through. */
  addAbsence(ms: number): void {
    if (ms <= 0) return;
    this.setPaused('asleep', true);
    this.#pausedAt -= ms;
    this.setPaused('asleep', false);
  }

  withdraw(): void {
    this.store.setState({ isWithdrawing: true });
    this.#host.withdraw().then(
      (outcome) => this.store.setState({ outcome, isWithdrawing: false }),
      (error) => this.#host.failed(error),
    );
  }

  stop(): void {
    this.#isStopped = true;
  }

  /** Takes the next step if it is the server's, one at a time. */
  advance(): void {
    const { view, state, outcome, isWithdrawing } = this.store.getState();
    if (this.#isAsking || this.#isStopped || outcome || isWithdrawing) return;
    const screen = screenOf(view, state);
    if (screen.type === 'finish') this.dispatch({ type: 'finished' });
    if (screen.type === 'done') this.#ask(this.#host.finish(), (reply) => this.#end(reply));
    if (screen.type === 'grading' || screen.type === 'failed') {
      this.#ask(this.#host.grade(screen.step.id, state.attempt), (reply) => {
        const graded = { type: 'graded', step: screen.step.id, verdict: reply.verdict } as const;
        if (screen.type === 'grading') this.dispatch(graded);
        this.#end(reply.outcome);
      });
    }
    if (screen.type === 'assignment') {
      this.#ask(this.#host.assign(), (reply) => {
        if (!reply.arm) return this.#end(reply.outcome);
        this.store.setState({ view: openView(view.common, reply.arm, view.seed) });
        this.dispatch({ type: 'assigned' });
      });
    }
  }

  #end(outcome: SessionEnd | null): void {
    if (outcome) this.store.setState({ outcome });
  }

  #ask<Answer>(asked: Promise<Answer>, take: (answer: Answer) => void): void {
    this.#isAsking = true;
    const isWanted = () => !this.store.getState().isWithdrawing && !this.store.getState().outcome;
    asked
      .then((answer) => {
        if (isWanted()) take(answer);
        this.#isAsking = false;
        this.advance();
      })
      .catch((error) => isWanted() && this.#host.failed(error));
  }
}
