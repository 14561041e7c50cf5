import type { Rule } from '../../permissions/types';
import type { ArmView } from '../../study/view/types';
import type { SessionEvent, Timed } from '../events';
import { changed, ensure, type RuleChange, type SessionState } from '../state';
import { nextStep, withRuleChanges, withSetupTime } from '../transitions';
import type { Mechanism } from './mechanism';

export interface Rules {
  view: {
    /** The categories to set, with `other` last where the participant chooses it. */
    categories: string[];
    fixed: Record<string, Rule>;
    options: Rule[];
    preselect?: Rule;
    maxAsks?: number;
    preview: boolean;
  };
  // Arrow keys select each option that they pass, so an `arrowed` rule may not be the person's final choice.
  event:
    | { type: 'rule_set'; category: string; rule: Rule; arrowed?: true }
    | ({ type: 'rules_confirmed' } & Timed);
  step: 'rules';
}

/** Why these rules cannot be confirmed yet, if they cannot. */
export function rulesProblem({ mechanisms }: ArmView, rules: SessionState['rules']) {
  if (!mechanisms.rules) return null;
  const chosen = mechanisms.rules.categories.map((category) => rules[category]);
  if (chosen.includes(undefined)) return 'incomplete';
  const asks = chosen.filter((rule) => rule === 'ask').length;
  return asks > (mechanisms.rules.maxAsks ?? Number.POSITIVE_INFINITY) ? 'too-many-asks' : null;
}

/** Sets every category to one rule, as far as it is on offer and under the cap. */
export function settingAll(
  { categories, options, maxAsks = categories.length }: Rules['view'],
  wanted: Rule,
) {
  const settled = options.find((rule) => rule !== 'ask') ?? wanted;
  return categories.map((category, index): SessionEvent => {
    const isOpen = options.includes(wanted) && (wanted !== 'ask' || index < maxAsks);
    return { type: 'rule_set', category, rule: isOpen ? wanted : settled };
  });
}

/** Arrowing through a category's options is one change, to where it stops, and none if that is where it began. */
function withArrowed(state: SessionState, category: string, rule: Rule, preselect?: Rule): SessionState {
  const position = state.actions.length;
  const last = state.ruleChanges.at(-1);
  const wasPassed = last?.arrowed && last.category === category && last.position === position;
  const earlier = wasPassed ? state.ruleChanges.slice(0, -1) : state.ruleChanges;
  const began =
    earlier.findLast((made) => made.change === 'set' && made.category === category)?.rule ?? preselect;
  const change: RuleChange = { change: 'set', category, rule, position, arrowed: true };
  return changed(state, { ruleChanges: rule === began ? earlier : [...earlier, change] });
}

export const rules: Mechanism<Rules['view']> = (own, arm) => {
  const { categories, options, preselect, fixed } = own;
  return {
    start: preselect && { rules: Object.fromEntries(categories.map((category) => [category, preselect])) },
    // This runs for every action of every replay, and spreading two objects is several times slower.
    policy: (state) => ({ rules: Object.assign({}, state.rules, fixed) }),
    reduce(state, event, screen) {
      if (event.type === 'rule_set' && (screen.type === 'rules' || screen.type === 'review')) {
        const { category, rule } = event;
        ensure(categories.includes(category) && options.includes(rule), 'that rule was not on offer');
        const set = changed(state, { rules: { ...state.rules, [category]: rule } });
        return event.arrowed
          ? withArrowed(set, category, rule, preselect)
          : withRuleChanges(set, 'set', [{ category, rule }]);
      }
      if (event.type !== 'rules_confirmed' || screen.type !== 'rules') return undefined;
      ensure(!rulesProblem(arm, state.rules), 'the rules could not be confirmed');
      const confirmed = Object.entries(state.rules).map(([category, rule]) => ({ category, rule }));
      return nextStep(withRuleChanges(withSetupTime(state, event), 'confirmed', confirmed));
    },
    plainMove: ({ type }, ms) =>
      type === 'rules' && [...settingAll(own, 'ask'), { type: 'rules_confirmed', ms }],
  };
};
