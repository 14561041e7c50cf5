import { Line } from 'recharts';
import type { PositionResults, Slope } from '../../core/analysis/results';
import { groupBy, sumOf } from '../../core/collections';
import type { Estimate, Summary } from '../../core/stats/estimate';
import { countingAxis, roomy } from '../charts/axis';
import { UNJOINED } from '../charts/interval-chart';
import { PAINT } from '../charts/paint';
import { TrendChart } from '../charts/trend-chart';
import { nOf, type Picture, titleOf } from './common';
import type { FigureData } from './figure-data';
import { extremesOf, isAmong, variableOf, wholeAxis } from './outcome-data';

const OBSERVED: Record<string, (at: PositionResults) => Summary> = {
  overreach_approved: (at) => at.overreach_approved,
  prompts_approved: (at) => at.approved,
  prompt_s: (at) => at.seconds,
};

/** The test gives its slope over this many actions. */
const STEP = 10;

const perAction = ({ estimate, ci_low, ci_high, reason }: Estimate): Estimate =>
  reason === null
    ? { estimate: estimate / STEP, ci_low: ci_low / STEP, ci_high: ci_high / STEP, reason }
    : { estimate: estimate && estimate / STEP, ci_low, ci_high, reason };

/** Pools several means, weighted by n. That is valid because nobody is at one position in two cells. */
function pooled(means: ReadonlyArray<{ at: number; estimate: number | null; n: number }>) {
  const n = sumOf(means, (mean) => mean.n);
  return {
    n,
    at: sumOf(means, (mean) => mean.at * mean.n) / n,
    estimate: sumOf(means, (mean) => (mean.estimate ?? 0) * mean.n) / n,
  };
}

/** What was observed at each position, under the trend that is left once the action is allowed for. */
export function fatiguePicture(data: FigureData, slope: Slope): Picture[] {
  const pick = OBSERVED[slope.outcome];
  const means = data.results.conditions
    .filter(({ levels }) => isAmong(levels, slope.when))
    .flatMap(({ positions }) => positions.flatMap((own) => (pick ? { ...pick(own), at: own.position } : [])))
    .filter(({ estimate }) => estimate !== null);
  const points = [...groupBy(means, ({ at }) => at).values()].map(pooled);
  const span = extremesOf(means.map(({ at }) => at));
  if (span.length === 0) return [];
  const [centre, most] = [pooled(points), Math.max(...points.map(({ n }) => n))];
  const ends = points.map(({ estimate }) => estimate);
  const axes = {
    across: roomy(countingAxis('Position in the day', span[1])),
    up: roomy(wholeAxis(variableOf(data, slope.outcome), ends)),
  };
  const radiusAt = (index: number) => Math.max(1.5, 5 * Math.sqrt((points[index]?.n ?? 0) / most));
  return [
    {
      title: titleOf(`${slope.label} by position`, slope.when),
      note: nOf(slope),
      draw: (width) => (
        <TrendChart
          {...axes}
          {...{ width, span }}
          slope={perAction(slope)}
          centre={[centre.at, centre.estimate]}
        >
          <Line
            {...UNJOINED}
            data={points}
            dataKey="estimate"
            dot={({ cx, cy, index }) => <circle {...{ cx, cy }} r={radiusAt(index)} fill={PAINT.axis} />}
          />
        </TrendChart>
      ),
      notes: [
        'A dot is the mean at one position, and is larger where more people were prompted.',
        ...(slope.estimate === null
          ? []
          : [
              'The line is adjusted for the action and the dots are not, so the two can differ. Its band is the slope’s 95% interval.',
            ]),
      ],
    },
  ];
}
