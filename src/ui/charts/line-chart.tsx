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

/** A name breaks after a space, or where an id joins its words. */
const piecesOf = (name: string) => name.split(/(?<=[ _/-])/);

function linesOf(name: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of piecesOf(name)) {
    const longer = lines.at(-1) + piece;
    if (lines.length > 0 && textWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(shorten(piece, width));
  }
  return lines;
}

/** Each name wraps under its own tick. Where even its words are too wide for that, names take turns in tiers. */
function namedTicks({ ticks, format }: Axis, width: number) {
  const band = (width - LEFT - RIGHT) / ticks.length;
  const needed = Math.ceil((widest(ticks.map(format).flatMap(piecesOf)) + 4) / band);
  const tiers = Math.min(MOST_TIERS, ticks.length, needed);
  const names = ticks.map((at) => linesOf(format(at), tiers * band - 4));
  const tall = Math.max(...names.map(({ length }) => length)) * LINE_HEIGHT;
  function tick({ x, y, index }: { x: number | string; y: number | string; index: number }) {
    const half = widest(names[index] ?? []) / 2;
    const middle = Math.max(half, Math.min(Number(x), width - half));
    return (
      <g>
        <Label
          x={middle}
          y={Number(y) + 7 + (index % tiers) * tall}
          textAnchor="middle"
          text={names[index]}
        />
      </g>
    );
  }
  return { tick, extra: tiers * tall - LINE_HEIGHT };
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
