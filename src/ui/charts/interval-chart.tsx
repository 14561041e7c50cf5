import { memo } from 'react';
import { ErrorBar, Line, ReferenceLine } from 'recharts';
import type { Estimate } from '../../core/stats/estimate';
import { PAINT } from './paint';
import { type Lane, RowChart, type RowChartProps, type RowText } from './row-chart';

export interface IntervalRow extends RowText {
  estimate: Estimate;
  colour: string;
  hollow?: boolean;
  /** A dashed mark, such as a non-inferiority margin. */
  threshold?: number;
}

/** Makes a `Line` draw only its dots. */
export const UNJOINED = { shape: () => null, activeDot: false, zIndex: 0 };

const fillOf = ({ colour, hollow }: IntervalRow) => (hollow ? PAINT.surface : colour);

/** For Recharts' `ErrorBar`. */
export const reachOf = ({ estimate, ci_low, ci_high, reason }: Estimate) =>
  reason === null ? [estimate - ci_low, ci_high - estimate] : null;

const reachOfLane = ({ row }: Lane<IntervalRow>) => (row ? reachOf(row.estimate) : null);

/** The rows that look alike. It is memoised, since Recharts is slow to take in a new `dataKey`. */
const Series = memo(({ stroke, fill }: { stroke: string; fill: string }) => (
  <Line
    {...UNJOINED}
    dataKey={({ row }) => (row?.colour === stroke && fillOf(row) === fill ? row.estimate.estimate : null)}
    dot={{ r: 3.75, stroke, strokeWidth: 2, fill, clipDot: false }}
  >
    <ErrorBar
      dataKey={reachOfLane}
      stroke={stroke}
      strokeWidth={2}
      width={3}
      zIndex={0}
      isAnimationActive={false}
    />
  </Line>
));

export function Intervals({ lanes }: { lanes: ReadonlyArray<Lane<IntervalRow>> }) {
  const looks = new Map(lanes.flatMap(({ row }) => (row ? [[row.colour + fillOf(row), row]] : [])));
  return [...looks].map(([look, row]) => <Series key={look} stroke={row.colour} fill={fillOf(row)} />);
}

export const DASHES = { stroke: PAINT.ink, strokeDasharray: '3 2.5' };

/** One estimate a row. `reference` is the value that means "no difference", which makes it a forest plot. */
export function IntervalChart({ reference, ...chart }: RowChartProps<IntervalRow> & { reference?: number }) {
  return (
    <RowChart<IntervalRow> {...chart} laneHeight={22}>
      {(lanes) => (
        <>
          {reference !== undefined && <ReferenceLine x={reference} stroke={PAINT.ink} zIndex={-50} />}
          {lanes.some(({ row }) => row?.threshold !== undefined) && (
            <Line
              {...UNJOINED}
              dataKey="row.threshold"
              dot={({ cx, cy }) => cx && <path d={`M${cx} ${cy}m0 -11v22`} {...DASHES} />}
            />
          )}
          <Intervals lanes={lanes} />
        </>
      )}
    </RowChart>
  );
}
