import type { ActionView } from '../../study/view/types';
import type { Timed } from '../events';
import { changed, ensure, NO_TIME, type SessionState } from '../state';
import { timeOn, withAction, withCells, withOwn } from '../transitions';
import type { Mechanism } from './mechanism';

const MARKS = ['accepted', 'objected', 'undone'] as const;
export type Mark = (typeof MARKS)[number];
/** `cascaded`: it is undone with an action that it required. */
export type Fate = Mark | 'cascaded';

/** `review` in a study file. That name already belongs to the review of narrower rules in stored logs. */
export interface Checkpoints {
  view: { every?: number };
  event:
    | { type: 'checkpoint_marked'; position: number; mark: Mark }
    | ({ type: 'checkpoint_passed' } & Timed);
  /** By position, on the checkpoint that is open. */
  state: Readonly<Record<number, Mark>>;
  screen: { type: 'checkpoint'; actions: ActionView[]; marks: Checkpoints['state'] };
}

export const isTakenBack = (fate: Fate | undefined) => fate === 'undone' || fate === 'cascaded';

/**
 * What becomes of each action, by position. Undoing one also undoes the reversible actions that required it. Those are
 * always on the same checkpoint.
 */
export function fatesOf({ actions, marks }: Checkpoints['screen']): Record<number, Fate> {
  const fates: Record<number, Fate> = {};
  for (const { position, reversible, requires = [] } of actions) {
    const mark = marks[position] ?? 'accepted';
    const falls = reversible && requires.some((need) => isTakenBack(fates[need]));
    fates[position] = !falls ? mark : mark === 'accepted' ? 'cascaded' : 'undone';
  }
  return fates;
}

function passed(state: SessionState, event: Timed, screen: Checkpoints['screen']): SessionState {
  const [fates, { ms }, count] = [fatesOf(screen), timeOn(state, event), screen.actions.length];
  // Nothing says how the time was spread over the actions, so they share it in whole milliseconds.
  const upTo = (index: number) => Math.round((ms * index) / count);
  return screen.actions.reduce(
    (next, { position }, index) =>
      withCells(withAction(next, position, { executed: !isTakenBack(fates[position]) }), position, {
        at_checkpoint: fates[position],
        checkpoint_ms: upTo(index + 1) - upTo(index),
      }),
    withOwn(changed(state, { clock: NO_TIME }), { checkpoints: {} }),
  );
}

export const checkpoints: Mechanism<Checkpoints['view']> = ({ every = Number.POSITIVE_INFINITY }, arm) => ({
  screen(state, beneath) {
    if (beneath.type !== 'working' && beneath.type !== 'act-done') return undefined;
    const unseen = state.actions.filter(
      ({ position, executed }) =>
        executed && arm.actions[position - 1]?.act === state.act && !state.cells[position]?.at_checkpoint,
    );
    // An exception is listed at a checkpoint, but does not trigger one: the person has only just let it through.
    const ran = unseen.filter(({ route }) => route !== 'block').length;
    if (ran < (beneath.type === 'working' ? every : 1)) return undefined;
    const actions = unseen.map(({ position }) => arm.actions[position - 1] as ActionView);
    return { type: 'checkpoint', actions, marks: state.own.checkpoints ?? {} };
  },
  reduce(state, event, screen) {
    if (screen.type !== 'checkpoint') return undefined;
    if (event.type === 'checkpoint_passed') return passed(state, event, screen);
    if (event.type !== 'checkpoint_marked') return undefined;
    const action = screen.actions.find(({ position }) => position === event.position);
    ensure(action, 'that action is not at the checkpoint');
    ensure(MARKS.includes(event.mark), 'the mark is unknown');
    ensure(event.mark !== 'undone' || action.reversible, 'that action cannot be undone');
    return withOwn(state, { checkpoints: { ...screen.marks, [action.position]: event.mark } });
  },
  plainMove: ({ type }, ms) => type === 'checkpoint' && { type: 'checkpoint_passed', ms },
});
