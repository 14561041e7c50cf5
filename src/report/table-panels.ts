import type { ResultTable } from '../core/analysis/result-tables';
import { sumOf } from '../core/collections';
import { widest } from '../ui/charts/text';

/** In CSS pixels: a cell's padding, and how far a column of labels can be squeezed. */
const [PADDING, NARROWEST_LABEL] = [10, 80];

/** Figures do not wrap. Where they would not fit, each interval and each n goes on a line of its own. */
function withBreaks({ columns, labelColumns, rows }: ResultTable, width: number): string[][] {
  const span = sumOf(columns.keys(), (index) => PADDING + widest(rows.map((row) => row[index])));
  const broken = (cell: string) => cell.replace(/ (\[|n = )/g, '\n$1');
  return span > width
    ? rows.map((row) => row.map((cell, index) => (index < labelColumns ? cell : broken(cell))))
    : rows;
}

/** A table with a column for each of many cells is too wide for a page, so it goes on beneath, with its labels again. */
export function panelsOf(table: ResultTable, width: number): ResultTable[] {
  const { columns, labelColumns, notes } = table;
  const rows = withBreaks(table, width);
  const widths = columns.map((name, index) => {
    const cells = [name, ...rows.map((row) => row[index] ?? '')];
    const least = index < labelColumns ? Math.min(widest(cells), NARROWEST_LABEL) : 0;
    const pieces = cells.flatMap((cell, row) =>
      cell.split(row > 0 && index >= labelColumns ? '\n' : /[ /_-]/),
    );
    return PADDING + Math.max(least, widest(pieces));
  });
  const labels = [...columns.keys()].slice(0, labelColumns);
  const panels = [labels];
  for (const column of [...columns.keys()].slice(labelColumns)) {
    const last = panels.pop() ?? labels;
    const fits = last === labels || sumOf([...last, column], (index) => widths[index] ?? 0) <= width;
    panels.push(...(fits ? [[...last, column]] : [last, [...labels, column]]));
  }
  return panels.map((panel) => {
    const cut = (cells: string[]) => cells.filter((_, index) => panel.includes(index));
    return {
      ...table,
      columns: cut(columns),
      rows: rows.map(cut),
      notes: panel === panels.at(-1) ? notes : [],
    };
  });
}
