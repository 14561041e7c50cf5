import { memoised, sumOf } from '../collections';
import { noTest, type Test } from '../stats/estimate';
import { slopeWithin } from '../stats/slope-within';
import { indexAt, itemAt, vectorOf } from '../stats/vectors';
import type { Levels } from '../study/design/levels';
import type { Decision } from '../tables/shared-rows';
import { isPrompt } from './decisions';
import { isAt } from './layout';
import { isMeasure, MEASURES } from './measures';
import { type Person, periodsOf } from './people';

/** The slope is given over this many actions. */
const STEP = 10;

const NOT_IDENTIFIED =
  'Each action that was asked about came at the same position for everyone, so position cannot be told apart from the action. That takes a shuffled day, or a second order.';

/**
 * Everyone's prompts, as rows for `slopeWithin`. Only people who met the same action in the same cells are compared, so
 * that their positions differ by nothing but their order or their shuffle.
 */
export function promptsOf(people: readonly Person[]) {
  const periods = periodsOf(people);
  const prompts = new Array<Decision>(sumOf(periods, ({ point }) => point.prompts));
  const byPrompt = () => new Int32Array(prompts.length);
  const [strata, clusters, periodOf] = [byPrompt(), byPrompt(), byPrompt()];
  const actionsIn = memoised((_script: string) => new Map<string, number>());
  let [count, strataCount, period] = [0, 0, 0];
  for (const [person, { row, periods: own }] of people.entries()) {
    const actions = actionsIn(`${row.condition} ${Object.values(row.factors)}`);
    for (const { decisions } of own) {
      for (const decision of decisions) {
        if (!isPrompt(decision)) continue;
        if (!actions.has(decision.action_id)) actions.set(decision.action_id, strataCount++);
        strata[count] = actions.get(decision.action_id) ?? 0;
        clusters[count] = person;
        periodOf[count] = period;
        prompts[count++] = decision;
      }
      period++;
    }
  }
  return {
    periods,
    periodOf,
    positions: vectorOf(count, (row) => itemAt(prompts, row).position / STEP),
    byStratum: { of: strata, count: strataCount },
    byPerson: { of: clusters, count: people.length },
    /** NaN for a prompt that does not count. */
    valuesOf(outcome: string, when: Levels, values = new Float64Array(count)) {
      const isHere = periods.map(({ row }) => isAt(row, when));
      const ofPrompt = isMeasure(outcome) ? MEASURES[outcome].ofPrompt : undefined;
      for (let row = 0; row < count; row++)
        values[row] =
          (isHere[indexAt(periodOf, row)] ? ofPrompt?.(itemAt(prompts, row)) : null) ?? Number.NaN;
      return values;
    },
  };
}

/** Returns how a measure on prompts changes with their position. */
export function fatigueOf(people: readonly Person[]) {
  const { positions, byStratum, byPerson, valuesOf } = promptsOf(people);
  const values = new Float64Array(positions.length);
  return (outcome: string, when: Levels): Test & { size: number | null; n: number } => {
    const {
      test,
      clusters: n,
      sd,
    } = slopeWithin(positions, valuesOf(outcome, when, values), byStratum, byPerson);
    if (test === null)
      return {
        ...noTest(n > 1 ? NOT_IDENTIFIED : 'Fewer than two people had such a prompt.'),
        size: null,
        n,
      };
    return { ...test, size: test.reason === null ? test.estimate / sd : null, n };
  };
}
