import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, rmSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { appliedVersions } from '../database/migrate';
import type { SharedDatabase, Sql } from '../database/types';
import { moveIntoPlace } from '../disk';
import { ACCOUNTS, dataTables, type Table } from './catalogue';
import { FORMAT, FORMAT_VERSION } from './format';

const FETCH_ROWS = 200;

export type RowCounts = Record<string, number>;

export const backupName = (prefix: string) =>
  `${prefix}-${new Date().toISOString().replace(/[:.]/g, '-')}.jsonl.gz`;

/** Held cursors keep one moment's rows without keeping a transaction open, so the study carries on. */
async function freeze(sql: Sql, tables: Table[]) {
  const id = randomUUID().replaceAll('-', '');
  const frozen = tables.map((table, index) => ({ ...table, cursor: `backup_${id}_${index}` }));
  await sql.exec(`
    set transaction isolation level repeatable read;
    set local statement_timeout = 0;
    set local timezone = 'UTC'; set local datestyle = 'ISO'; set local intervalstyle = 'iso_8601';
    set local bytea_output = 'hex'; set local extra_float_digits = 3;
    -- An account that row-level security applies to gets an error, and not an empty backup.
    set local row_security = off;
    ${frozen
      .map(({ cursor, name, columns }) => {
        const values = columns.map((column, index) => `${column.name}::text as c${index}`);
        return `declare ${cursor} no scroll cursor with hold for select ${values} from ${name};`;
      })
      .join('\n')}`);
  return frozen;
}

async function* backupText(sql: Sql, counts: RowCounts) {
  const hash = createHash('sha256');
  const lines = (...entries: object[]) => {
    const text = entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    hash.update(text);
    return text;
  };
  const checkpoint = (rows: number) => ({ rows, sha256: hash.copy().digest('hex') });

  const migrations = await appliedVersions(sql);
  const tables = await freeze(sql, [ACCOUNTS, ...(await dataTables(sql))]);
  try {
    yield lines({ format: FORMAT, version: FORMAT_VERSION, created_at: new Date(), migrations });
    for (const { name, columns, cursor } of tables) {
      yield lines({ table: name, columns: columns.map((column) => column.name) });
      let count = 0;
      for (let isLast = false; !isLast; ) {
        const rows = await sql.query<object>(`fetch ${FETCH_ROWS} from ${cursor}`);
        count += rows.length;
        isLast = rows.length < FETCH_ROWS;
        yield lines(...rows.map(Object.values));
      }
      counts[name] = count;
      yield lines(checkpoint(count));
    }
    yield lines({ ...checkpoint(0), end: true });
  } finally {
    await sql.exec(tables.map(({ cursor }) => `close ${cursor};`).join(''));
  }
}

export async function writeBackup(database: SharedDatabase, path: string): Promise<RowCounts> {
  const counts: RowCounts = {};
  const draft = `${path}.partial`;
  try {
    await database.connection((sql) =>
      pipeline(backupText(sql, counts), createGzip({ level: 3 }), createWriteStream(draft, { mode: 0o600 })),
    );
    moveIntoPlace(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  return counts;
}
