import { formatCount } from '../format';
import type { Axis } from './axis';
import type { Key } from './legend';
import { PAINT } from './paint';
import { RowChart, type RowGroup, type RowText } from './row-chart';
import { Label, textWidth } from './text';

interface BarRow extends RowText {
  /** In the order of the chart's parts. */
  parts: readonly number[];
}

interface StackedBarsProps {
  width: number;
  axis: Axis;
  parts: readonly Key[];
  groups: ReadonlyArray<RowGroup<BarRow>>;
  /** Stretches every bar to the whole of a share axis. */
  asShares?: boolean;
  textAbove?: boolean;
  format?(part: number): string;
}

export function StackedBars({ parts, asShares, format = formatCount, ...chart }: StackedBarsProps) {
  return (
    <RowChart
      {...chart}
      laneHeight={28}
      draw={(row, { x, top, height }) => {
        const whole = asShares ? row.parts.reduce((sum, part) => sum + part, 0) : 1;
        let reached = 0;
        return parts.map(({ label, colour }, index) => {
          const part = row.parts[index];
          if (!part) return null;
          const start = x(reached / whole);
          reached += part;
          const span = x(reached / whole) - start;
          const text = format(part);
          return (
            <g key={label}>
              <title>{`${label}: ${text}`}</title>
              <rect
                x={start}
                y={top + 3}
                width={span}
                height={height - 6}
                fill={colour}
                stroke={PAINT.surface}
              />
              <Label x={start + span / 2} y={top + height / 2} textAnchor="middle">
                {textWidth(text) + 2 <= span ? text : []}
              </Label>
            </g>
          );
        });
      }}
    />
  );
}
