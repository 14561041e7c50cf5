import { cellOf } from '../../core/analysis/layout';
import type { PersonMeasure } from '../../core/analysis/measures';
import { type ResultTable, resultTables } from '../../core/analysis/result-tables';
import type { Results } from '../../core/analysis/results';

/** Results, ready to draw. People are columns, since a page takes too long to receive 10,000 objects. */
export interface FigureData {
  /** With `points`, `values` and `free_text` left empty. */
  results: Results;
  tables: ResultTable[];
  /** By condition: the value of everyone to whom a measure applies. */
  values: Map<string, Record<PersonMeasure, Float64Array>>;
  /** A row for each person and period, with each person's together. A missing value is NaN. */
  rows: { person: Int32Array; cell: Int32Array; values: Record<string, Float64Array> };
}

function rowsOf({ points, values, design }: Results): FigureData['rows'] {
  const cells = new Map(design.cells.map(({ id }, index) => [id, index]));
  let person = 0;
  return {
    person: Int32Array.from(points, ({ participant_id }, row) =>
      participant_id === points[row - 1]?.participant_id ? person : ++person,
    ),
    cell: Int32Array.from(points, (point) => cells.get(cellOf(design, point)) ?? -1),
    values: Object.fromEntries(
      Object.entries(values).map(([id, own]) => [id, Float64Array.from(own, (value) => value ?? Number.NaN)]),
    ),
  };
}

export function figureData(whole: Results): FigureData {
  const results = { ...whole, points: [], values: {}, free_text: [] };
  const rows = rowsOf(whole);
  const values: FigureData['values'] = new Map();
  for (const { condition, means } of results.conditions) {
    const cell = results.design.cells.findIndex(({ id }) => id === condition);
    const own = whole.points.filter((_, row) => rows.cell[row] === cell);
    const columns = (Object.keys(means) as PersonMeasure[]).map((measure) => [
      measure,
      new Float64Array(own.map((point) => point[measure]).filter((value) => value !== null)),
    ]);
    values.set(condition, Object.fromEntries(columns));
  }
  return { results, tables: resultTables(results), values, rows };
}
