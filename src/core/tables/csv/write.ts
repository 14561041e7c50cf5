export type CsvValue = string | number | boolean | null | undefined;

/** Without it Excel reads UTF-8 as the system's legacy encoding. */
export const BYTE_ORDER_MARK = '\uFEFF';

// Text that already has apostrophes before such a character gets one more, so that reading can always remove one.
const NEEDS_APOSTROPHE = /^'*[=+\-@\t\r\n]/;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
const escapeFormula = (text: string) => (NEEDS_APOSTROPHE.test(text) ? `'${text}` : text);

export const unescapeFormula = (text: string) =>
  text.startsWith("'") && NEEDS_APOSTROPHE.test(text) ? text.slice(1) : text;

const COMMAS: string[] = [];
const commas = (count: number) => (COMMAS[count] ??= ','.repeat(count));

const IS_PLAIN = /^\w[\w|:.-]*$/;

export function csvCell(value: CsvValue): string {
  if (typeof value !== 'string') return value === null || value === undefined ? '' : String(Number(value));
  if (IS_PLAIN.test(value)) return value;
  const text = escapeFormula(value);
  // Semicolons and tabs separate cells in some locales, where what follows one could start a formula.
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** True and false become 1 and 0. Half of all cells are empty, and skipping those is quicker than joining them. */
export function csvLine(cells: readonly CsvValue[]): string {
  let line = '';
  let reached = 0;
  cells.forEach((cell, column) => {
    if (cell === null || cell === undefined) return;
    line += commas(column - reached) + csvCell(cell);
    reached = column;
  });
  return `${line}${commas(Math.max(0, cells.length - 1 - reached))}\n`;
}

/** A whole file that Excel opens correctly; its first row is the header. */
export const csvText = (rows: ReadonlyArray<readonly CsvValue[]>) =>
  BYTE_ORDER_MARK + rows.map(csvLine).join('');
