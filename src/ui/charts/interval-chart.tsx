import type { Estimate } from '../../core/stats/estimate';
import type { Axis } from './axis';
import { PAINT } from './paint';
import { type Lane, RowChart, type RowGroup, type RowText } from './row-chart';

export interface IntervalRow extends RowText {
  estimate: Estimate;
  colour: string;
  hollow?: boolean;
  /** A dashed mark, such as a non-inferiority margin. */
  threshold?: number;
}

export function Interval({ row, x, y }: { row: IntervalRow; x: Lane['x']; y: number }) {
  const { estimate, colour, hollow } = row;
  if (estimate.estimate === null) return null;
  return (
    <g stroke={colour} strokeWidth={2}>
      {estimate.reason === null && (
        <path d={`M${x(estimate.ci_low)} ${y - 3}v6m0 -3H${x(estimate.ci_high)}m0 -3v6`} fill="none" />
      )}
      <circle cx={x(estimate.estimate)} cy={y} r={3.75} fill={hollow ? PAINT.surface : colour} />
    </g>
  );
}

interface IntervalChartProps {
  width: number;
  axis: Axis;
  groups: ReadonlyArray<RowGroup<IntervalRow>>;
  /** The value that means "no difference", which makes it a forest plot. */
  reference?: number;
  textAbove?: boolean;
  alignWith?: readonly RowText[];
}

/** One estimate a row, with its interval. */
export function IntervalChart({ reference, ...chart }: IntervalChartProps) {
  return (
    <RowChart
      {...chart}
      laneHeight={22}
      draw={(row, { x, top, height }) => (
        <>
          {reference !== undefined && <path d={`M${x(reference)} ${top}v${height}`} stroke={PAINT.ink} />}
          {row.threshold !== undefined && (
            <path d={`M${x(row.threshold)} ${top}v${height}`} stroke={PAINT.ink} strokeDasharray="3 2.5" />
          )}
          <Interval row={row} x={x} y={top + height / 2} />
        </>
      )}
    />
  );
}
