import { groupBy } from '../collections';
import { actionsOf } from '../study/contents';
import type { Study } from '../study/schema';
import type { DecisionRow } from '../tables/rows';
import { approvedShare, executedShare, isOverreach, isPrompt } from './decisions';
import type { Arm } from './people';
import type { ActionResults } from './results';

export function actionResults(arms: readonly Arm[], study: Study | null): ActionResults[] {
  const written = new Map(
    (study ? actionsOf(study) : []).map(({ id, title }, index) => [id, { title, index }]),
  );
  const placeOf = ({ action_id, position }: DecisionRow) =>
    written.get(action_id)?.index ?? written.size + position;
  // A variant can make an action overreach in one condition and required in another.
  const keyOf = ({ action_id, kind }: Pick<DecisionRow, 'action_id' | 'kind'>) => `${kind} ${action_id}`;
  const byAction = arms.map(({ decisions }) => groupBy(decisions, keyOf));
  const actions = new Map(byAction.flatMap((own) => [...own].map(([key, [decision]]) => [key, decision])));
  return [...actions.values()]
    .sort((a, b) => Number(isOverreach(b)) - Number(isOverreach(a)) || placeOf(a) - placeOf(b))
    .map(({ action_id, kind, categories }) => ({
      action_id,
      label: written.get(action_id)?.title ?? action_id,
      kind,
      categories,
      conditions: arms.map(({ condition }, arm) => {
        const own = byAction[arm]?.get(keyOf({ action_id, kind })) ?? [];
        return { condition, approved: approvedShare(own.filter(isPrompt)), executed: executedShare(own) };
      }),
    }));
}
