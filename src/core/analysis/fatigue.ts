import { sumOf } from '../collections';
import { noTest, type Test } from '../stats/estimate';
import { slopeWithin } from '../stats/slope-within';
import { indexAt } from '../stats/vectors';
import type { Levels } from '../study/design/levels';
import { isPrompt } from './decisions';
import { isAt } from './layout';
import { FATIGUE_MEASURES, MEASURES } from './measures';
import { type Person, periodsOf } from './people';

/** The slope is given over this many actions. */
const STEP = 10;

export const NOT_IDENTIFIED =
  'Each action that was asked about came at the same position for everyone, so position cannot be told apart from the action. That takes a shuffled day, or a second order.';

/**
 * Everyone's prompts, as rows for `slopeWithin`. Only people who met the same action in the same cells are compared, so
 * that their positions differ by nothing but their order or their shuffle.
 */
export function promptsOf(people: readonly Person[]) {
  const periods = periodsOf(people);
  const most = sumOf(periods, ({ decisions }) => decisions.length);
  const [strata, clusters, periodOf] = [new Int32Array(most), new Int32Array(most), new Int32Array(most)];
  const positions = new Float64Array(most);
  const measured = FATIGUE_MEASURES.map((id) => ({
    id,
    of: MEASURES[id].ofPrompt,
    values: new Float64Array(most),
  }));
  const scripts = new Map<string, Map<string, number>>();
  let [prompts, strataCount, period] = [0, 0, 0];
  for (const [person, { row, periods: own }] of people.entries()) {
    const script = `${row.condition} ${Object.values(row.factors)}`;
    const actions = scripts.get(script) ?? new Map<string, number>();
    scripts.set(script, actions);
    for (const { decisions } of own) {
      for (const decision of decisions) {
        if (!isPrompt(decision)) continue;
        if (!actions.has(decision.action_id)) actions.set(decision.action_id, strataCount++);
        strata[prompts] = actions.get(decision.action_id) ?? 0;
        clusters[prompts] = person;
        periodOf[prompts] = period;
        positions[prompts] = decision.position / STEP;
        for (const { of, values } of measured) values[prompts] = of?.(decision) ?? Number.NaN;
        prompts++;
      }
      period++;
    }
  }
  return {
    periods,
    periodOf,
    positions: positions.subarray(0, prompts),
    byStratum: { of: strata.subarray(0, prompts), count: strataCount },
    byPerson: { of: clusters.subarray(0, prompts), count: people.length },
    /** NaN for a prompt that does not count. */
    valuesOf(outcome: string, when: Levels) {
      const isHere = periods.map(({ row }) => isAt(row, when));
      const values =
        measured.find(({ id }) => id === outcome)?.values.slice(0, prompts) ?? new Float64Array();
      for (let row = 0; row < values.length; row++)
        if (!isHere[indexAt(periodOf, row)]) values[row] = Number.NaN;
      return values;
    },
  };
}

/** Returns how a measure on prompts changes with their position. */
export function fatigueOf(people: readonly Person[]) {
  const { positions, byStratum, byPerson, valuesOf } = promptsOf(people);
  return (outcome: string, when: Levels): Test & { size: number | null; n: number } => {
    const { test, clusters: n, sd } = slopeWithin(positions, valuesOf(outcome, when), byStratum, byPerson);
    if (test === null)
      return {
        ...noTest(n > 1 ? NOT_IDENTIFIED : 'Fewer than two people had such a prompt.'),
        size: null,
        n,
      };
    return { ...test, size: test.reason === null ? test.estimate / sd : null, n };
  };
}
