import { Area, CartesianGrid, ComposedChart, Line, ReferenceLine, XAxis, YAxis } from 'recharts';
import type { Estimate } from '../../core/stats/estimate';
import { type Axis, axisProps } from './axis';
import { PAINT } from './paint';
import { Label } from './text';

interface BandChartProps {
  width: number;
  across: Axis;
  up: Axis;
  colour: string;
  /** A dashed level to read the line against. */
  reference?: number;
  points: ReadonlyArray<{ at: number; estimate: Estimate }>;
}

const HEIGHT = 190;
const LEFT = 58;

/** A line through estimates, inside the band of their intervals. */
export function BandChart({ width, across, up, colour, reference, points }: BandChartProps) {
  const data = points.map(({ at, estimate: { estimate, ci_low, ci_high } }) => ({
    at,
    estimate,
    band: ci_low === null ? null : [ci_low, ci_high],
  }));
  const middle = (HEIGHT - 36) / 2;
  return (
    <ComposedChart
      {...{ width, data }}
      height={HEIGHT}
      margin={{ top: 8, right: 8, bottom: 18, left: 16 }}
      accessibilityLayer={false}
    >
      <CartesianGrid vertical={false} stroke={PAINT.grid} syncWithTicks />
      <XAxis {...axisProps(across)} dataKey="at" height={26} padding={{ left: 6, right: 6 }} />
      <YAxis {...axisProps(up)} width={LEFT - 16} axisLine={false} tickLine={false} />
      {reference !== undefined && <ReferenceLine y={reference} stroke={PAINT.ink} strokeDasharray="3 2.5" />}
      <Area
        dataKey="band"
        stroke="none"
        fill={colour}
        fillOpacity={0.2}
        isAnimationActive={false}
        activeDot={false}
      />
      <Line
        dataKey="estimate"
        stroke={colour}
        strokeWidth={1.75}
        dot={data.length <= 30 && { r: 2.25, fill: colour, strokeWidth: 0, clipDot: false }}
        activeDot={false}
        isAnimationActive={false}
      />
      <Label x={(LEFT + width - 8) / 2} y={HEIGHT - 10} textAnchor="middle" muted>
        {across.label}
      </Label>
      <Label x={-middle} y={6} transform="rotate(-90)" textAnchor="middle" muted>
        {up.label}
      </Label>
    </ComposedChart>
  );
}
