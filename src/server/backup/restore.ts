import { InputError } from '../../core/input-error';
import { appliedVersions, applyMigrations, type Migration, pendingMigrations } from '../database/migrate';
import type { Database, Sql } from '../database/types';
import { restoreAccounts } from './accounts';
import { ACCOUNTS, API_SCHEMA, DATA_SCHEMA, dataTables, type Table } from './catalogue';
import { eraseAgain, rememberErasures } from './erasures';
import { type Chunk, type Header, readBackup } from './format';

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

/** Empties the database, after saving its erasures. Returns who has access to it as JSON, or null if it was new. */
async function clear(sql: Sql, migrations: Migration[]) {
  if ((await appliedVersions(sql)).length === 0) return null;
  await applyMigrations(sql, migrations);
  await sql.exec(`lock table ${namesOf(await dataTables(sql))}`);
  await rememberErasures(sql);
  const [present] = await sql.query<{ teams: string; salts: string | null }>(
    `select ${DATA_SCHEMA}.present_teams()::text as teams, ${DATA_SCHEMA}.present_test_salts()::text as salts`,
  );
  await sql.exec(DROP_EVERYTHING);
  return present ?? null;
}

/** Gives an empty database the tables that the backup was made from. */
async function rebuild(sql: Sql, header: Header, migrations: Migration[]) {
  const later = pendingMigrations(header.migrations, migrations, 'The backup');
  await applyMigrations(
    sql,
    migrations.filter((migration) => !later.includes(migration)),
  );
  const tables = await dataTables(sql);
  await sql.exec(`truncate ${namesOf(tables)}`);
  return tables;
}

/** The file's names are only looked up: what reaches the statement comes from the catalogue. */
async function load(sql: Sql, tables: Table[], { table: name, columns, rows }: Chunk) {
  const table = [ACCOUNTS, ...tables].find((known) => known.name === name);
  if (!table || table.columns.some((column) => !columns.includes(column.name))) {
    throw new InputError(`The backup's table ${name} does not fit the migrations that it lists.`);
  }
  const values = table.columns.map((column) => `(item ->> ${columns.indexOf(column.name)})::${column.type}`);
  const select = `select ${values} from jsonb_array_elements($1::text::jsonb) as item`;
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

/** Replaces the database's contents in one transaction. Erasures and access stay as they are now. */
export function restoreBackup(database: Database, path: string, migrations: Migration[]) {
  return database.transaction(async (sql) => {
    await sql.exec('set local statement_timeout = 0');
    const { teams, salts } = (await clear(sql, migrations)) ?? {};
    let tables: Table[] = [];
    for await (const part of readBackup(path)) {
      if ('migrations' in part) tables = await rebuild(sql, part, migrations);
      else await load(sql, tables, part);
    }
    await resumeSequences(sql, tables);
    await applyMigrations(sql, migrations);
    if (teams) await sql.query(`select ${DATA_SCHEMA}.put_teams_back($1::text::jsonb)`, [teams]);
    if (salts) await sql.query(`select ${DATA_SCHEMA}.put_test_salts_back($1::text::jsonb)`, [salts]);
    await sql.exec(`analyze ${namesOf(await dataTables(sql))}`);
    return { erasedAgain: await eraseAgain(sql) };
  });
}
