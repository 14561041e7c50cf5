import type { Estimate, Share } from '../../stats/estimate';
import { type Format, formatEstimate, formatShare, formatValue, NO_VALUE } from '../format';
import type { Layout } from '../layout';

/** Text as it is shown, with the numbers behind it for a spreadsheet. */
export interface TableCell {
  text: string;
  /** By the suffix of their column's name; the cell's own value has none. */
  numbers?: Record<string, number | null>;
  /** Why a number or an interval is missing. */
  reason?: string | null;
}

export interface ResultTable {
  id: string;
  title: string;
  columns: string[];
  /** How many columns, from the left, hold labels rather than figures. */
  labelColumns: number;
  rows: string[][];
  notes: string[];
  synthetic?: boolean;
  /** The same table unrounded, header first, with a column for each end of an interval. Shares run from 0 to 1. */
  data: Array<Array<string | number | null>>;
}

export type CellInput = TableCell | string | number | null;

export const cellHeading = ({ factors }: Layout) => (factors.length > 1 ? 'Cell' : 'Condition');

export const valueCell = (
  value: number | null,
  format: Format,
  options?: { signed?: boolean },
): TableCell => ({
  text: formatValue(value, format, options),
  numbers: { '': value },
});

export const estimateCell = (value: Estimate, format: Format, options?: { signed?: boolean }): TableCell => ({
  text: formatEstimate(value, format, options),
  numbers: { '': value.estimate, ' CI low': value.ci_low, ' CI high': value.ci_high },
  reason: value.reason,
});

export function shareCell(share: Share): TableCell {
  const { numbers, reason } = estimateCell(share, 'share');
  return {
    text: formatShare(share),
    numbers: { ...numbers, ' count': share.count, ' total': share.total },
    reason,
  };
}

/** Adds n to a cell that covers fewer people than its row. */
export const withSize = (cell: TableCell, { n }: { n: number }): TableCell => ({
  ...cell,
  text: `${cell.text}, n = ${n}`,
  numbers: { ...cell.numbers, ' n': n },
});

function cellOf(input: CellInput): TableCell {
  if (input === null) return { text: NO_VALUE, numbers: { '': null } };
  if (typeof input === 'number') return { text: String(input), numbers: { '': input } };
  return typeof input === 'string' ? { text: input } : input;
}

interface Heading extends Pick<ResultTable, 'id' | 'title' | 'columns'> {
  labelColumns?: number;
  notes?: string[];
}

/** A cell that lacks a number gets a letter, and a note under the table gives the reason. */
export function table(
  { labelColumns = 1, notes = [], ...heading }: Heading,
  inputs: CellInput[][],
): ResultTable {
  const cells = inputs.map((row) => row.map(cellOf));
  const reasons = [...new Set(cells.flat().flatMap(({ reason }) => reason ?? []))];
  const markOf = (reason: string) => `(${(reasons.indexOf(reason) + 10).toString(36)})`;
  const suffixes = heading.columns.map((_, column) => [
    ...new Set(cells.flatMap((row) => Object.keys(row[column]?.numbers ?? { '': null }))),
  ]);
  return {
    ...heading,
    labelColumns,
    rows: cells.map((row) => row.map(({ text, reason }) => (reason ? `${text} ${markOf(reason)}` : text))),
    notes: [...notes, ...reasons.map((reason) => `${markOf(reason)} ${reason}`)],
    data: [
      heading.columns.flatMap((name, column) => (suffixes[column] ?? []).map((suffix) => name + suffix)),
      ...cells.map((row) =>
        row.flatMap(({ text, numbers }, column) =>
          (suffixes[column] ?? []).map((suffix) =>
            numbers ? (numbers[suffix] ?? null) : suffix ? null : text,
          ),
        ),
      ),
    ],
  };
}
