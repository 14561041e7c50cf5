import { type DecimalMark, flagIn, markShownBy, numberUnder } from './numbers';
import type { Csv } from './read';
import type { Scanner } from './scanner';
import { unescapeFormula } from './write';

const CACHE_SLOTS = 4_096;
const [ZERO, COMMA] = [48, 44];

/** R writes NA where a cell is empty. */
export const isBlank = (text: string) => text === '' || text === 'NA' || text === '#N/A';

/** A cell as a message quotes it: short, and with no control character that could steer a terminal. */
export const shown = (text: string) =>
  `“${JSON.stringify(text.slice(0, 60))
    .slice(1, -1)
    .replace(/\p{Control}/gu, ' ')}${text.length > 60 ? '…' : ''}”`;

/** Converts a column's cell in the current row. Cells repeat, so it remembers the ones it has lately seen. */
class Column<Value> {
  private readonly cache = new Array<{ start: number; length: number; value: Value } | undefined>(
    CACHE_SLOTS,
  );

  constructor(
    private readonly scanner: Scanner,
    private readonly index: number,
    private readonly convert: (text: string) => Value,
  ) {}

  /** Undefined when the file has no such column. */
  optional(): Value | undefined {
    return this.index < 0 ? undefined : this.get();
  }

  /** A column that the file lacks reads as empty. */
  get(): Value {
    const { scanner, index } = this;
    if (index < 0) return this.convert('');
    const start = scanner.starts[index] ?? 0;
    const length = (scanner.ends[index] ?? 0) - start;
    const slot = (scanner.hashes[index] ?? 0) & (CACHE_SLOTS - 1);
    const known = this.cache[slot];
    if (known?.length === length && scanner.repeats(known.start, start, length)) return known.value;
    const value = this.convert(scanner.text(index));
    this.cache[slot] = { start, length, value };
    return value;
  }
}

/** A column of numbers in any locale's spelling. Where `1.234` could be either, the rest of the column decides. */
class NumberColumn {
  private readonly spelled: Column<number | null>;
  private readonly fromTop: Scanner;
  private mark: DecimalMark | undefined;

  /** A `count` is never negative and is written whole; an `integer` must also be whole. */
  constructor(
    private readonly scanner: Scanner,
    private readonly index: number,
    private readonly name: string,
    private readonly kind: 'integer' | 'count' | 'number',
  ) {
    this.fromTop = scanner.fork();
    this.spelled = new Column(scanner, index, (text) => this.parse(text.trim()));
  }

  optional(): number | null | undefined {
    return this.index < 0 ? undefined : this.get();
  }

  required(): number {
    return this.get() ?? this.scanner.fail(`${this.name} is empty`);
  }

  get(): number | null {
    if (this.index < 0) return null;
    const { bytes, starts, ends } = this.scanner;
    const start = starts[this.index] ?? 0;
    const end = ends[this.index] ?? 0;
    if (start === end) return null;
    if (end - start > 9) return this.spelled.get();
    let value = 0;
    for (let at = start; at < end; at++) {
      const digit = (bytes[at] ?? 0) - ZERO;
      if (digit < 0 || digit > 9) return this.spelled.get();
      value = value * 10 + digit;
    }
    return value;
  }

  private parse(text: string): number | null {
    if (isBlank(text)) return null;
    const fail = (problem: string) => this.scanner.fail(`${this.name} is ${shown(text)}, ${problem}`);
    const [point, comma] = [numberUnder(text, '.'), numberUnder(text, ',')];
    let value = point ?? comma ?? fail('which is not a number');
    if (point !== null && comma !== null && point !== comma) {
      this.mark ??=
        this.markOfColumn(text) ??
        fail(`which could be ${point} or ${comma}. Save the column without thousands separators or decimals`);
      value = this.mark === '.' ? point : comma;
    }
    if (Math.abs(value) > 1e15) fail('which is too large');
    if (this.kind !== 'number' && value < 0) fail('which is negative');
    if (this.kind === 'integer' && !Number.isInteger(value)) fail('which is not a whole number');
    return value;
  }

  private markOfColumn(doubtful: string): DecimalMark | undefined {
    const marks = new Set<DecimalMark>();
    let hasUngroupedThousands = false;
    for (const rows = this.fromTop; rows.next(); ) {
      const text = this.index < rows.width ? rows.text(this.index).trim() : '';
      if (/^\d*$/.test(text)) hasUngroupedThousands ||= Number(text) >= 1_000;
      else {
        const mark = markShownBy(text);
        if (mark) marks.add(mark);
      }
    }
    if (marks.size > 0) return marks.size === 1 ? [...marks][0] : undefined;
    const isStandard = this.scanner.separator === COMMA;
    const used = doubtful.includes('.') ? '.' : ',';
    if (this.kind === 'number' || hasUngroupedThousands) return isStandard && used === '.' ? '.' : undefined;
    // Every large value of a whole-number column has the mark, so it lies between thousands.
    if (used === ',') return '.';
    return isStandard ? undefined : ',';
  }
}

/** Typed readers for the columns of an open file. Each refuses a bad cell by file, row and column. */
export function columnsOf({ scanner, indexOf }: Csv) {
  const as = <Value>(name: string, convert: (text: string) => Value) =>
    new Column(scanner, indexOf(name), convert);
  const filled = <Value>(name: string, value: Value | null) => value ?? scanner.fail(`${name} is empty`);
  const text = (cell: string) => unescapeFormula(cell) || null;
  const word = (cell: string) => text(cell.trim());
  const flag = (name: string, cell: string) =>
    isBlank(cell.trim())
      ? null
      : (flagIn(cell.trim()) ?? scanner.fail(`${name} is ${shown(cell)}, not 1 or 0`));
  const among = <Value extends string>(name: string, values: readonly Value[], cell: string) =>
    isBlank(cell.trim())
      ? null
      : (values.find((value) => value === cell.trim().toLowerCase()) ??
        scanner.fail(`${name} is ${shown(cell)}, not one of: ${values.join(', ')}`));
  return {
    as,
    text: (name: string) => as(name, text),
    id: (name: string) => as(name, (cell) => filled(name, word(cell))),
    list: (name: string) => as(name, (cell) => cell.split('|').flatMap((item) => word(item) ?? [])),
    flag: (name: string) => as(name, (cell) => filled(name, flag(name, cell))),
    flagOrNull: (name: string) => as(name, (cell) => flag(name, cell)),
    oneOf: <Value extends string>(name: string, values: readonly Value[]) =>
      as(name, (cell) => filled(name, among(name, values, cell))),
    oneOfOrNull: <Value extends string>(name: string, values: readonly Value[]) =>
      as(name, (cell) => among(name, values, cell)),
    integer: (name: string) => new NumberColumn(scanner, indexOf(name), name, 'integer'),
    count: (name: string) => new NumberColumn(scanner, indexOf(name), name, 'count'),
    number: (name: string) => new NumberColumn(scanner, indexOf(name), name, 'number'),
  };
}
