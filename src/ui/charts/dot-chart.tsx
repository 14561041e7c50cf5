import type { Axis } from './axis';
import { DOT, dotScale, stacksOf, stacksPath } from './dot-layout';
import { Interval, type IntervalRow } from './interval-chart';
import { type Lane, RowChart } from './row-chart';

export interface DotRow extends IntervalRow {
  /** One for each person. */
  values: Float64Array;
}

const DOTS_HEIGHT = 32;

/** A dot for each person, above the mean and its interval. */
export function DotChart({ width, axis, rows }: { width: number; axis: Axis; rows: readonly DotRow[] }) {
  let layout: ReturnType<typeof layOut> | undefined;
  return (
    <RowChart
      {...{ width, axis }}
      groups={[{ rows }]}
      laneHeight={DOTS_HEIGHT + 20}
      textAbove
      draw={(row, { x, top }) => {
        if (layout?.x !== x) layout = layOut(rows, x);
        const { scale, stacks } = layout;
        return (
          <>
            <path
              d={stacksPath(stacks.get(row) ?? [], scale, top + DOTS_HEIGHT + 2)}
              stroke={row.colour}
              strokeOpacity={0.8}
              strokeWidth={(scale.dots ? 1 : scale.columns) * DOT - 0.6}
              strokeLinecap={scale.dots ? 'round' : 'butt'}
            />
            <Interval row={row} x={x} y={top + DOTS_HEIGHT + 11} />
          </>
        );
      }}
    />
  );
}

function layOut(rows: readonly DotRow[], x: Lane['x']) {
  const stacks = new Map(rows.map((row) => [row, stacksOf(row.values.map(x))]));
  return { x, stacks, scale: dotScale([...stacks.values()], DOTS_HEIGHT) };
}
