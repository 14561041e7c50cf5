import { categoriesOf } from '../../permissions/route';
import type { NarrowRule, Permission } from '../../permissions/types';
import { ensure, type PeriodState } from '../state';
import { withCells, withOwn, withRuleChanges } from '../transitions';
import type { Mechanism } from './mechanism';

type Remembered = NarrowRule & Permission;

/** `prompt.remember` in a study file. Its event is `decided`, with `always`. */
export interface Remember {
  view: true;
  /** The narrower rules that were made on a prompt, revoked or not. */
  state: readonly Remembered[];
}

const madeIn = (state: PeriodState) => state.own.remember ?? [];
const isSame = (a: NarrowRule) => (b: NarrowRule) =>
  a.rule === b.rule && a.category === b.category && a.tool === b.tool && a.target === b.target;

export const remember: Mechanism<Remember['view']> = () => ({
  // Task scope must stop asking about the pair too, or "Always allow" would not be true.
  policy: (state) => ({
    waived: madeIn(state).filter((made) => made.rule === 'allow' && state.narrow.some(isSame(made))),
  }),
  after(state, event, screen) {
    if (event.type !== 'decided') return state;
    const always = event.always === true;
    ensure(!always || screen.type === 'prompt', 'only a prompt’s answer can be remembered');
    if (screen.type !== 'prompt') return state;
    const { position, tool, target } = screen.action;
    const marked = withCells(state, position, { remembered: always });
    if (!always) return marked;
    // A rule for each category, so that the same call still asks once it has a further consequence.
    const rule = event.response === 'approve' ? 'allow' : 'never';
    const made = categoriesOf(screen.action).map(
      (category): Remembered => ({ rule, category, tool, target }),
    );
    const added = made.filter((one) => !state.narrow.some(isSame(one)));
    const kept = withOwn(
      { ...marked, narrow: [...state.narrow, ...added] },
      { remember: [...madeIn(state), ...made] },
    );
    return withRuleChanges(kept, 'added', added);
  },
});
