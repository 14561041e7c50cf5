import type { ReactNode } from 'react';
import { Drawing } from './drawing';
import { Label, shorten, textWidth } from './text';

export interface Panel {
  title: string;
  note: string;
  colour: string;
}

interface PanelsProps<Item> {
  width: number;
  narrowest: number;
  panels: readonly Item[];
  children(panel: Item, width: number): ReactNode;
}

const GAP = 24;

/** How many of `count` things to put in a row, so that the rows come out even. */
export function evenColumns(count: number, fitting: number): number {
  const rows = Math.ceil(count / Math.max(1, Math.floor(fitting)));
  return Math.ceil(count / rows) || 1;
}

/** The same chart for each condition, side by side: six stay as legible as two. */
export function Panels<Item extends Panel>({ width, narrowest, panels, children }: PanelsProps<Item>) {
  const columns = evenColumns(panels.length, (width + GAP) / (narrowest + GAP));
  const each = Math.min(2 * narrowest, Math.floor((width + GAP) / columns - GAP));
  return (
    <div className="chart-panels" style={{ gridTemplateColumns: `repeat(${columns}, ${each}px)`, gap: GAP }}>
      {panels.map((panel) => {
        const title = shorten(panel.title, each - textWidth(panel.note) - 24, true);
        return (
          <div key={panel.title}>
            <Drawing width={each} height={24}>
              <circle cx={5} cy={10} r={5} fill={panel.colour} />
              <Label x={16} y={10} bold>
                {title}
              </Label>
              <Label x={24 + textWidth(title, true)} y={10} muted>
                {panel.note}
              </Label>
            </Drawing>
            {children(panel, each)}
          </div>
        );
      })}
    </div>
  );
}
