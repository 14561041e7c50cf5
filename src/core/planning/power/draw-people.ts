import { factorsIn } from '../../analysis/layout';
import { formulaOf, type Placed } from '../../analysis/models';
import { adjustedFor, planOf } from '../../analysis/plan';
import { recordOf, sumOf } from '../../collections';
import { tTest } from '../../stats/distributions';
import type { JointTest, Test } from '../../stats/estimate';
import { type Fit, type LinearModel, linearModel } from '../../stats/linear-model';
import { at, itemAt } from '../../stats/vectors';
import type { Cell } from '../../study/design/cells';
import { designOf } from '../../study/design/design';
import { CONDITION } from '../../study/design/levels';
import type { Study } from '../../study/schema';
import type { Random } from '../simulation/random';
import { allocate } from './allocate';
import type { Assumptions } from './assumptions';
import { correlationWithNormal, distributionOf, normalCorrelationFor } from './distribution';
import { expectedOf } from './effect-sizes';
import type { Expected, InCell, Outcome } from './outcomes';
import type { Effect } from './outlook';

/** One period of one simulated person. */
interface Row extends Placed {
  person: number;
  cell: string;
  /** Each is standard normal. */
  covariates: Record<string, number>;
}

export type Recruited = ReturnType<typeof recruit>;

/** Who is in a simulated study, before any outcome is drawn. */
export function recruit(study: Study, size: number, random: Random) {
  const plan = planOf(study);
  const rows = allocate(study, size).flatMap(({ cells, order }, person) => {
    const covariates = recordOf(adjustedFor(plan), random.normal);
    return cells.map(({ id: cell, levels }, index): Row => {
      const placed = { participant_id: String(person), period: index + 1, order };
      return { ...placed, condition: levels[CONDITION] ?? '', factors: levels, person, cell, covariates };
    });
  });
  const numberIn = (id: string) => (row: Row) => row.covariates[id] ?? 0;
  const formula = formulaOf(factorsIn(study), (row: Row) => row, plan, numberIn);
  let whole: LinearModel | undefined;
  function modelOn(some: Row[]) {
    if (some.length < rows.length) return linearModel(some, formula);
    whole ??= linearModel(rows, formula);
    return whole;
  }
  return { size, rows, modelOn };
}

type Recipe = ReturnType<typeof recipeFor>;

/** A value is the sum of normal draws for the covariates, the person and the period, turned into the outcome's shape. */
function recipeFor(own: InCell, expected: Expected, covariates: string[], correlation: number) {
  const distribution = distributionOf(own, expected);
  const perSd =
    covariates.length > 0 && expected.sd > 0 ? 1 / expected.sd / correlationWithNormal(distribution) : 0;
  const wanted = covariates.map((id) => (expected.slopes?.[id] ?? 0) * perSd);
  const weights = wanted.map((weight) => weight / Math.max(1, Math.hypot(...wanted)));
  const explained = Math.min(
    1,
    sumOf(weights, (weight) => weight ** 2),
  );
  const lasting = Math.max(
    explained,
    correlation % 1 === 0 ? correlation : normalCorrelationFor(distribution, correlation),
  );
  return {
    distribution,
    weights,
    ofPerson: Math.sqrt(lasting - explained),
    ofPeriod: Math.sqrt(1 - lasting),
  };
}

/** What is asked once for the whole day reflects all of a person's periods. */
function overTheDay(periods: Expected[], covariates: string[]): Expected {
  const mean = (of: (one: Expected) => number) => sumOf(periods, of) / periods.length;
  const slopes = recordOf(covariates, (id) => mean(({ slopes }) => slopes?.[id] ?? 0));
  return { mean: mean((one) => one.mean), sd: mean(({ sd }) => sd), slopes };
}

function testOf(model: LinearModel, { estimand, parts }: Effect): (fit: Fit) => Test | JointTest {
  const questions = parts.map(({ question }) => question);
  if (questions.length > 1) return model.jointTest(questions);
  // With one degree of freedom F is t², and t has a sign.
  const test = model.test(itemAt(questions, 0));
  if (estimand.kind !== 'value') return test;
  return (fit) => {
    const found = test(fit);
    return found.reason === null ? tTest(found.estimate - estimand.value, found.se, found.df) : found;
  };
}

/** Given who is in a study, gives a function that draws this outcome for them and tests these effects on it. */
export function peopleDrawer(study: Study, outcome: Outcome, effects: Effect[], assumed: Assumptions) {
  const { groups, periods } = designOf(study);
  const covariates = adjustedFor(planOf(study));
  const isOnce = periods > 1 && outcome.measured !== 'period';
  const expectedIn = ({ id }: Cell) => expectedOf(assumed.expectations, id, outcome.id);
  const recipes = new Map(
    groups.flatMap(({ cells }) =>
      cells.flatMap((cell) => {
        const own = outcome.cells[cell.id];
        const expected = isOnce ? overTheDay(cells.map(expectedIn), covariates) : expectedIn(cell);
        const correlation = isOnce ? 1 : (assumed.correlations[outcome.id] ?? 0);
        return own ? [[cell.id, recipeFor(own, expected, covariates, correlation)] as const] : [];
      }),
    ),
  );
  const isIndependent = periods === 1 && covariates.length === 0;

  return ({ size, rows: all, modelOn }: Recruited, random: Random) => {
    const rows = all.filter(({ cell }) => {
      const coverage = outcome.cells[cell]?.coverage ?? 0;
      return coverage === 1 || random.chance(coverage);
    });
    const model = modelOn(rows);
    const tests = effects.map((effect) => testOf(model, effect));
    const [values, people] = [new Float64Array(rows.length), new Float64Array(size)];
    const draws = rows.map(({ cell, person, covariates: own }) => {
      const { distribution, weights, ofPerson, ofPeriod } = recipes.get(cell) as Recipe;
      if (isIndependent) return distribution.draw;
      const fixed = sumOf(covariates.entries(), ([index, id]) => itemAt(weights, index) * (own[id] ?? 0));
      return () => distribution.at(fixed + ofPerson * at(people, person) + ofPeriod * random.normal());
    });
    return () => {
      if (periods > 1) for (let person = 0; person < size; person++) people[person] = random.normal();
      for (let row = 0; row < values.length; row++) values[row] = itemAt(draws, row)(random);
      const fit = model.fit(values);
      return tests.map((test) => test(fit));
    };
  };
}
