import { promptsOf } from '../../analysis/fatigue';
import { isAt } from '../../analysis/layout';
import { POSITION } from '../../analysis/measures';
import { zScore } from '../../stats/distributions';
import { noTest, type Test } from '../../stats/estimate';
import { sumBy } from '../../stats/grouping';
import { slopeWithin } from '../../stats/slope-within';
import { at, indexAt, itemAt } from '../../stats/vectors';
import { designOf } from '../../study/design/design';
import type { Study } from '../../study/schema';
import type { Random } from '../simulation/random';
import type { Assumptions } from './assumptions';
import { distributionOf, normalCorrelationFor } from './distribution';
import type { Recruited } from './draw-people';
import { expectedOf, perPrompt } from './effect-sizes';
import type { Expected, InCell, Outcome } from './outcomes';
import type { Effect } from './outlook';
import { rehearsalOf } from './rehearsal';

/** A prompt is approved or not, or takes a log-normal time, by a normal draw of which a part is the person's. */
function recipeFor(own: InCell, expected: Expected) {
  const { mean, slopes } = expected;
  const { sd, correlation } = perPrompt(own, expected);
  const isTime = own.steps === null;
  const single = distributionOf({ ...own, steps: isTime ? null : 1 }, { mean, sd });
  const shared = normalCorrelationFor(single, correlation);
  return {
    ofPerson: Math.sqrt(shared),
    ofPrompt: Math.sqrt(1 - shared),
    /** For a prompt that comes this many tens of actions later than it does on average. */
    valueAfter(delay: number): (z: number) => number {
      const moved = Math.max(0, mean + (slopes?.[POSITION] ?? 0) * delay);
      if (isTime) return (z) => single.at(z) * (moved / mean || 0);
      const threshold = zScore(Math.min(1, moved));
      return (z) => Number(z < threshold);
    },
  };
}

/** The same as `peopleDrawer`, for fatigue. Prompts fall where they did for the rehearsal's people. */
export function promptDrawer(
  study: Study,
  outcome: Outcome,
  effects: Effect[],
  { expectations }: Assumptions,
) {
  const rehearsed = rehearsalOf(study);
  const recipes = designOf(study).cells.flatMap(({ id, levels }) => {
    const own = outcome.cells[id];
    return own ? { levels, ...recipeFor(own, expectedOf(expectations, id, outcome.id)) } : [];
  });

  return ({ size }: Recruited, random: Random) => {
    const first = random.below(rehearsed.length);
    const people = Array.from({ length: size }, (_, index) =>
      itemAt(rehearsed, (first + index) % rehearsed.length),
    );
    const { periods, periodOf, positions, byStratum, byPerson, valuesOf } = promptsOf(people);
    const counts = sumBy(new Float64Array(positions.length).fill(1), byStratum);
    const centres = sumBy(positions, byStratum).map((sum, stratum) => sum / at(counts, stratum));
    const byPeriod = periods.map(({ row }) => recipes.find(({ levels }) => isAt(row, levels)));
    const values = valuesOf(outcome.id, {});
    const draws = [...values.keys()].flatMap((row) => {
      const [recipe, stratum] = [byPeriod[indexAt(periodOf, row)], indexAt(byStratum.of, row)];
      if (!recipe || Number.isNaN(at(values, row))) return [];
      const valueAt = recipe.valueAfter(at(positions, row) - at(centres, stratum));
      return { row, recipe, valueAt, person: indexAt(byPerson.of, row) };
    });
    // NaN marks the prompts that take no part in a test.
    const parts = effects.map(({ estimand }) =>
      valuesOf(outcome.id, 'when' in estimand ? estimand.when : {}),
    );
    const leanings = new Float64Array(size);
    return (): Test[] => {
      for (let person = 0; person < size; person++) leanings[person] = random.normal();
      for (const { row, recipe, valueAt, person } of draws)
        values[row] = valueAt(recipe.ofPerson * at(leanings, person) + recipe.ofPrompt * random.normal());
      return parts.map((own) => {
        for (const { row } of draws) if (!Number.isNaN(at(own, row))) own[row] = at(values, row);
        return slopeWithin(positions, own, byStratum, byPerson).test ?? noTest('Positions do not differ.');
      });
    };
  };
}
