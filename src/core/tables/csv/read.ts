import Papa from 'papaparse';
import { InputError } from '../../input-error';
import { unescapeFormula } from './write';

export interface CsvFile {
  name: string;
  bytes: Uint8Array;
}

/** `line` is the number that a spreadsheet gives the row. */
type Row = { cells: string[]; line: number };

/** An open file whose header has been found. */
export interface Csv {
  separator: string;
  /** The header, as written. */
  headings: string[];
  /** −1 for a column that is absent. */
  indexOf(column: string): number;
  /** Each row of data, from the top. */
  rows(): Generator<Row>;
}

export class MissingColumns extends InputError {}

export function failAt(name: string, line: number, problem: string): never {
  throw new InputError(`${name}, row ${line}: ${problem}.`);
}

/** A cell as a message quotes it: short, and with no control character that could steer a terminal. */
export const shown = (text: string) =>
  `“${JSON.stringify(text.slice(0, 60))
    .slice(1, -1)
    .replace(/\p{Control}/gu, ' ')}${text.length > 60 ? '…' : ''}”`;

/** `Participant ID` and `participant_id` name the same column. */
export const columnKey = (heading: string) =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '_');

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_TITLE_ROWS = 50;
const CHUNK_BYTES = 1 << 16;
const MAX_ROW_LENGTH = 1 << 22;

const isFilled = (cell: string) => cell !== '' && cell.trim() !== '';

/** Every row that is not empty. A file is parsed a piece at a time, so that it is never all text at once. */
function* parsed({ name, bytes }: CsvFile, delimiter: string, firstLine = 1): Generator<Row> {
  // Papa's fast mode is the slower one on short cells.
  const parser = new Papa.Parser({ delimiter, newline: bytes.includes(0x0a) ? '\n' : '\r', fastMode: false });
  const decoder = new TextDecoder();
  let [rest, line] = ['', firstLine];
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    const isPartial = start + CHUNK_BYTES < bytes.length;
    const text = rest + decoder.decode(bytes.subarray(start, start + CHUNK_BYTES), { stream: isPartial });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, isPartial);
    const [fault] = errors;
    const faultyLine = line + (fault?.row ?? -1);
    for (const cells of data) {
      if (line === faultyLine && fault)
        failAt(
          name,
          line,
          fault.code === 'MissingQuotes' ? 'a quote is never closed' : 'text follows a closing quote',
        );
      const last = cells[cells.length - 1];
      if (last?.endsWith('\r')) cells[cells.length - 1] = last.slice(0, -1);
      if (cells.some(isFilled)) yield { cells, line };
      line++;
    }
    rest = text.slice(meta.cursor);
    if (rest.length > MAX_ROW_LENGTH)
      failAt(name, line, 'a quote is never closed, or the row is far too long');
  }
}

/** The header is the first row with the required columns, whatever its separator and whatever lies above it. */
function findHeader(file: CsvFile, required: readonly string[]) {
  let missing = required;
  for (const separator of SEPARATORS) {
    let [seen, hidden] = [0, 0];
    try {
      for (const { cells, line } of parsed(file, separator)) {
        // Excel hides a `sep=;` line, so the rows are numbered from the one after it.
        if (line === 1 && /^sep=/i.test(cells.join())) hidden = 1;
        const keys = new Set(cells.map(columnKey));
        const absent = required.filter((column) => !keys.has(columnKey(column)));
        if (absent.length === 0)
          return { separator, headings: cells, headerLine: line - hidden, firstLine: 1 - hidden };
        if (absent.length < missing.length) missing = absent;
        if (++seen > MAX_TITLE_ROWS) break;
      }
    } catch (error) {
      // Under the wrong separator, sound quoting looks broken.
      if (!(error instanceof InputError)) throw error;
    }
  }
  const advice =
    missing === required && file.bytes.includes(0)
      ? ' It is not UTF-8 text: save it again as “CSV UTF-8”.'
      : '';
  throw new MissingColumns(`${file.name} has no column called ${missing.join(', ')}.${advice}`);
}

export function openCsv(file: CsvFile, required: readonly string[]): Csv {
  const { separator, headings, headerLine, firstLine } = findHeader(file, required);
  const keys = headings.map(columnKey);
  const filled = keys.findLastIndex((key) => key !== '') + 1;
  return {
    separator,
    headings,
    indexOf(column) {
      const index = keys.indexOf(columnKey(column));
      if (index !== keys.lastIndexOf(columnKey(column)))
        throw new InputError(`${file.name} has more than one column called ${column}.`);
      return index;
    },
    *rows() {
      for (const row of parsed(file, separator, firstLine)) {
        const { cells, line } = row;
        if (line <= headerLine) continue;
        const width = cells.length;
        if (width < filled || (width > keys.length && cells.slice(keys.length).some(isFilled)))
          failAt(
            file.name,
            line,
            `there ${width === 1 ? 'is 1 cell' : `are ${width} cells`}, but the header has ${filled}`,
          );
        yield row;
      }
    },
  };
}

/** Every row as trimmed text, keyed by `columnKey`. */
export function readCsv(file: CsvFile, required: readonly string[]) {
  const csv = openCsv(file, required);
  for (const column of required) csv.indexOf(column);
  const keys = csv.headings.map(columnKey);
  return [...csv.rows()].map(({ cells, line }) => ({
    row: line,
    cells: Object.fromEntries(
      cells.flatMap((cell, index) => (keys[index] ? [[keys[index], unescapeFormula(cell.trim())]] : [])),
    ) as Record<string, string>,
  }));
}
