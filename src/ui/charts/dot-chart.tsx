import { ReferenceLine, usePlotArea } from 'recharts';
import { type Axis, endsOf } from './axis';
import { DOT, dotScale, stacksOf, stacksPath } from './dot-layout';
import { DASHES, type IntervalRow, Intervals } from './interval-chart';
import { type Lane, RowChart } from './row-chart';

interface DotRow extends IntervalRow {
  /** One for each person. */
  values: Float64Array;
}

const LANE_HEIGHT = 20;
const DOTS_HEIGHT = 34;

interface DotChartProps {
  width: number;
  axis: Axis;
  rows: readonly DotRow[];
  /** A dashed value to read the means against. */
  reference?: number;
}

/** A dot for each person, above the mean and its interval. */
export function DotChart({ width, axis, rows, reference }: DotChartProps) {
  return (
    <RowChart {...{ width, axis }} groups={[{ rows }]} laneHeight={LANE_HEIGHT} headroom={2} textAbove>
      {(lanes) => (
        <>
          {reference !== undefined && <ReferenceLine x={reference} {...DASHES} zIndex={-50} />}
          <Dots {...{ axis, lanes }} />
          <Intervals lanes={lanes} />
        </>
      )}
    </RowChart>
  );
}

/** Recharts' `Scatter` makes an element for each dot, and even its scale is too slow for 10,000 people. */
function Dots({ axis, lanes }: { axis: Axis; lanes: ReadonlyArray<Lane<DotRow>> }) {
  const plot = usePlotArea();
  if (!plot) return null;
  const [low, high] = endsOf(axis);
  const x = (value: number) => plot.x + (plot.width * (value - low)) / (high - low);
  const rows = lanes.flatMap(({ row }, lane) =>
    row ? { ...row, lane, stacks: stacksOf(row.values.map(x)) } : [],
  );
  const scale = dotScale(rows, DOTS_HEIGHT);
  return rows.map(({ lane, stacks, colour }) => (
    <path
      key={lane}
      d={stacksPath(stacks, scale, lane * LANE_HEIGHT)}
      stroke={colour}
      strokeOpacity={0.8}
      strokeWidth={(scale.dots ? 1 : scale.columns) * DOT - 0.6}
      strokeLinecap={scale.dots ? 'round' : 'butt'}
    />
  ));
}
