import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { sumOf } from '../../core/collections';
import { InputError } from '../../core/input-error';

// docs/backups.md describes this format. Raise the version, and keep reading the old one, to change it.
export const FORMAT = 'oversight-lab-backup';
export const FORMAT_VERSION = 1;

const MAX_LINE = 64_000_000;
/** A piece is loaded by one statement, while zlib unpacks the next on another thread. */
const PIECE_BYTES = 2_000_000;
const [LINE_BREAK, ROW_START] = [0x0a, 0x5b];

const header = z.object({ created_at: z.string(), migrations: z.array(z.string()) });
const tableStart = z.object({ table: z.string(), columns: z.array(z.string()) });
const checkpoint = z.object({ rows: z.number(), sha256: z.string(), end: z.boolean().optional() });

export type Header = z.infer<typeof header>;
/** Each of `lines` is a JSON array of text values in the order of `columns`, with its line break. */
export type Chunk = z.infer<typeof tableStart> & { lines: Buffer[] };

/** Gives the file's whole lines, a piece at a time. They stay bytes, since decoding rows would only cost time. */
async function* piecesOf(path: string) {
  const file = createReadStream(path, { highWaterMark: PIECE_BYTES });
  let rest: Buffer[] = [];
  for await (const piece of pipeline(file, createGunzip({ chunkSize: PIECE_BYTES }), () => {})) {
    const lines: Buffer[] = [];
    let start = 0;
    for (let end = piece.indexOf(LINE_BREAK); end >= 0; end = piece.indexOf(LINE_BREAK, start)) {
      const line = piece.subarray(start, end + 1);
      lines.push(rest.length > 0 ? Buffer.concat([...rest, line]) : line);
      [rest, start] = [[], end + 1];
    }
    rest.push(piece.subarray(start));
    if (sumOf(rest, ({ length }) => length) > MAX_LINE)
      throw new RangeError('a line is longer than any row can be');
    yield lines;
  }
}

/** Gives each run of rows as a list, and any other line by itself. */
async function* partsOf(path: string) {
  for await (const lines of piecesOf(path)) {
    let rows: Buffer[] = [];
    for (const line of lines) {
      if (line[0] === ROW_START) rows.push(line);
      else {
        if (rows.length > 0) yield rows;
        rows = [];
        yield line;
      }
    }
    if (rows.length > 0) yield rows;
  }
}

/** zlib gives nothing of a piece in which it finds damage, and the first piece holds the header. */
const isDamagedGzip = ({ code, message }: NodeJS.ErrnoException) =>
  code === 'Z_DATA_ERROR' && message !== 'incorrect header check';

/** Gives the header and then the rows, and throws at the first checksum that is wrong or missing. */
export async function* readBackup(path: string): AsyncGenerator<Header | Chunk> {
  const hash = createHash('sha256');
  let table: z.infer<typeof tableStart> | undefined;
  let [count, isBackup, isComplete] = [0, false, false];
  try {
    for await (const part of partsOf(path)) {
      if (isComplete) throw new Error('it goes on after its end');
      if (Array.isArray(part)) {
        if (!table) throw new Error('a row belongs to no table');
        count += part.length;
        for (const line of part) hash.update(line);
        yield { ...table, lines: part };
        continue;
      }
      const entry = JSON.parse(part.toString());
      if (!isBackup) {
        isBackup = entry.format === FORMAT;
        if (!isBackup) break;
        if (entry.version !== FORMAT_VERSION) {
          throw new InputError(
            `${path} is in backup format ${entry.version}. Upgrade Oversight Lab to read it.`,
          );
        }
        yield header.parse(entry);
      } else if ('table' in entry) {
        table = tableStart.parse(entry);
      } else {
        const { rows, sha256, end = false } = checkpoint.parse(entry);
        if (rows !== count || sha256 !== hash.copy().digest('hex')) {
          throw new Error(`the checksum of ${table?.table ?? 'the file'} is wrong`);
        }
        [table, count, isComplete] = [undefined, 0, end];
      }
      hash.update(part);
    }
    if (!isComplete) throw new Error('it ends early');
  } catch (error) {
    if (error instanceof InputError || 'syscall' in (error as Error)) throw error;
    if (!isBackup && !isDamagedGzip(error as Error))
      throw new InputError(`${path} is not a backup made by \`oversight-lab backup\`.`);
    const reason = error instanceof z.ZodError ? 'a line is malformed' : (error as Error).message;
    throw new InputError(`${path} is damaged: ${reason}.`);
  }
}

/** Reads the whole file, so that a damaged one is refused before anything changes. */
export async function verifyBackup(path: string): Promise<Header> {
  let found: Header | undefined;
  for await (const part of readBackup(path)) if ('migrations' in part) found = part;
  return header.parse(found);
}
