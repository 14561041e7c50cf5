import { POSITION } from '../../analysis/measures';
import { sumOf } from '../../collections';
import { zScore } from '../../stats/distributions';
import { ALPHA } from '../../stats/estimate';
import { designOf } from '../../study/design/design';
import type { Study } from '../../study/schema';
import { balancedSize, ratioSum, smallestSize } from './allocate';
import { expectedOf, gapOf } from './effect-sizes';
import { type Effect, type Outlook, outcomeIn, type PlannedTest } from './outlook';
import { MAX_SIZE, type PowerSettings } from './settings';
import { signFor } from './simulate';

const CURVE_POINTS = 10;

export const roundUp = (study: Study, size: number) =>
  Math.ceil(size / balancedSize(study) - 1e-9) * balancedSize(study);

export const largestSize = (study: Study) => MAX_SIZE - (MAX_SIZE % balancedSize(study));

/** How far the truth lies from what the test has to rule out, on the side that it is meant to show. */
export function leadOf({ effect, margin }: PlannedTest, settings: PowerSettings): number {
  const gap = gapOf(effect, settings.expectations);
  if (margin === null) return signFor(effect, settings) * gap;
  return margin.margin + (margin.better === 'higher' ? gap : -gap);
}

/** The variance of an estimate from one person, were they spread over the groups by ratio. */
function varianceOf(study: Study, outlook: Outlook, { estimand, parts }: Effect, settings: PowerSettings) {
  const outcome = outcomeIn(outlook, estimand.outcome);
  const correlation = settings.correlations[outcome.id] ?? 1;
  return sumOf(designOf(study).groups, ({ cells, ratio }) => {
    const spreads = cells.map(({ id }) => {
      const { sd } = expectedOf(settings.expectations, id, outcome.id);
      return ((parts[0]?.weights[id] ?? 0) * sd) / Math.sqrt(outcome.cells[id]?.coverage ?? 1);
    });
    const [together, apart] = [sumOf(spreads, (one) => one) ** 2, sumOf(spreads, (one) => one ** 2)];
    return ((correlation * together + (1 - correlation) * apart) * ratioSum(study)) / ratio;
  });
}

/** From the smallest study to well past what the normal approximation, with Bonferroni's correction, asks for. */
export function sizesToTry(study: Study, outlook: Outlook, goals: PlannedTest[], settings: PowerSettings) {
  const family = outlook.tests.filter(({ margin }) => margin === null).length;
  const rough = goals
    .filter(({ effect }) => effect.slope !== POSITION)
    .map((test) => {
      const distance = zScore(1 - ALPHA / 2 / (test.margin === null ? family : 1)) + zScore(settings.power);
      return varianceOf(study, outlook, test.effect, settings) * (distance / leadOf(test, settings)) ** 2;
    });
  const smallest = smallestSize(study);
  const wide = Math.max(
    4 * smallest,
    study.recruitment.target,
    ...rough.map((size) => 1.5 * size + smallest),
  );
  const largest = Math.max(smallest, Math.min(largestSize(study), wide));
  // Evenly over √n, on which power rises steadily.
  const step = (Math.sqrt(largest) - Math.sqrt(smallest)) / (CURVE_POINTS - 1);
  const sizes = Array.from({ length: CURVE_POINTS }, (_, index) => (Math.sqrt(smallest) + index * step) ** 2);
  return [...new Set(sizes.map((size) => roundUp(study, size)))];
}
