import type { Sql } from '../database/types';
import { expireBackups } from './safety-backups';
import { keepReserve, NEEDED_MB, requireSpace } from './space';

/** Under unbroken load, do the heavy work all the same after this many rounds. */
const MAX_BUSY_ROUNDS = 60;

/** A checkpoint can then delete the current log file too, and the erased values in it. */
export async function dropLog(sql: Sql) {
  await sql.exec('select pg_switch_wal()');
  await sql.exec('checkpoint');
}

/** One at a time, so that a participant who arrives meanwhile gets a turn. */
const inTurn = (sql: Sql, statement: string) => sql.exec(statement).then(() => new Promise(setImmediate));

/** A deleted row's bytes stay in its table's files. This writes afresh each table that an erasure has listed. */
export async function scrub(sql: Sql, folder: string) {
  const tables = await sql.query<{ name: string; last: number; bytes: number }>(`
    select format('lab.%I', relation) as name, max(id) as last,
      pg_total_relation_size(format('lab.%I', relation)) as bytes
    from lab.unscrubbed group by relation`);
  if (tables.length === 0) return;
  for (const { name, bytes } of tables) {
    // For the new copy, and for that copy in the log.
    requireSpace(folder, NEEDED_MB + (2 * bytes) / 1e6);
    await inTurn(sql, `vacuum full ${name}`);
  }
  await dropLog(sql);
  await sql.query('delete from lab.unscrubbed where id <= $1', [Math.max(...tables.map(({ last }) => last))]);
}

/** One round of upkeep: PostgreSQL's background work, which PGlite lacks, and the care of the data folder. */
export function embeddedUpkeep(sql: Sql, folder: string) {
  const position = async () =>
    (await sql.query<{ at: string }>('select pg_current_wal_insert_lsn() as at'))[0]?.at;
  let settledAt: string | undefined;
  let busyRounds = 0;

  return async () => {
    const isBusy = (await position()) !== settledAt;
    expireBackups(folder);
    await keepReserve(folder);
    if (isBusy && ++busyRounds <= MAX_BUSY_ROUNDS) {
      await sql.exec('checkpoint');
      settledAt = await position();
      return;
    }
    if (busyRounds > 0) {
      const tables = await sql.query<{ name: string }>(
        `select relid::regclass::text as name from pg_stat_user_tables`,
      );
      for (const { name } of tables) await inTurn(sql, `vacuum (analyze) ${name}`);
      await dropLog(sql);
      busyRounds = 0;
      settledAt = await position();
    }
    await scrub(sql, folder);
  };
}
