import type { ReactNode } from 'react';
import { CartesianGrid, ComposedChart, XAxis, YAxis } from 'recharts';
import { type Axis, axisProps } from './axis';
import { PAINT } from './paint';
import { Label, LINE_HEIGHT, shorten, textWidth, widest, wrap } from './text';

export interface RowText {
  label: string;
  /** Beside the label, such as its n. */
  note?: string;
  /** At the far end, such as the estimate and its interval. */
  value?: string;
  /** After the value, such as its p. */
  extra?: string;
}

export interface RowChartProps<Row> {
  width: number;
  axis: Axis;
  groups: ReadonlyArray<{ title?: string; rows: readonly Row[] }>;
  /** Puts each row's text above its marks. A narrow chart does so anyway. */
  textAbove?: boolean;
  /** Charts that are read down one column pass the same texts, so that their axes line up. */
  alignWith?: readonly RowText[];
}

/** One of the chart's equal strips, which Recharts takes for a category. It holds text, a row's marks, or both. */
export interface Lane<Row> {
  title?: string;
  text?: Partial<RowText>;
  row?: Row;
}

interface Marks<Row> {
  laneHeight: number;
  /** Empty lanes above each row's marks, for them to rise into. */
  headroom?: number;
  stackOffset?: 'expand';
  children(lanes: ReadonlyArray<Lane<Row>>): ReactNode;
}

const GAP = 12;
const INSET = 20;
const NARROWEST_PLOT = 200;
const TICKS_HEIGHT = 26;

const spanOf = (...texts: Array<string | undefined>) =>
  texts.reduce((span, text) => span + (text ? textWidth(text) + GAP : 0), 0);

/** Labelled rows over one horizontal axis: the frame of the dot, interval and bar charts. */
export function RowChart<Row extends RowText>(props: RowChartProps<Row> & Marks<Row>) {
  const { width, axis, groups, laneHeight, headroom = 0, stackOffset } = props;
  const texts = props.alignWith ?? groups.flatMap(({ rows }) => rows);
  const column = (key: keyof RowText) => {
    const most = Math.min(width / 2, widest(texts.map((text) => text[key])));
    return most && most + GAP;
  };
  const [labels, extras] = [column('label'), column('extra')];
  const beside = [labels + column('note') + GAP / 2, column('value') + extras + INSET] as const;
  const above = props.textAbove || width - beside[0] - beside[1] < NARROWEST_PLOT;
  const [left, right] = above ? [INSET, INSET] : beside;

  function lanesOf(row: Row): Array<Lane<Row>> {
    if (!above) return [{ text: row, row }];
    const { label, note, value, extra } = row;
    const fits = spanOf(label, note, value, extra) - GAP <= width;
    const lines = fits ? [{ text: row }] : [{ text: { label, note } }, { text: { value, extra } }];
    return [...lines, ...Array(headroom).fill({}), { row }];
  }
  const lanes = groups.flatMap(({ title, rows }, index) => [
    ...(title ? wrap(title, width, true) : index > 0 ? [' '] : []).map(
      (line): Lane<Row> => ({ title: line }),
    ),
    ...rows.flatMap(lanesOf),
  ]);

  function laneText({ title, text, row }: Lane<Row>, index: number) {
    const label = text?.label && shorten(text.label, above ? width - spanOf(text.note) : labels);
    const [top, y] = [index * laneHeight, (index + 0.5) * laneHeight + (row ? 0 : 2)];
    return (
      <g key={index}>
        {!row && (title || text) && <rect y={top} width={width} height={laneHeight} fill={PAINT.surface} />}
        {(above ? label : title && index > 0) && <path d={`M0 ${top}h${width}`} stroke={PAINT.grid} />}
        <Label x={0} y={y} bold={Boolean(title)} text={title ?? label} />
        <Label x={above ? spanOf(label) - 4 : labels} y={y} muted text={text?.note} />
        <Label x={width - (above ? spanOf(text?.extra) : extras)} y={y} textAnchor="end" text={text?.value} />
        <Label x={width} y={y} textAnchor="end" muted text={text?.extra} />
      </g>
    );
  }

  const axisTitle = wrap(axis.label, width - left - right);
  const [ticksEnd, bottom] = [lanes.length * laneHeight + TICKS_HEIGHT, axisTitle.length * LINE_HEIGHT];
  return (
    <ComposedChart
      {...{ width, stackOffset }}
      height={ticksEnd + bottom}
      margin={{ left, right, bottom }}
      data={lanes}
      layout="vertical"
      accessibilityLayer={false}
    >
      <CartesianGrid horizontal={false} stroke={PAINT.grid} syncWithTicks />
      <XAxis {...axisProps(axis)} height={TICKS_HEIGHT} />
      <YAxis type="category" scale="band" hide />
      {lanes.map(laneText)}
      <Label x={(left + width - right) / 2} y={ticksEnd + 7} textAnchor="middle" muted text={axisTitle} />
      {props.children(lanes)}
    </ComposedChart>
  );
}
