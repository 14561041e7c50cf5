import { noInterval, type Test } from '../../stats/estimate';
import { formatInterval, formatNumber, NO_VALUE } from '../format';
import { labelsOf, pCell, resultCell } from '../result-tables/cells';
import {
  type CellInput,
  estimateCell,
  type ResultTable,
  type TableCell,
  table,
} from '../result-tables/table';
import type { Bounds } from './bounds';
import { RESAMPLES } from './draws';
import type { CheckedContrast, Robustness } from './robustness';

const explainedP = ({ p, reason }: { p: number | null; reason: string | null }) => ({ ...pCell(p), reason });

function oddsRatioCell(test: Test): TableCell {
  if (test.reason !== null) return estimateCell(noInterval(test.reason), 'score');
  const [estimate, ci_low, ci_high] = [
    Math.exp(test.estimate),
    Math.exp(test.ci_low),
    Math.exp(test.ci_high),
  ];
  return estimateCell({ estimate, ci_low, ci_high, reason: null }, 'score');
}

function boundsCells(bounds: Bounds): CellInput[] {
  if (bounds.reason !== null) return [null, null, { text: NO_VALUE, numbers: {}, reason: bounds.reason }];
  const { low, high } = bounds;
  const text = `${formatNumber(low, 'points', { signed: true })} to ${formatNumber(high, 'points', { signed: true })} points`;
  return [bounds.assigned, bounds.incomplete, { text, numbers: { ' low': low, ' high': high } }];
}

/** Each check beside the primary model's answer. */
export function robustnessTables({ checks, byBlock, hasCovariates, synthetic }: Robustness): ResultTable[] {
  const beside = (
    id: string,
    title: string,
    columns: string[],
    note: string,
    cellsOf: (check: CheckedContrast) => CellInput[] | null,
  ) =>
    table(
      {
        id,
        title,
        columns: ['Outcome', 'Contrast', 'Primary model', ...columns],
        labelColumns: 2,
        notes: [note],
      },
      checks.flatMap((check) => {
        const { contrast } = check;
        const cells = cellsOf(check);
        return cells ? [[...labelsOf(contrast), resultCell(contrast), ...cells]] : [];
      }),
    );
  const strata = byBlock ? 'wave, block and order' : 'wave, order and levels of any other factor';
  const unadjusted = hasCovariates ? ' It leaves out the covariates.' : '';
  return [
    beside(
      'resampling',
      'Randomisation test and bootstrap',
      ['Bootstrap interval', 'Model p', 'Randomisation p'],
      `${RESAMPLES} resamples each. The randomisation test swaps people who have the same ${strata}.${unadjusted} These p-values are not corrected.`,
      ({ contrast, randomisation, bootstrap }) => {
        if (!randomisation || !bootstrap) return null;
        const interval = {
          ...estimateCell(bootstrap, contrast.format),
          text: formatInterval(bootstrap, contrast.format),
        };
        return [interval, explainedP(contrast), explainedP(randomisation)];
      },
    ),
    beside(
      'logistic',
      'Logistic model',
      ['Odds ratio', 'p'],
      `One row per action, on the design and the action, with errors clustered by participant.${unadjusted} Not corrected.`,
      ({ logistic }) => logistic && [oddsRatioCell(logistic), explainedP(logistic)],
    ),
    beside(
      'bounds',
      'Bounds that count everyone assigned',
      ['Assigned', 'Incomplete', 'Bounds'],
      'Unadjusted differences, with exclusions lifted and every action never reached counted the worst way, then the best. They leave out sampling error.',
      ({ bounds }) => bounds && boundsCells(bounds),
    ),
  ]
    .filter(({ rows }) => rows.length > 0)
    .map((one) => ({ ...one, synthetic }));
}
