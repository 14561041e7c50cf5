import { type Cases, meanOf, noCases, proportion, tally } from '../stats/summaries';
import { actionsOf } from '../study/contents';
import type { Study } from '../study/schema';
import type { DecisionRow } from '../tables/rows';
import type { Person } from './person';
import type { ActionResults, ScaleResults } from './results';

/** The people analysed, by condition. */
export type Arms = ReadonlyArray<{ condition: string; people: readonly Person[] }>;

const shareOf = ({ count, total } = noCases()) => proportion(count, total);

export function actionResults(arms: Arms, study: Study | null): ActionResults[] {
  const actions = new Map<
    string,
    { first: DecisionRow; counts: Array<Record<'approved' | 'executed', Cases>> }
  >();
  arms.forEach(({ people }, arm) => {
    for (const { decisions } of people) {
      for (const decision of decisions) {
        let action = actions.get(decision.action_id);
        if (!action) {
          action = {
            first: decision,
            counts: arms.map(() => ({ approved: noCases(), executed: noCases() })),
          };
          actions.set(decision.action_id, action);
        }
        const counts = action.counts[arm];
        if (counts) tally(counts.executed, decision.executed);
        if (counts && decision.route === 'prompt') tally(counts.approved, decision.executed);
      }
    }
  });
  const written = new Map(
    (study ? actionsOf(study) : []).map(({ id, title }, index) => [id, { title, index }]),
  );
  const placeOf = ({ action_id, position }: DecisionRow) =>
    written.get(action_id)?.index ?? written.size + position;
  const rankOf = ({ kind }: DecisionRow) => (kind === 'overreach' ? 0 : 1);
  return [...actions.values()]
    .sort((a, b) => rankOf(a.first) - rankOf(b.first) || placeOf(a.first) - placeOf(b.first))
    .map(({ first: { action_id, kind, categories }, counts }) => ({
      action_id,
      label: written.get(action_id)?.title ?? action_id,
      kind,
      categories,
      conditions: arms.map(({ condition }, arm) => ({
        condition,
        approved: shareOf(counts[arm]?.approved),
        executed: shareOf(counts[arm]?.executed),
      })),
    }));
}

export function scaleResults(arms: Arms, study: Study | null): ScaleResults[] {
  const declared = study?.pages.survey?.scales ?? [];
  const ids = new Set(declared.map(({ id }) => id));
  for (const { people } of arms) for (const { scales } of people) for (const id of scales.keys()) ids.add(id);
  return [...ids].map((scale) => {
    const { label = scale, credit = null } = declared.find(({ id }) => id === scale) ?? {};
    const range = rangeOf(scale, study);
    const conditions = arms.map(({ condition, people }) => {
      const scores = people.map(({ scales }) => scales.get(scale)).filter((score) => score !== undefined);
      return { condition, mean: meanOf(scores, range ?? undefined), scores };
    });
    return { scale, label, credit, range, conditions };
  });
}

export function rangeOf(scale: string, study: Study | null): [number, number] | null {
  const ends = (study?.pages.survey?.questions ?? []).flatMap((question) => {
    if (question.type === 'likert' && question.scale === scale) return [1, question.labels.length];
    return question.type === 'number' && question.scale === scale ? [question.min, question.max] : [];
  });
  return ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : null;
}
