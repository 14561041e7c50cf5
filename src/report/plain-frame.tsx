import { Drawing } from '../ui/charts/drawing';
import { PAINT } from '../ui/charts/paint';
import { type RowFrameProps, scaleOf } from '../ui/charts/row-frame';
import { Label } from '../ui/charts/text';

/** A row chart's grid and axis without Recharts, which draws nothing outside a browser. */
export function PlainFrame(props: RowFrameProps) {
  const { width, height, plot, axis, children } = props;
  const x = scaleOf(props);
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
