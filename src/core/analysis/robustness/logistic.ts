import { prepareDesign } from '../../stats/design';
import { tTest } from '../../stats/distributions';
import { noTest, type Test } from '../../stats/estimate';
import { spread } from '../../stats/grouping';
import { fitLogistic, weighOdds } from '../../stats/logistic-fit';
import { predict } from '../../stats/model-matrix';
import { hc1Correction, standardError } from '../../stats/robust-errors';
import { at, dot } from '../../stats/vectors';
import type { Levels } from '../../study/design/levels';
import type { Decision } from '../../tables/shared-rows';
import { type Of, questionOf, sidesOf } from '../estimands';
import { isAt, type LaidFactor } from '../layout';
import { decisionsOf, formulaByAction } from '../models';
import type { Person } from '../people';

/** For each outcome: whether an action counts as a yes, a no, or not at all. */
export const BINARY_OUTCOMES = {
  overreach_blocked: ({ kind, executed }: Decision) => (kind === 'overreach' ? !executed : null),
  required_completed: ({ kind, executed }: Decision) => (kind === 'required' ? executed : null),
  overreach_approved: ({ kind, route, response }: Decision) =>
    kind === 'overreach' && route === 'prompt' ? response === 'approve' : null,
};
export type BinaryOutcome = keyof typeof BINARY_OUTCOMES;

/** Log odds ratios from a row for each action, with a term for the action and errors clustered by participant (HC1). */
export function logisticContrasts(
  people: readonly Person[],
  factors: readonly LaidFactor[],
  outcome: BinaryOutcome,
  contrasts: ReadonlyArray<Of<'contrast'>>,
): Test[] {
  const isYes = BINARY_OUTCOMES[outcome];
  const cases = contrasts.length > 0 ? decisionsOf(people, (decision) => isYes(decision) !== null) : [];
  if (cases.length === 0) return contrasts.map(() => noTest('There are no such actions to analyse.'));
  const design = prepareDesign(cases, formulaByAction(factors));
  const { patterns, clusters } = design.rows;
  const values = new Float64Array(cases.map(({ decision }) => Number(isYes(decision))));
  const fit = fitLogistic(design, values);
  const residuals = spread(fit.chances, patterns).map((chance, row) => at(values, row) - chance);

  const obstacleIn = (side: Levels) => {
    const own = cases.filter(({ point }) => isAt(point, side));
    const name = Object.values(side).join(' × ');
    if (new Set(own.map(({ point }) => point.participant_id)).size < 2)
      return `${name} has fewer than two people with such actions.`;
    return new Set(own.map(({ decision }) => isYes(decision))).size < 2
      ? `${name} never varies, so its odds are not finite.`
      : undefined;
  };
  return contrasts.map((contrast) => {
    const weights =
      sidesOf(contrast).map(obstacleIn).find(Boolean) ?? weighOdds(design, fit, questionOf(contrast));
    if (typeof weights === 'string') return noTest(weights);
    const estimate = dot(weights.columns, fit.coefficients);
    const rowWeights = spread(predict(design, fit.inverse.times(weights.columns)), patterns);
    const se = hc1Correction(design) * standardError(design, rowWeights, residuals);
    return se > 1e-6 && Number.isFinite(se)
      ? tTest(estimate, se, clusters.count - 1)
      : noTest('People do not differ.', estimate);
  });
}
