import { randomUUID } from 'node:crypto';
import type { Cursor, Database, Sql } from './types';

const SETTINGS = `
  set transaction isolation level repeatable read;
  set local statement_timeout = 0;
  set local timezone = 'UTC'; set local datestyle = 'ISO'; set local intervalstyle = 'iso_8601';
  set local bytea_output = 'hex'; set local extra_float_digits = 3;
  -- An account that row-level security applies to gets an error, and not an empty table.
  set local row_security = off;`;

/** A cursor for each select, all on one snapshot. A held cursor outlives its transaction, and must be closed. */
export function cursorsFor(selects: string[], hold: 'with hold' | 'without hold') {
  const prefix = `snapshot_${randomUUID().replaceAll('-', '')}`;
  const names = selects.map((_, index) => `${prefix}_${index}`);
  return {
    async open(sql: Sql): Promise<Cursor[]> {
      const declarations = names.map(
        (name, index) => `declare ${name} no scroll cursor ${hold} for ${selects[index]};`,
      );
      await sql.exec(SETTINGS + declarations.join('\n'));
      return names.map((name) => (count) => sql.query(`fetch ${count} from ${name}`));
    },
    closing: names.map((name) => `close ${name};`).join(''),
  };
}

export const snapshotIn =
  (transaction: Database['transaction']): Database['snapshot'] =>
  (selects, read) =>
    transaction(async (sql) => read(await cursorsFor(selects, 'without hold').open(sql)));
