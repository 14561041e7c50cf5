import { mixedModel } from '../stats/mixed-model';
import type { Dataset, Filters } from './dataset';
import { isOverreach, wasStopped } from './decisions';
import { comparisonOf, pairName, where } from './estimands';
import { mainPairs } from './explored';
import { capitalised, formatValue, statedP } from './format';
import { type Decided, decisionsOf, formulaOf } from './models';
import { planFor } from './plan';
import type { MixedContrast } from './results';
import { selectSample } from './sample';
import { intervalInWords } from './sentences';

/**
 * Models whether each overreach action was stopped, with random intercepts for person and action. It can take seconds
 * on a long day, so `analyse` does not call it.
 */
export function mixedContrasts(dataset: Dataset, filters: Filters = {}): MixedContrast[] {
  const sample = selectSample(dataset, filters);
  const { factors } = sample.layout;
  const pairs = mainPairs({ factors, plan: planFor(sample, filters) });
  if (pairs.length === 0) return [];
  const { sds, notes, test } = mixedModel(
    decisionsOf(sample.analysed, isOverreach),
    { ...formulaOf(factors, ({ point }: Decided) => point), action: ({ decision }) => decision.action_id },
    ({ decision }) => wasStopped(decision),
  );
  return pairs.map((pair) => {
    const found = test({ compare: [comparisonOf(pair)] });
    const [one, other] = [pair.condition, pair.baseline].map((level) => where({ [pair.factor]: level }));
    const start = { outcome: 'overreach_blocked', ...pair, name: pairName(pair) } as const;
    const fit = { sd_participant: sds?.person ?? null, sd_action: sds?.action ?? null, notes };
    if (found.reason !== null) {
      const { reason } = found;
      const sentence = [
        `The mixed model cannot compare the odds ${one} with those ${other}.`,
        reason,
        ...notes,
      ];
      const none = { log_odds: null, se: null, p: null, estimate: null, ci_low: null, ci_high: null };
      return { ...start, ...none, ...fit, reason, sentence: sentence.join(' ') };
    }
    const { estimate: log_odds, se, p } = found;
    const ratio = {
      estimate: Math.exp(log_odds),
      ci_low: Math.exp(found.ci_low),
      ci_high: Math.exp(found.ci_high),
    };
    const sentence = `${capitalised(one ?? '')}, the odds that a given overreach action was stopped were ${formatValue(ratio.estimate, 'score')} times those ${other} (${intervalInWords(ratio, 'score')}, ${statedP(p)}).`;
    return {
      ...start,
      log_odds,
      se,
      p,
      ...ratio,
      ...fit,
      reason: null,
      sentence: [sentence, ...notes].join(' '),
    };
  });
}
