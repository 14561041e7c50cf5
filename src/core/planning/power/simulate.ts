import { isNonInferior } from '../../analysis/findings';
import { POSITION } from '../../analysis/measures';
import { ALPHA, type JointTest, type Test } from '../../stats/estimate';
import { holm } from '../../stats/holm';
import { itemAt } from '../../stats/vectors';
import type { Study } from '../../study/schema';
import { seededRandom } from '../simulation/random';
import type { Assumptions } from './assumptions';
import { peopleDrawer, recruit } from './draw-people';
import { promptDrawer } from './draw-prompts';
import { gapOf } from './effect-sizes';
import type { Effect, Outlook, PlannedTest } from './outlook';

export interface Simulation {
  size: number;
  simulations: number;
  seed: number;
}

/** Preparing a model costs far more than fitting it, so covariates and missing values are drawn afresh only this often. */
const RECRUITMENTS = 10;

/** The sign that a finding must have to count: its hypothesis's, or else the truth's. 0 for either. */
export const signFor = (effect: Effect, { expectations }: Assumptions) =>
  effect.direction || Math.sign(gapOf(effect, expectations));

/** Gives the share of simulated studies in which each planned test succeeds, under the real model and correction. */
export function powerSimulator(study: Study, outlook: Outlook, assumed: Assumptions) {
  const { outcomes, effects, tests } = outlook;
  const testable = effects.filter(
    (effect) => !effect.obstacle && tests.some((test) => test.effect === effect),
  );
  const sources = outcomes.flatMap((outcome) =>
    [peopleDrawer, promptDrawer].flatMap((drawer) => {
      const own = testable.filter(
        ({ estimand, slope }) =>
          estimand.outcome === outcome.id && (slope === POSITION) === (drawer === promptDrawer),
      );
      return own.length > 0 ? { own, drawerFor: drawer(study, outcome, own, assumed) } : [];
    }),
  );
  const drawn = sources.flatMap(({ own }) => own);
  // As in the analysis, a test with no data leaves the family, and one that fails for another reason stays.
  const family = tests.filter(({ effect, margin }) => margin === null && effect.parts.length > 0);
  const familyPlaces = family.map(({ effect }) => drawn.indexOf(effect));

  return ({ size, simulations, seed }: Simulation, onStudy?: () => void): number[] => {
    const tallies = tests.map((test) => ({
      test,
      sign: signFor(test.effect, assumed),
      place: drawn.indexOf(test.effect),
      rank: family.indexOf(test),
      successes: 0,
    }));
    const random = seededRandom(seed + size);
    const batch = Math.ceil(simulations / (outlook.isPlain ? 1 : RECRUITMENTS));
    for (let done = 0; done < simulations; done += batch) {
      const recruited = recruit(study, size, random);
      const draws = sources.map(({ drawerFor }) => drawerFor(recruited, random));
      for (let run = done; run < Math.min(simulations, done + batch); run++) {
        const found = draws.flatMap((draw): Array<Test | JointTest> => draw());
        const adjusted = holm(familyPlaces.map((place) => found[place]?.p ?? null));
        for (const tally of tallies)
          if (tally.place >= 0 && succeeds(tally, itemAt(found, tally.place), adjusted[tally.rank]))
            tally.successes++;
        onStudy?.();
      }
    }
    return tallies.map(({ successes }) => successes / simulations);
  };
}

function succeeds(
  { test, sign }: { test: PlannedTest; sign: number },
  found: Test | JointTest,
  adjustedP?: number | null,
): boolean {
  if (found.reason !== null) return false;
  if (!('estimate' in found)) return (adjustedP ?? 1) < ALPHA;
  if (test.margin) return isNonInferior(found, test.margin);
  return (adjustedP ?? 1) < ALPHA && sign * found.estimate >= 0;
}
