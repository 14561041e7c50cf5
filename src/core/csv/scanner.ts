import { InputError } from '../input-error';

const [QUOTE, LINE_FEED, RETURN, SPACE] = [34, 10, 13, 32];
const MAX_COLUMNS = 16_384;

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/**
 * Walks a CSV file's bytes row by row, and only notes where the cells lie. CSV libraries make a string of every
 * cell, which alone takes longer than a whole analysis may, and the quickest merge a short row into the next.
 */
export class Scanner {
  /** As a spreadsheet numbers it. */
  row = 0;
  width = 0;
  readonly starts = new Int32Array(MAX_COLUMNS);
  readonly ends = new Int32Array(MAX_COLUMNS);
  /** Equal cells have equal hashes. */
  readonly hashes = new Int32Array(MAX_COLUMNS);
  private readonly words: DataView;

  constructor(
    readonly name: string,
    readonly bytes: Uint8Array,
    readonly separator: number,
    private position = 0,
  ) {
    this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Moves to the next row that is not empty, if there is one. */
  next(): boolean {
    while (this.position < this.bytes.length) {
      this.scanRow();
      for (let column = 0; column < this.width; column++) if (!this.isEmpty(column)) return true;
    }
    return false;
  }

  /** A second scanner at the same place. */
  fork(): Scanner {
    const copy = new Scanner(this.name, this.bytes, this.separator, this.position);
    copy.row = this.row;
    return copy;
  }

  /** Whether the file has the same bytes at two places. */
  repeats(a: number, b: number, length: number): boolean {
    const { words, bytes } = this;
    let at = 0;
    for (; at + 4 <= length; at += 4)
      if (words.getInt32(a + at, true) !== words.getInt32(b + at, true)) return false;
    for (; at < length; at++) if (bytes[a + at] !== bytes[b + at]) return false;
    return true;
  }

  isEmpty(column: number): boolean {
    const first = this.bytes[this.starts[column] ?? 0] ?? 0;
    if (this.starts[column] === this.ends[column]) return true;
    return (first === QUOTE || first <= SPACE) && this.text(column).trim() === '';
  }

  /** Quotes keep a cell exactly as it is; without them, the spaces around it go. */
  text(column: number): string {
    let raw: string;
    try {
      raw = utf8.decode(this.bytes.subarray(this.starts[column], this.ends[column])).trim();
    } catch {
      return this.fail('this is not UTF-8 text. Save the file again as “CSV UTF-8”');
    }
    return raw.startsWith('"') ? raw.slice(1, -1).replaceAll('""', '"') : raw;
  }

  fail(problem: string): never {
    throw new InputError(`${this.name}, row ${this.row}: ${problem}.`);
  }

  private scanRow() {
    const { bytes, separator, starts, ends, hashes } = this;
    const length = bytes.length;
    let at = this.position;
    let column = 0;
    let byte = 0;
    this.row++;
    do {
      if (column === MAX_COLUMNS) this.fail(`there are more than ${MAX_COLUMNS} cells`);
      while (at < length && bytes[at] === SPACE) at++;
      starts[column] = at;
      let hash = 0;
      const isQuoted = at < length && bytes[at] === QUOTE;
      if (isQuoted)
        for (const end = this.endOfQuoted(at); at < end; at++) hash = (hash * 31 + (bytes[at] ?? 0)) | 0;
      for (;;) {
        byte = at < length ? (bytes[at] ?? 0) : LINE_FEED;
        if (byte === separator || byte === LINE_FEED || byte === RETURN) break;
        if (isQuoted && byte !== SPACE) this.fail('text follows a closing quote');
        hash = (Math.imul(hash, 31) + byte) | 0;
        at++;
      }
      ends[column] = at++;
      hashes[column++] = hash;
    } while (byte === separator);
    this.position = byte === RETURN && bytes[at] === LINE_FEED ? at + 1 : at;
    this.width = column;
  }

  private endOfQuoted(opening: number): number {
    for (let at = opening + 1; ; at += 2) {
      at = this.bytes.indexOf(QUOTE, at);
      if (at < 0) this.fail('a quote is never closed');
      if (this.bytes[at + 1] !== QUOTE) return at + 1;
    }
  }
}
