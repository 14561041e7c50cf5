import { InputError } from '../../core/input-error';
import { appliedVersions, applyMigrations, type Migration, pendingMigrations } from '../database/migrate';
import type { Database, Sql } from '../database/types';
import { restoreAccounts } from './accounts';
import { ACCOUNTS, API_SCHEMA, DATA_SCHEMA, dataTables, type Table } from './catalogue';
import { eraseAgain, rememberErasures } from './erasures';
import { type Chunk, readBackup } from './format';

const DROP_EVERYTHING = `
  do $$
  declare
    wrapper regprocedure;
  begin
    for wrapper in
      select oid from pg_proc where pronamespace = 'public'::regnamespace
        and proname in (select proname from pg_proc where pronamespace = '${API_SCHEMA}'::regnamespace)
    loop
      execute format('drop function %s', wrapper);
    end loop;
  end $$;
  drop schema ${DATA_SCHEMA}, ${API_SCHEMA} cascade;
  truncate supabase_migrations.schema_migrations`;

const namesOf = (tables: Table[]) => tables.map(({ name }) => name).join();

/** Saves the database's erasures. Returns who has access to it as JSON, or null if it has no tables. */
async function keepPresent(sql: Sql, migrations: Migration[]) {
  if ((await appliedVersions(sql)).length === 0) return null;
  await applyMigrations(sql, migrations);
  await sql.exec(`lock table ${namesOf(await dataTables(sql))}`);
  await rememberErasures(sql);
  const [present] = await sql.query<{ teams: string; salts: string | null }>(
    `select ${DATA_SCHEMA}.present_teams()::text as teams, ${DATA_SCHEMA}.present_test_salts()::text as salts`,
  );
  return present ?? null;
}

/** Gives the database the empty tables that these migrations make. A new one may have just those already. */
async function rebuild(sql: Sql, wanted: Migration[], isNew: boolean) {
  const applied = await appliedVersions(sql);
  if (!isNew || applied.join() !== wanted.map(({ version }) => version).join()) {
    if (applied.length > 0) await sql.exec(DROP_EVERYTHING);
    await applyMigrations(sql, wanted);
  }
  const tables = await dataTables(sql);
  // Only the few rows that migrations add are there, and truncating would make every table's files again.
  await sql.exec(
    tables
      .toReversed()
      .map(({ name }) => `delete from ${name}`)
      .join(';'),
  );
  return tables;
}

const [OPEN, COMMA, CLOSE] = [Buffer.from('['), Buffer.from(','), Buffer.from(']')];

const jsonArrayOf = (items: Buffer[]) =>
  Buffer.concat([...items.flatMap((item, index) => [index === 0 ? OPEN : COMMA, item]), CLOSE]);

/** The file's names are only looked up: what reaches the statement comes from the catalogue. */
async function load(sql: Sql, tables: Table[], { table: name, columns, lines }: Chunk) {
  const table = [ACCOUNTS, ...tables].find((known) => known.name === name);
  if (!table || table.columns.some((column) => !columns.includes(column.name))) {
    throw new InputError(`The backup's table ${name} does not fit the migrations that it lists.`);
  }
  const values = table.columns.map((column) => `(item ->> ${columns.indexOf(column.name)})::${column.type}`);
  const select = `select ${values} from jsonb_array_elements($1::text::jsonb) as item`;
  const rows = jsonArrayOf(lines);
  if (table === ACCOUNTS) return restoreAccounts(sql, select, rows);
  const into = `${table.name} (${table.columns.map((column) => column.name)})`;
  await sql.query(`insert into ${into} overriding system value ${select}`, [rows]);
}

async function resumeSequences(sql: Sql, tables: Table[]) {
  for (const { name: table, columns } of tables) {
    for (const { name, sequence } of columns) {
      if (sequence) await sql.query(`select setval($1, max(${name})) from ${table}`, [sequence]);
    }
  }
}

/**
 * Replaces the database's contents in one transaction. Erasures and access stay as they are now, unless it `isNew`:
 * nothing but migrations has written to it.
 */
export function restoreBackup(database: Database, path: string, migrations: Migration[], isNew = false) {
  return database.transaction(async (sql) => {
    await sql.exec('set local statement_timeout = 0');
    const present = isNew ? null : await keepPresent(sql, migrations);
    let tables: Table[] = [];
    let later: Migration[] = [];
    for await (const part of readBackup(path)) {
      if ('migrations' in part) {
        later = pendingMigrations(part.migrations, migrations, 'The backup');
        tables = await rebuild(
          sql,
          migrations.filter((migration) => !later.includes(migration)),
          isNew,
        );
      } else await load(sql, tables, part);
    }
    await resumeSequences(sql, tables);
    if (later.length > 0) {
      await applyMigrations(sql, migrations);
      tables = await dataTables(sql);
    }
    const { teams, salts } = present ?? {};
    if (teams) await sql.query(`select ${DATA_SCHEMA}.put_teams_back($1::text::jsonb)`, [teams]);
    if (salts) await sql.query(`select ${DATA_SCHEMA}.put_test_salts_back($1::text::jsonb)`, [salts]);
    await sql.exec(`analyze ${namesOf(tables)}`);
    return { erasedAgain: isNew ? 0 : await eraseAgain(sql) };
  });
}
