import { type ReactNode, use } from 'react';
import type { Axis } from './axis';
import { PAINT } from './paint';
import { AXIS_HEIGHT, RowFrame } from './row-frame';
import { Label, LINE_HEIGHT, shorten, textWidth, widest, wrap } from './text';

/** Where a row may draw. `x` turns a value into a position, held within the axis. */
export interface Lane {
  x(value: number): number;
  top: number;
  height: number;
}

export interface RowText {
  label: string;
  /** Beside the label, such as its n. */
  note?: string;
  /** At the far end, such as the estimate and its interval. */
  value?: string;
  /** After the value, such as its p. */
  extra?: string;
}

export interface RowGroup<Row> {
  title?: string;
  rows: readonly Row[];
}

interface RowChartProps<Row> {
  width: number;
  axis: Axis;
  groups: ReadonlyArray<RowGroup<Row>>;
  laneHeight: number;
  /** Puts each row's text above its lane. A narrow chart does so anyway. */
  textAbove?: boolean;
  /** Charts that are read down one column pass the same texts, so that their axes line up. */
  alignWith?: readonly RowText[];
  draw(row: Row, lane: Lane): ReactNode;
}

const GAP = 12;
const NARROWEST_PLOT = 200;
const INSET = 16;

function columnsOf(texts: readonly RowText[], width: number, textAbove: boolean) {
  const room = (key: keyof RowText) => {
    const most = Math.min(width / 2, widest(texts.map((text) => text[key])));
    return most && most + GAP;
  };
  const [label, note, value, extra] = [room('label'), room('note'), room('value'), room('extra')];
  const [left, right] = [label + note + GAP / 2, value + extra + INSET];
  const above = textAbove || width - left - right < NARROWEST_PLOT;
  return { above, label, extra, left: above ? INSET : left, right: above ? INSET : right };
}

type Columns = ReturnType<typeof columnsOf>;

/** Labelled rows over one horizontal axis: the frame of the dot, interval and bar charts. */
export function RowChart<Row extends RowText>(props: RowChartProps<Row>) {
  const { width, axis, groups, laneHeight, textAbove = false, alignWith, draw } = props;
  const columns = columnsOf(alignWith ?? groups.flatMap(({ rows }) => rows), width, textAbove);
  let bottom = 0;
  const take = (height: number) => {
    bottom += height;
    return bottom - height;
  };
  const placed = groups.map(({ title, rows }, index) => {
    const lines = title ? wrap(title, width, true) : [];
    const gap = index > 0 ? GAP : 0;
    const top = take(gap + (title ? lines.length * LINE_HEIGHT + 6 : 0));
    const band = { top, height: bottom - top, textY: top + gap + LINE_HEIGHT / 2 };
    const lanes = rows.map((row) => {
      const textLines = columns.above ? (fitsOneLine(row, width) ? 1 : 2) : 0;
      return {
        row,
        textLines,
        textTop: take(textLines && textLines * LINE_HEIGHT + 12),
        top: take(laneHeight),
      };
    });
    return { lines, band, lanes };
  });
  const plot = { left: columns.left, width: width - columns.left - columns.right, height: bottom };
  const axisLabel = wrap(axis.label, plot.width);
  const Frame = use(RowFrame);

  return (
    <Frame {...{ width, plot, axis }} height={bottom + AXIS_HEIGHT + axisLabel.length * LINE_HEIGHT}>
      {(x) => (
        <>
          {placed.map(({ lines, band, lanes }) => (
            <g key={band.top}>
              <rect y={band.top} width={width} height={band.height} fill={PAINT.surface} />
              <Label x={0} y={band.textY} bold>
                {lines}
              </Label>
              {lanes.map(({ row, top, textTop, textLines }) => (
                <g key={top}>
                  <rect y={textTop} width={width} height={top - textTop} fill={PAINT.surface} />
                  {columns.above && <path d={`M0 ${textTop + 5}h${width}`} stroke={PAINT.grid} />}
                  <Texts
                    {...{ row, columns, width }}
                    y={columns.above ? textTop + 18 : top + laneHeight / 2}
                    twoLines={textLines === 2}
                  />
                  {draw(row, { x, top, height: laneHeight })}
                </g>
              ))}
            </g>
          ))}
          <Label x={plot.left + plot.width / 2} y={bottom + AXIS_HEIGHT + 7} textAnchor="middle" muted>
            {axisLabel}
          </Label>
        </>
      )}
    </Frame>
  );
}

const spanOf = (text: string | undefined) => (text ? textWidth(text) + GAP : 0);

const fitsOneLine = ({ label, note, value, extra }: RowText, width: number) =>
  spanOf(label) + spanOf(note) + spanOf(value) + spanOf(extra) - GAP <= width;

function Texts(props: { row: RowText; columns: Columns; width: number; y: number; twoLines: boolean }) {
  const { row, columns, width, y, twoLines } = props;
  const label = shorten(row.label, columns.above ? width - spanOf(row.note) : columns.label);
  const valueY = twoLines ? y + LINE_HEIGHT : y;
  const extraRoom = columns.above ? spanOf(row.extra) : columns.extra;
  return (
    <>
      <Label x={0} y={y}>
        {label}
      </Label>
      <Label x={columns.above ? spanOf(label) - 4 : columns.label} y={y} muted>
        {row.note ?? []}
      </Label>
      <Label x={width - extraRoom} y={valueY} textAnchor="end">
        {row.value ?? []}
      </Label>
      <Label x={width} y={valueY} textAnchor="end" muted>
        {row.extra ?? []}
      </Label>
    </>
  );
}
