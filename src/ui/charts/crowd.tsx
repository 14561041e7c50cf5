import { usePlotArea } from 'recharts';
import { countBy, groupBy } from '../../core/collections';
import { type Axis, endsOf } from './axis';
import { PAINT } from './paint';

/** One person: a line from the first place to the second, or a dot where they are the same. */
export type Stroke = readonly [x1: number, y1: number, x2: number, y2: number];

/** People within this many pixels of each other share a mark. */
const GRAIN = 3;
const WEIGHTS = 6;

/** A path for each weight of mark, from 0 to 1. A mark's weight grows with the people who share it. */
export function crowdPaths(strokes: readonly Stroke[]): Array<{ weight: number; path: string }> {
  const snap = (pixel: number) => Math.round(pixel / GRAIN) * GRAIN;
  const marks = countBy(strokes, ([x1, y1, x2, y2]) => `M${snap(x1)} ${snap(y1)}L${snap(x2)} ${snap(y2)}`);
  const most = [...marks.values()].reduce((top, count) => Math.max(top, count), WEIGHTS);
  const weighed = groupBy(marks, ([, count]) => Math.ceil((WEIGHTS * count) / most) / WEIGHTS);
  return [...weighed].map(([weight, own]) => ({ weight, path: own.map(([mark]) => mark).join('') }));
}

interface CrowdProps {
  across: Axis;
  up: Axis;
  strokes: readonly Stroke[];
  as: 'dots' | 'lines';
}

/** Everyone's own values, inside a `Plot`. Recharts would make an element for each, and freeze on 10,000. */
export function Crowd({ across, up, strokes, as }: CrowdProps) {
  const plot = usePlotArea();
  if (!plot) return null;
  const [[left, right], [bottom, top]] = [endsOf(across), endsOf(up)];
  const x = (value: number) => plot.x + (plot.width * (value - left)) / (right - left);
  const y = (value: number) => plot.y + (plot.height * (top - value)) / (top - bottom);
  const paths = crowdPaths(strokes.map(([x1, y1, x2, y2]) => [x(x1), y(y1), x(x2), y(y2)]));
  // Many distinct marks would otherwise run together into one dark block.
  const marks = paths.reduce((count, { path }) => count + path.split('M').length, 0);
  const faintest = as === 'dots' ? Math.min(0.4, 400 / marks) : Math.min(0.4, 25 / marks);
  return paths.map(({ weight, path }) => (
    <path
      key={weight}
      d={path}
      stroke={PAINT.axis}
      strokeLinecap="round"
      strokeOpacity={faintest * (1 + 1.5 * weight)}
      strokeWidth={as === 'dots' ? 3 + 5 * weight : 0.7 + 2.3 * weight}
    />
  ));
}
