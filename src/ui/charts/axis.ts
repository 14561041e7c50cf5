import { Global, getNiceTickValues } from 'recharts';
import { PAINT } from './paint';
import { FONT_SIZE } from './text';

// Recharts then neither animates nor measures text, so a page lays a chart out just as the report does.
Global.isSsr = true;

export interface Axis {
  label: string;
  ticks: number[];
  /** How far it runs on beyond its first and last tick. */
  slack?: number;
  /** Its ticks are names, which are never left out to make room. */
  named?: boolean;
  format(value: number): string;
}

const plain = (value: number) => String(Number(value.toPrecision(6))).replace('-', '−');

const SHARES = { ticks: [0, 0.25, 0.5, 0.75, 1], format: (value: number) => `${plain(value * 100)}%` };

export const shareAxis = (label: string): Axis => ({ label, ...SHARES });

/** Round ticks that take in every value. `scale` changes only how they read: 100 for percentage points. */
export function axisOver(label: string, values: ReadonlyArray<number | null>, scale = 1): Axis {
  const known = values.filter((value) => value !== null);
  const low = known.length > 0 ? Math.min(...known) : 0;
  const high = Math.max(low, ...known);
  const span: [number, number] =
    high > low ? [low, high] : [Math.min(low, 0), Math.max(high, 0) || 1 / scale];
  const ticks = getNiceTickValues(span, 7, true, 'snap125');
  const first = ticks.findLastIndex((tick) => tick <= span[0]);
  const last = ticks.findIndex((tick) => tick >= span[1]);
  return { label, ticks: ticks.slice(first, last + 1), format: (value) => plain(value * scale) };
}

/** A place for each name, from 0. */
export const namedAxis = (label: string, names: readonly string[]): Axis => ({
  label,
  ticks: [...names.keys()],
  slack: 0.4,
  named: true,
  format: (index) => names[index] ?? '',
});

/** Whole numbers from 1 to `last`. */
export function countingAxis(label: string, last: number): Axis {
  const step = [1, 2, 5, 10, 20, 50].find((size) => last / size <= 6) ?? 100;
  const between = Array.from({ length: Math.floor(last / step) }, (_, index) => (index + 1) * step);
  const ticks = [1, ...between.filter((tick) => tick > 1 && last - tick >= step / 2), Math.max(2, last)];
  return { label, ticks, format: String };
}

export const endsOf = ({ ticks, slack = 0 }: Axis): [number, number] => [
  Math.min(...ticks) - slack,
  Math.max(...ticks) + slack,
];

/** The same with a margin, so that a mark at either end is drawn whole. */
export function roomy(axis: Axis, share = 0.03): Axis {
  const [low, high] = endsOf(axis);
  return { ...axis, slack: (high - low) * share };
}

/** For Recharts' `XAxis` and `YAxis`. */
export const axisProps = (axis: Axis) =>
  ({
    type: 'number',
    domain: endsOf(axis),
    allowDataOverflow: true,
    ticks: axis.ticks,
    niceTicks: 'none',
    tickFormatter: axis.format,
    stroke: PAINT.axis,
    tickSize: 4,
    tick: { fill: PAINT.muted, fontSize: FONT_SIZE },
  }) as const;
