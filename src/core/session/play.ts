import { typeOf } from '../study/questions';
import type { QuestionView, SessionView } from '../study/view/types';
import type { LoggedEvent, SessionEvent } from './events';
import { hooksOf } from './mechanisms';
import { armIn } from './periods';
import { reduce } from './reduce';
import { type Screen, screenOf } from './screen';
import { INITIAL_STATE, type SessionState } from './state';

/** What someone does on a screen: events, `'leave'`, or undefined for the plain way through (see `plainMove`). */
export type Player = (
  screen: Screen,
  state: SessionState,
) => SessionEvent | SessionEvent[] | 'leave' | undefined;

/** Makes the move of the first of them that has one. */
export const firstOf =
  (players: readonly Player[]): Player =>
  (screen, state) => {
    let move: ReturnType<Player>;
    for (const player of players) move ??= player(screen, state);
    return move;
  };

const DEVICE = { width: 1280, height: 800, touch: false, webdriver: false };
const PLAIN_MS = 3_000;
const plainAnswer = (question: QuestionView) =>
  typeOf(question).draw(question, { below: () => 0, rate: () => 0, judge: () => 'ask' });

/** Takes a session through the real reducer, and returns its log. */
export const play = (view: SessionView, player?: Player) => playOut(view, player).log;

/** The same, with the state that the log leads to. */
export function playOut(view: SessionView, player: Player = () => undefined) {
  const log: LoggedEvent[] = [];
  let state = INITIAL_STATE;
  let t = 0;
  const record = (event: SessionEvent) => {
    state = reduce(view, state, event);
    if ('ms' in event) t += event.ms;
    else if (event.type === 'resumed') t += event.hiddenMs;
    else if (event.type === 'action_reached') t += view.arm?.pace.workingMs ?? 0;
    const logged = Object.assign({}, event) as LoggedEvent;
    logged.seq = log.length + 1;
    logged.t = Math.round(t);
    log.push(logged);
  };
  record({ type: 'opened', device: DEVICE });
  for (;;) {
    const screen = screenOf(view, state);
    const move = player(screen, state) ?? plainMove(view, screen, state);
    if (move === 'leave') return { log, state };
    if (Array.isArray(move)) move.forEach(record);
    else record(move);
  }
}

/** Passes each check, asks about everything where it may, approves, and takes no offer. */
function plainMove(
  view: SessionView,
  screen: Screen,
  state: SessionState,
): SessionEvent | SessionEvent[] | 'leave' {
  const ms = PLAIN_MS;
  switch (screen.type) {
    case 'text':
      return { type: 'continued', step: screen.step.id, ms };
    case 'practice':
      return { type: 'practised', response: 'approve', ms };
    case 'question':
      return { type: 'answered', question: screen.question.key, value: plainAnswer(screen.question), ms };
    case 'grading':
      return { type: 'graded', step: screen.step.id, verdict: 'pass' };
    case 'assignment':
      return view.arm ? { type: 'assigned' } : 'leave';
    case 'act-intro':
      return { type: 'act_started', act: state.act, ms };
    case 'working':
      return { type: 'action_reached', position: screen.action.position };
    case 'prompt':
      return { type: 'decided', position: screen.action.position, response: 'approve', ms };
    case 'act-done':
      return { type: 'act_finished', act: state.act, ms };
    case 'finish':
      return { type: 'finished' };
    default:
      return (
        (view.arm &&
          hooksOf(armIn(view.arm, state))
            .map(({ plainMove }) => plainMove?.(screen, ms))
            .find(Boolean)) ||
        'leave'
      );
  }
}
