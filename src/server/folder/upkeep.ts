import type { Sql } from '../database/types';

/** Under unbroken load, vacuum all the same after this many rounds. */
const MAX_BUSY_ROUNDS = 120;

/** One round of what PostgreSQL's background processes would do, since PGlite has none. */
export function embeddedUpkeep(sql: Sql) {
  const position = async () =>
    (await sql.query<{ at: string }>('select pg_current_wal_insert_lsn() as at'))[0]?.at;
  let settledAt: string | undefined;
  let busyRounds = 0;

  return async () => {
    const isBusy = (await position()) !== settledAt;
    if (!isBusy && busyRounds === 0) return;
    if (!isBusy || ++busyRounds > MAX_BUSY_ROUNDS) {
      const tables = await sql.query<{ name: string }>(
        `select relid::regclass::text as name from pg_stat_user_tables`,
      );
      // One at a time, so that a participant who arrives meanwhile gets a turn.
      for (const { name } of tables) {
        await sql.exec(`vacuum (analyze) ${name}`);
        await new Promise(setImmediate);
      }
      // Lets the checkpoint delete the current log file too, and the erased values in it.
      await sql.exec('select pg_switch_wal()');
      busyRounds = 0;
    }
    await sql.exec('checkpoint');
    settledAt = await position();
  };
}
