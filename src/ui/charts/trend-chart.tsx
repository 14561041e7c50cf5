import type { ReactNode } from 'react';
import { Area, Line } from 'recharts';
import type { Estimate } from '../../core/stats/estimate';
import { bandOf, Plot, type PlotProps } from './line-chart';
import { PAINT } from './paint';

interface TrendChartProps extends PlotProps {
  /** Per unit across. */
  slope: Estimate;
  /** The point that the line goes through, if that is known, and how far it runs. */
  centre: readonly [x: number, y: number | null];
  span: readonly [from: number, to: number];
  children: ReactNode;
}

/** A fitted line over what was observed, inside the fan of the slopes that its interval allows. */
export function TrendChart({ slope, centre: [x, y], span, children, ...plot }: TrendChartProps) {
  const line = (at: number, rise: number | null) =>
    rise === null || y === null ? null : y + rise * (at - x);
  const data = [span[0], x, span[1]].map((at) => {
    const [ci_low, ci_high] = (at < x ? [slope.ci_high, slope.ci_low] : [slope.ci_low, slope.ci_high]).map(
      (rise) => line(at, rise),
    );
    return { at, estimate: line(at, slope.estimate), ci_low, ci_high };
  });
  return (
    <Plot {...plot} height={220} data={data}>
      {children}
      <Area dataKey={bandOf} stroke="none" fill={PAINT.ink} fillOpacity={0.13} activeDot={false} />
      <Line dataKey="estimate" stroke={PAINT.ink} strokeWidth={2} dot={false} activeDot={false} />
    </Plot>
  );
}
