import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { InputError } from '../../core/input-error';

// docs/backups.md describes this format. Raise the version, and keep reading the old one, to change it.
export const FORMAT = 'oversight-lab-backup';
export const FORMAT_VERSION = 1;

const MAX_LINE = 64_000_000;
const CHUNK_CHARACTERS = 2_000_000;

const header = z.object({ created_at: z.string(), migrations: z.array(z.string()) });
const tableStart = z.object({ table: z.string(), columns: z.array(z.string()) });
const checkpoint = z.object({ rows: z.number(), sha256: z.string(), end: z.boolean().optional() });

export type Header = z.infer<typeof header>;
/** `rows` is a JSON array of rows, each an array of text values in the order of `columns`. */
export type Chunk = z.infer<typeof tableStart> & { rows: string };

async function* linesOf(path: string) {
  const text = pipeline(createReadStream(path), createGunzip({ chunkSize: 1 << 18 }), () => {});
  let rest = '';
  for await (const chunk of text.setEncoding('utf8')) {
    const lines: string[] = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE) throw new RangeError('a line is longer than any row can be');
    yield* lines;
  }
}

/** Gives the header and then the rows, and throws at the first checksum that is wrong or missing. */
export async function* readBackup(path: string): AsyncGenerator<Header | Chunk> {
  const hash = createHash('sha256');
  let table: z.infer<typeof tableStart> | undefined;
  let pending: string[] = [];
  let [pendingSize, count, isBackup, isComplete] = [0, 0, false, false];
  try {
    for await (const line of linesOf(path)) {
      if (isComplete) throw new Error('it goes on after its end');
      const isRow = table !== undefined && line.startsWith('[');
      if (isRow) {
        pending.push(line);
        pendingSize += line.length;
        count++;
      }
      if (table && pending.length > 0 && (!isRow || pendingSize > CHUNK_CHARACTERS)) {
        yield { ...table, rows: `[${pending}]` };
        [pending, pendingSize] = [[], 0];
      }
      if (!isRow) {
        const entry = JSON.parse(line);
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
      }
      hash.update(line).update('\n');
    }
    if (!isComplete) throw new Error('it ends early');
  } catch (error) {
    if (error instanceof InputError || 'syscall' in (error as Error)) throw error;
    if (!isBackup) throw new InputError(`${path} is not a backup made by \`oversight-lab backup\`.`);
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
