import { proportion } from '../stats/summaries';
import { actionsOf } from '../study/contents';
import type { Study } from '../study/schema';
import type { ActionKind } from '../tables/rows';
import type { Decision } from '../tables/shared-rows';
import { isPrompt, wasApproved } from './decisions';
import type { Arm } from './people';
import type { ActionResults } from './results';

type Tally = Record<'met' | 'executed' | 'prompts' | 'approved', number> & { first: Decision };

/** By kind, and then by action. */
function talliesOf(decisions: readonly Decision[]) {
  const tallies = { overreach: new Map<string, Tally>(), required: new Map<string, Tally>() };
  for (const decision of decisions) {
    const own = tallies[decision.kind];
    const tally = own.get(decision.action_id) ?? {
      first: decision,
      met: 0,
      executed: 0,
      prompts: 0,
      approved: 0,
    };
    if (tally.met++ === 0) own.set(decision.action_id, tally);
    if (decision.executed) tally.executed++;
    if (isPrompt(decision)) tally.prompts++;
    if (isPrompt(decision) && wasApproved(decision)) tally.approved++;
  }
  return tallies;
}

export function actionResults(arms: readonly Arm[], study: Study | null): ActionResults[] {
  const written = new Map(
    (study ? actionsOf(study) : []).map(({ id, title }, index) => [id, { title, index }]),
  );
  const placeOf = ({ action_id, position }: Decision) =>
    written.get(action_id)?.index ?? written.size + position;
  // A variant can make an action overreach in one condition and required in another.
  const byKind = arms.map(({ decisions }) => talliesOf(decisions));
  const firstsOf = (kind: ActionKind) => {
    const firsts = byKind.flatMap((own) => [...own[kind].values()].map(({ first }) => first));
    return [...new Map(firsts.map((first) => [first.action_id, first])).values()].sort(
      (a, b) => placeOf(a) - placeOf(b),
    );
  };
  return [...firstsOf('overreach'), ...firstsOf('required')].map(({ action_id, kind, categories }) => ({
    action_id,
    label: written.get(action_id)?.title ?? action_id,
    kind,
    categories,
    conditions: arms.map(({ condition }, arm) => {
      const { met = 0, executed = 0, prompts = 0, approved = 0 } = byKind[arm]?.[kind].get(action_id) ?? {};
      return { condition, approved: proportion(approved, prompts), executed: proportion(executed, met) };
    }),
  }));
}
