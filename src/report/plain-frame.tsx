import { endsOf } from '../ui/charts/axis';
import { Drawing } from '../ui/charts/drawing';
import { PAINT } from '../ui/charts/paint';
import type { RowFrameProps } from '../ui/charts/row-frame';
import { Label } from '../ui/charts/text';

/** A row chart's grid and axis without Recharts, which draws nothing outside a browser. */
export function PlainFrame({ width, height, plot, axis, children }: RowFrameProps) {
  const [low, high] = endsOf(axis);
  const x = (value: number) => {
    const along = (Math.min(high, Math.max(low, value)) - low) / (high - low || 1);
    return Math.round((plot.left + along * plot.width) * 10) / 10;
  };
  return (
    <Drawing width={width} height={height}>
      {axis.ticks.map((tick) => (
        <g key={tick}>
          <path d={`M${x(tick)} 0V${plot.height}`} stroke={PAINT.grid} />
          <path d={`M${x(tick)} ${plot.height}v4`} stroke={PAINT.axis} />
          <Label x={x(tick)} y={plot.height + 13} textAnchor="middle" muted>
            {axis.format(tick)}
          </Label>
        </g>
      ))}
      {children(x)}
      <path d={`M${plot.left} ${plot.height}h${plot.width}`} stroke={PAINT.axis} />
    </Drawing>
  );
}
