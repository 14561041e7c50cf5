import type { ReactNode } from 'react';
import { Surface } from 'recharts';
import { PAINT } from './paint';
import { Label, LINE_HEIGHT, textWidth, wrap } from './text';

export interface Panel {
  title: string;
  note?: string;
  colour?: string;
  draw(width: number): ReactNode;
}

const GAP = 40;

/** How many of `count` things to put in a row, so that the rows come out even. */
export function evenColumns(count: number, fitting: number): number {
  const rows = Math.ceil(count / Math.max(1, Math.floor(fitting)));
  return Math.ceil(count / rows) || 1;
}

const indentOf = ({ colour }: Panel) => (colour ? 16 : 0);

/** The title's lines. The note follows the last, which is empty if it would not fit otherwise. */
function linesOf(panel: Panel, width: number) {
  const room = width - indentOf(panel);
  const lines = wrap(panel.title, room, true);
  const fits = !panel.note || textWidth(lines.at(-1) ?? '', true) + 8 + textWidth(panel.note) <= room;
  return fits ? lines : [...lines, ''];
}

function Heading({ panel, width, least }: { panel: Panel; width: number; least: number }) {
  const lines = linesOf(panel, width);
  const [left, last] = [indentOf(panel), lines.at(-1)];
  return (
    <Surface width={width} height={6 + Math.max(least, lines.length) * LINE_HEIGHT}>
      {panel.colour && <circle cx={5} cy={10} r={5} fill={panel.colour} />}
      <Label x={left} y={10} bold text={lines.slice(0, -1)} />
      {/* One text, so that the two cannot overlap in a wider face than the one measured. */}
      <text x={left} y={lines.length * LINE_HEIGHT - 2} fill={PAINT.ink}>
        <tspan fontWeight="bold">{last}</tspan>
        {panel.note && (
          <tspan dx={last ? 5 : 0} fill={PAINT.muted}>
            {` ${panel.note}`}
          </tspan>
        )}
      </text>
    </Surface>
  );
}

interface PanelsProps {
  width: number;
  narrowest: number;
  widest?: number;
  panels: readonly Panel[];
}

/** Charts side by side, as many as fit: six conditions stay as legible as two. */
export function Panels({ width, narrowest, widest = width, panels }: PanelsProps) {
  const columns = evenColumns(panels.length, (width + GAP) / (narrowest + GAP));
  const each = Math.min(widest, Math.floor((width + GAP) / columns - GAP));
  // Charts that stand side by side start level.
  const least = columns > 1 ? Math.max(...panels.map((panel) => linesOf(panel, each).length)) : 0;
  return (
    <div
      style={{
        display: 'grid',
        rowGap: 24,
        gridTemplateColumns: `repeat(${columns}, ${each}px)`,
        columnGap: GAP,
      }}
    >
      {panels.map((panel) => (
        <div key={panel.title}>
          <Heading {...{ panel, least }} width={each} />
          {panel.draw(each)}
        </div>
      ))}
    </div>
  );
}
