import type { Estimate, Test } from '../../stats/estimate';
import type { Dataset, Filters } from '../dataset';
import { sidesOf } from '../estimands';
import { hasData } from '../findings';
import { hasPeriods } from '../layout';
import { fitterOf, UNADJUSTED } from '../models';
import { planFor } from '../plan';
import type { Contrast, Results } from '../results';
import { selectSample } from '../sample';
import { type Bounds, boundsOf } from './bounds';
import { resample, settled } from './draws';
import { BINARY_OUTCOMES, type BinaryOutcome, logisticContrasts } from './logistic';
import { bootstrap, type PValue, randomisationTest } from './resampling';

/** A check that does not apply to the outcome is null. */
export interface CheckedContrast {
  contrast: Contrast;
  randomisation: PValue | null;
  bootstrap: Estimate | null;
  /** In log odds. */
  logistic: Test | null;
  bounds: Bounds | null;
}

export interface Robustness {
  checks: CheckedContrast[];
  /** People were permuted only within their block. */
  byBlock: boolean;
  /** The primary model has some, which only the bootstrap shares. */
  hasCovariates: boolean;
  synthetic: boolean;
}

/** Four other views of each contrast in `results`, which must come from the same dataset and filters. */
export function checkRobustness(
  dataset: Dataset,
  filters: Filters,
  results: Results,
  onProgress?: (share: number) => void,
): Robustness {
  const sample = selectSample(dataset, filters);
  const { analysed, assigned, layout } = sample;
  const { factors } = layout;
  const contrasts = [...results.contrasts, ...results.simple_effects.filter(({ primary }) => primary)].filter(
    hasData,
  );
  const logistic = new Map(
    (Object.keys(BINARY_OUTCOMES) as BinaryOutcome[]).flatMap((outcome) => {
      const own = contrasts.filter((contrast) => contrast.outcome === outcome);
      return logisticContrasts(analysed, factors, outcome, own).map(
        (test, index) => [own[index], test] as const,
      );
    }),
  );
  const participants = new Map(analysed.map(({ row }) => [row.participant_id, row]));
  const [adjusted, plain] = [
    fitterOf(analysed, factors, planFor(sample, filters)),
    fitterOf(analysed, factors, UNADJUSTED),
  ];
  // Only a study with one factor and one period has its orders drawn inside the blocks.
  const byBlock =
    factors.length === 1 && !hasPeriods(layout) && analysed.some(({ row }) => typeof row.block === 'number');
  const everyone = assigned.map(({ person }) => person);

  const prepared = contrasts.map((contrast) => {
    const { outcome } = contrast;
    const isResampled = !contrast.per_prompt && contrast.estimate !== null;
    const under = (fitter: typeof plain) => ({ contrast, participants, fitted: fitter(outcome) });
    const isShare = outcome === 'overreach_blocked' || outcome === 'required_completed';
    return {
      contrast,
      randomisation: isResampled ? randomisationTest(under(plain), factors, byBlock) : settled(null),
      bootstrap: isResampled ? bootstrap(under(adjusted)) : settled(null),
      logistic: logistic.get(contrast) ?? null,
      bounds: isShare ? boundsOf(everyone, layout, outcome, sidesOf(contrast)) : null,
    };
  });
  resample(
    prepared.flatMap((check) => [check.randomisation, check.bootstrap]),
    onProgress,
  );
  return {
    checks: prepared.map((check) => ({
      ...check,
      randomisation: check.randomisation.result(),
      bootstrap: check.bootstrap.result(),
    })),
    byBlock,
    hasCovariates: results.model.covariates.length > 0,
    synthetic: results.synthetic,
  };
}
