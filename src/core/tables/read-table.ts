import { compact } from '../collections';
import type { Column, ColumnReader, RowOf, Table } from './columns';
import { type DecimalMark, markOfColumn, numberUnder } from './csv/numbers';
import { type Csv, type CsvFile, failAt, openCsv, shown } from './csv/read';

/** Where a reader has got to, for checks that go beyond one cell. */
export interface RowPlace {
  line: number;
  fail(problem: string): never;
}

const REMEMBERED_CELLS = 1_000;

function* cellsOf(csv: Csv, index: number) {
  for (const { cells } of csv.rows()) yield cells[index]?.trim() ?? '';
}

function readerOf(csv: Csv, heading: string, index: number, place: RowPlace): ColumnReader {
  const fail = (problem: string) => place.fail(`${heading} ${problem}`);
  let mark: DecimalMark | undefined;
  return {
    fail,
    number(cell, isWhole) {
      if (/^\d{1,15}$/.test(cell)) return Number(cell);
      const text = cell.trim();
      const refuse = (why: string) => fail(`is ${shown(text)}, which ${why}`);
      const [point, comma] = [numberUnder(text, '.'), numberUnder(text, ',')];
      let value = point ?? comma ?? refuse('is not a number');
      if (point !== null && comma !== null && point !== comma) {
        mark ??=
          markOfColumn(cellsOf(csv, index), text, { isCommaSeparated: csv.separator === ',', isWhole }) ??
          refuse(`could be ${point} or ${comma}. Save the column without thousands separators or decimals`);
        value = mark === '.' ? point : comma;
      }
      return Math.abs(value) > 1e15 ? refuse('is too large') : value;
    },
  };
}

/** Reads a column's cells. They repeat, and rows that share a value take far less memory than rows of copies. */
function cellReader<Value>(csv: Csv, heading: string, column: Column<Value>, place: RowPlace) {
  const index = csv.indexOf(heading);
  const reader = readerOf(csv, heading, index, place);
  const remembered = new Map<string, Value>();
  const convert = (cell: string) =>
    column.isEmpty(cell) ? (column.empty ?? reader.fail('is empty')).value : column.read(cell, reader);
  function read(cell: string): Value {
    if (column.type === 'integer') return convert(cell);
    const known = remembered.get(cell);
    if (known !== undefined) return known;
    const value = convert(cell);
    if (remembered.size < REMEMBERED_CELLS) remembered.set(cell, value);
    return value;
  }
  return { index, read };
}

function familyReader(csv: Csv, prefix: string, column: Column<unknown>, place: RowPlace) {
  const members = csv.headings.flatMap((heading) => {
    const text = heading.trim();
    const isMember =
      text.length > prefix.length && text.slice(0, prefix.length).toLowerCase().replace(' ', '_') === prefix;
    return isMember ? { key: text.slice(prefix.length), ...cellReader(csv, text, column, place) } : [];
  });
  const remembered = new Map<string, object>();
  return (cells: readonly string[]) => {
    const key = members.map(({ index }) => cells[index]).join('\0');
    const record =
      remembered.get(key) ??
      Object.fromEntries(
        members
          .map(({ key, index, read }) => [key, read(cells[index] ?? '')])
          .filter(([, value]) => value !== null),
      );
    if (remembered.size < REMEMBERED_CELLS) remembered.set(key, record);
    return record;
  };
}

/**
 * Hands over each row of a file, typed by its table. A bad cell is refused by file, row and column. Most cells are the
 * same as the one above, so each row starts as a copy of the last, and only what differs is read.
 */
export function readTable<Of extends Table>(
  file: CsvFile,
  { columns, required }: Of,
  onRow: (row: RowOf<Of>, place: RowPlace) => void,
  csv: Csv = openCsv(file, required),
) {
  const place: RowPlace = { line: 0, fail: (problem) => failAt(file.name, place.line, problem) };
  const entries = Object.entries(columns);
  const families = entries.flatMap(([key, column]) =>
    column.family ? { key, read: familyReader(csv, column.family.prefix, column, place) } : [],
  );
  const readers = entries.flatMap(([key, column]) =>
    column.family
      ? []
      : {
          key,
          ...cellReader(csv, key, column, place),
          last: undefined as string | undefined,
          isInRow: false,
        },
  );
  let row: Record<string, unknown> = compact(Object.fromEntries(families.map(({ key }) => [key, {}])));
  for (const { cells, line } of csv.rows()) {
    place.line = line;
    for (const reader of readers) {
      const cell = reader.index < 0 ? '' : (cells[reader.index] ?? '');
      if (cell === reader.last) continue;
      reader.last = cell;
      const { key } = reader;
      const value = reader.read(cell);
      // An optional column takes no room in the rows until it has had a value.
      if (reader.isInRow) row[key] = value;
      else if (value !== undefined) [row, reader.isInRow] = [compact({ ...row, [key]: value }), true];
    }
    for (const { key, read } of families) row[key] = read(cells);
    onRow({ ...row } as RowOf<Of>, place);
  }
}
