import { InputError } from '../input-error';
import { Scanner } from './scanner';
import { unescapeFormula } from './write';

export interface CsvFile {
  name: string;
  bytes: Uint8Array;
}

/** An open file whose header has been found. */
export interface Csv {
  scanner: Scanner;
  /** The header, as written. */
  headings: string[];
  /** −1 for a column that is absent. */
  indexOf(column: string): number;
  /** Moves to the next row of data, if there is one. */
  next(): boolean;
}

export class MissingColumns extends InputError {}

const SEPARATORS = [',', ';', '\t', '|'].map((separator) => separator.charCodeAt(0));
const MAX_TITLE_ROWS = 50;
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/** `Participant ID` and `participant_id` name the same column. */
export const columnKey = (heading: string) =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '_');

/** The header is the first row with the required columns, whatever its separator and whatever lies above it. */
export function openCsv(file: CsvFile, required: readonly string[]): Csv {
  const { scanner, headings } = findHeader(file, required);
  const keys = headings.map(columnKey);
  const filled = keys.findLastIndex((key) => key !== '') + 1;
  return {
    scanner,
    headings,
    indexOf(column) {
      const index = keys.indexOf(columnKey(column));
      if (index !== keys.lastIndexOf(columnKey(column)))
        throw new InputError(`${file.name} has more than one column called ${column}.`);
      return index;
    },
    next() {
      if (!scanner.next()) return false;
      const { width } = scanner;
      if (width < filled)
        scanner.fail(
          `there ${width === 1 ? 'is 1 cell' : `are ${width} cells`}, but the header has ${filled}`,
        );
      for (let column = keys.length; column < width; column++) {
        if (!scanner.isEmpty(column))
          scanner.fail(`there are ${width} cells, but the header has ${keys.length}`);
      }
      return true;
    },
  };
}

function findHeader({ name, bytes }: CsvFile, required: readonly string[]) {
  const start = BYTE_ORDER_MARK.every((byte, index) => bytes[index] === byte) ? BYTE_ORDER_MARK.length : 0;
  let missing = required;
  let fault: InputError | undefined;
  for (const separator of SEPARATORS) {
    const scanner = new Scanner(name, bytes, separator, start);
    try {
      for (let seen = 0; seen <= MAX_TITLE_ROWS && scanner.next(); seen++) {
        const headings = Array.from({ length: scanner.width }, (_, column) => scanner.text(column));
        const keys = new Set(headings.map(columnKey));
        const absent = required.filter((column) => !keys.has(columnKey(column)));
        // Excel hides a `sep=;` line, so the rows are numbered from the one after it.
        if (scanner.row === 1 && /^sep=/i.test(headings[0] ?? '')) scanner.row = 0;
        if (absent.length === 0) return { scanner, headings };
        if (absent.length < missing.length) missing = absent;
      }
    } catch (error) {
      // Under the wrong separator, sound quoting looks broken.
      if (!(error instanceof InputError)) throw error;
      if (/UTF-8/.test(error.message)) fault = error;
    }
  }
  if (fault && missing === required) throw fault;
  throw new MissingColumns(`${name} has no column called ${missing.join(', ')}.`);
}

/** Every row as text, keyed by `columnKey`, with the number that a spreadsheet gives it. */
export function readCsv(file: CsvFile, required: readonly string[]) {
  const csv = openCsv(file, required);
  for (const column of required) csv.indexOf(column);
  const columns = csv.headings
    .map((heading, index) => ({ key: columnKey(heading), index }))
    .filter(({ key }) => key);
  const rows: Array<{ row: number; cells: Record<string, string> }> = [];
  while (csv.next()) {
    const cells = columns.map(({ key, index }) => [key, unescapeFormula(csv.scanner.text(index))]);
    rows.push({ row: csv.scanner.row, cells: Object.fromEntries(cells) });
  }
  return rows;
}
