import { type ResultTable, table } from '../../analysis/result-tables/table';
import { assumedForGoals, gapCell, percent } from './assumptions-text';
import { type Outlook, outcomeIn } from './outlook';
import type { PowerCurve, PowerResults } from './power';

export const testName = ({ name, margin }: PowerCurve) =>
  margin === null ? name : name.replace(' − ', ' not worse than ');

export const isTestable = ({ effects }: Outlook, curve: PowerCurve) =>
  effects.some(({ id, obstacle }) => id === curve.id && !obstacle);

const testLabel = (outlook: Outlook, curve: PowerCurve) =>
  `${outcomeIn(outlook, curve.outcome).label}: ${testName(curve)}`;

export function powerSentence(outlook: Outlook, { settings, curves, recommended }: PowerResults): string {
  const goals = curves.filter(({ isGoal }) => isGoal);
  if (goals.length === 0) return 'The analysis could make none of the main tests, whatever the sample.';
  if (!recommended) {
    const unmet = goals
      .filter(({ reason }) => reason)
      .map((curve) => `${testLabel(outlook, curve)}. ${curve.reason}`);
    return `No sample size tried gives ${percent(settings.power)} power for every main test. ${unmet.join(' ')}`;
  }
  const { analysed, assigned, cost } = recommended;
  const { pay, fee, dropout } = settings;
  const mayBeFewer = goals.every(({ isUpperBound }) => isUpperBound);
  return [
    `Analysing ${analysed} people gives ${mayBeFewer ? 'at least ' : ''}${percent(settings.power)} power for ${goals.length === 1 ? 'the main test' : `each of the ${goals.length} main tests`}.`,
    mayBeFewer && 'No smaller size was tried, so fewer may do.',
    `With ${percent(dropout)} lost to drop-out and exclusion, assign ${assigned}.`,
    cost !== null &&
      `At ${pay?.toFixed(2)} each and a fee of ${percent(fee)}, that costs ${cost.toFixed(2)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function neededTable(outlook: Outlook, { settings, curves }: PowerResults): ResultTable {
  return table(
    {
      id: 'sample-size',
      title: `People to analyse for ${percent(settings.power)} power`,
      columns: ['Test', 'People', 'Main', 'Difference expected'],
      notes: ['The main tests are those of the hypotheses or, with none, of the plan’s first outcome.'],
    },
    curves.map((curve) => [
      testLabel(outlook, curve),
      {
        text: `${curve.isUpperBound ? 'at most ' : ''}${curve.needed ?? '–'}`,
        numbers: { '': curve.needed },
        reason: curve.reason,
      },
      curve.isGoal ? 'yes' : 'no',
      isTestable(outlook, curve) ? gapCell(outlook, curve, curve.effect) : null,
    ]),
  );
}

export function curveTable(outlook: Outlook, { settings, curves }: PowerResults): ResultTable {
  return table(
    {
      id: 'power',
      title: 'Power in %, ± its simulation error, by people analysed',
      columns: ['Test', ...(curves[0]?.points ?? []).map(({ n }) => String(n))],
      notes: [
        `${settings.simulations} simulated studies at each size, seed ${settings.seed}. Differences are tested after Holm’s correction.`,
      ],
    },
    curves
      .filter((curve) => isTestable(outlook, curve))
      .map((curve) => [
        testLabel(outlook, curve),
        ...curve.points.map(({ power, error }) => ({
          text: `${(power * 100).toFixed(0)}±${(error * 100).toFixed(1)}`,
          numbers: { '': power, ' error': error },
        })),
      ]),
  );
}

/** For the plan's `sample_size_rationale`: what was assumed about the main tests, and what followed. */
export function powerRationale(outlook: Outlook, results: PowerResults): string {
  const { simulations, seed } = results.settings;
  return [
    `The planned analysis was simulated ${simulations} times per size (seed ${seed}), ${assumedForGoals(outlook, results.settings)}`,
    powerSentence(outlook, results),
  ].join(' ');
}
