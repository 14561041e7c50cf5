import type { ReactNode } from 'react';
import { Area, ErrorBar, Line, Symbols } from 'recharts';
import type { Estimate } from '../../core/stats/estimate';
import { endsOf } from './axis';
import { reachOf } from './interval-chart';
import type { Key } from './legend';
import { bandOf, Plot, type PlotProps } from './line-chart';
import { PAINT } from './paint';

export interface Series {
  label: string;
  colour: string;
  points: ReadonlyArray<Estimate & { at: number }>;
}

/** Lines differ in shape and dash as well as in colour, so that they can be told apart in grey. */
const SHAPES = ['circle', 'square', 'triangle', 'diamond', 'cross', 'star', 'wye'] as const;
const DASHES = [undefined, '7 3', '2 3', '9 3 2 3'];
const lookOf = (index: number) => ({
  shape: SHAPES[index % SHAPES.length] ?? 'circle',
  dashes: DASHES[index % DASHES.length],
});

export const keysOf = (series: ReadonlyArray<Omit<Series, 'points'>>): Key[] =>
  series.map(({ label, colour }, index) => ({ label, colour, mark: lookOf(index).shape }));

/** In pixels: how far apart the lines' marks stand at one place, so that their intervals do not hide each other. */
const DODGE = 10;
/** With more points than this, intervals are drawn as a band. */
const MOST_BARS = 12;

/** Lines through estimates with their intervals. `children` are drawn behind them. */
export function SeriesChart(props: PlotProps & { series: readonly Series[]; children?: ReactNode }) {
  const { series, children, ...plot } = props;
  const [low, high] = endsOf(plot.across);
  const places = new Set(series.flatMap(({ points }) => points.map(({ at }) => at))).size;
  const step = (high - low) * Math.min(DODGE / plot.width, 0.5 / places / series.length);
  return (
    <Plot {...plot} height={220}>
      {children}
      {series.flatMap(({ label, colour, points }, index) => {
        const { shape, dashes } = lookOf(index);
        const shift = (index - (series.length - 1) / 2) * step;
        const data = points.map((point) => ({ ...point, at: point.at + shift }));
        const hasBars = places <= MOST_BARS;
        const isMarked = (at: number) => hasBars || at % Math.ceil(places / MOST_BARS) === 0;
        return [
          !hasBars && (
            <Area
              key={`band ${label}`}
              data={data}
              dataKey={bandOf}
              stroke="none"
              fill={colour}
              fillOpacity={0.15}
              activeDot={false}
            />
          ),
          <Line
            key={`line ${label}`}
            data={data}
            dataKey="estimate"
            stroke={colour}
            strokeWidth={2}
            strokeDasharray={dashes}
            activeDot={false}
            dot={({ cx, cy, index: at }) =>
              isMarked(at) && (
                <Symbols {...{ cx, cy }} type={shape} size={60} fill={colour} stroke={PAINT.surface} />
              )
            }
          >
            {hasBars && (
              <ErrorBar
                dataKey={reachOf}
                stroke={colour}
                strokeWidth={1.5}
                width={3}
                isAnimationActive={false}
              />
            )}
          </Line>,
        ];
      })}
    </Plot>
  );
}
