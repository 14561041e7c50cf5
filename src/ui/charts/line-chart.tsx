import type { ReactNode } from 'react';
import { Area, CartesianGrid, ComposedChart, Line, ReferenceLine, XAxis, YAxis } from 'recharts';
import type { Estimate } from '../../core/stats/estimate';
import { type Axis, axisProps, roomy } from './axis';
import { PAINT } from './paint';
import { Label, LINE_HEIGHT, shorten, textWidth, widest } from './text';

export interface PlotProps {
  width: number;
  across: Axis;
  up: Axis;
}

const [LEFT, RIGHT] = [60, 8];
const MOST_TIERS = 3;

/** Names that do not fit side by side take turns on several lines. */
function namedTicks({ ticks, format }: Axis, width: number) {
  const band = (width - LEFT - RIGHT) / ticks.length;
  const needed = Math.ceil((widest(ticks.map(format)) + 8) / band);
  const tiers = Math.min(MOST_TIERS, ticks.length, needed);
  function tick({ x, y, index }: { x: number | string; y: number | string; index: number }) {
    const tier = index % tiers;
    const hasNeighbour = index - tiers >= 0 || index + tiers < ticks.length;
    const text = shorten(format(index), hasNeighbour ? tiers * band - 8 : width);
    const half = textWidth(text) / 2;
    const middle = Math.max(half, Math.min(Number(x), width - half));
    return (
      <g>
        <Label x={middle} y={Number(y) + 7 + tier * LINE_HEIGHT} textAnchor="middle" text={text} />
      </g>
    );
  }
  return { tick, extra: (tiers - 1) * LINE_HEIGHT };
}

/** Two labelled axes for any of Recharts' lines, areas and dots. A point's `at` is its place across. */
export function Plot(props: PlotProps & { data?: readonly object[]; height?: number; children: ReactNode }) {
  const { width, height = 190, across, up, data, children } = props;
  const title = { fill: PAINT.muted, textAnchor: 'middle' } as const;
  const { extra, ...ticks } = across.named ? namedTicks(across, width) : { extra: 0 };
  return (
    <ComposedChart
      {...{ width, data }}
      height={height + extra}
      margin={{ top: 8, right: RIGHT }}
      accessibilityLayer={false}
    >
      <CartesianGrid vertical={false} stroke={PAINT.grid} syncWithTicks />
      <XAxis
        {...axisProps(across)}
        {...ticks}
        dataKey="at"
        height={44 + extra}
        label={{ ...title, value: shorten(across.label, width - LEFT), position: 'insideBottom' }}
      />
      <YAxis
        {...axisProps(up)}
        width={LEFT}
        axisLine={false}
        tickLine={false}
        label={{ ...title, value: shorten(up.label, height - 36), position: 'insideLeft', angle: -90 }}
      />
      {children}
    </ComposedChart>
  );
}

interface BandChartProps extends PlotProps {
  colour: string;
  /** A dashed level to read the line against. */
  reference?: number;
  points: ReadonlyArray<Estimate & { at: number }>;
}

export const bandOf = ({ ci_low, ci_high }: Estimate) => (ci_low === null ? null : [ci_low, ci_high]);

/** A line through estimates, inside the band of their intervals. */
export function BandChart({ colour, reference, points, across, ...plot }: BandChartProps) {
  const dot = points.length <= 30 && { r: 2.25, fill: colour, strokeWidth: 0, clipDot: false };
  return (
    <Plot {...plot} across={roomy(across)} data={points}>
      {reference !== undefined && <ReferenceLine y={reference} stroke={PAINT.ink} strokeDasharray="3 2.5" />}
      <Area dataKey={bandOf} stroke="none" fill={colour} fillOpacity={0.2} activeDot={false} />
      <Line dataKey="estimate" stroke={colour} strokeWidth={1.75} dot={dot} activeDot={false} />
    </Plot>
  );
}
