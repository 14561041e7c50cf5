import { type ComponentType, createContext, type ReactNode } from 'react';
import { CartesianGrid, ComposedChart, XAxis, YAxis } from 'recharts';
import { type Axis, axisProps, endsOf } from './axis';
import { PAINT } from './paint';

export const AXIS_HEIGHT = 26;

export interface RowFrameProps {
  width: number;
  height: number;
  /** The plot starts at the top. Its axis takes the `AXIS_HEIGHT` below it. */
  plot: { left: number; width: number; height: number };
  axis: Axis;
  /** `x` turns a value into a position, held within the axis. */
  children(x: (value: number) => number): ReactNode;
}

/** The axis's own scale. Recharts' gives the same, but is too slow to call for each of 10,000 people. */
export function scaleOf({ axis, plot }: RowFrameProps) {
  const [low, high] = endsOf(axis);
  return (value: number) =>
    plot.left + plot.width * Math.min(1, Math.max(0, (value - low) / (high - low || 1)));
}

function RechartsFrame(props: RowFrameProps) {
  const { width, height, plot, axis } = props;
  const margin = {
    top: 0,
    left: plot.left,
    right: width - plot.left - plot.width,
    bottom: height - plot.height - AXIS_HEIGHT,
  };
  return (
    <ComposedChart {...{ width, height, margin }} layout="vertical" accessibilityLayer={false}>
      <CartesianGrid horizontal={false} stroke={PAINT.grid} syncWithTicks />
      <XAxis {...axisProps(axis)} height={AXIS_HEIGHT} />
      <YAxis hide />
      {props.children(scaleOf(props))}
    </ComposedChart>
  );
}

/** What draws a row chart's grid and axis. Recharts draws nothing outside a browser, so it can be replaced. */
export const RowFrame = createContext<ComponentType<RowFrameProps>>(RechartsFrame);
