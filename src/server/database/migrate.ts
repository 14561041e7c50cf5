import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/input-error';
import { BASELINE } from './baseline';
import type { Database, Sql } from './types';

export interface Migration {
  version: string;
  name: string;
  sql: string;
}

/** The files of a folder that the `supabase` CLI would apply, in its order. */
export function readMigrations(folder: string): Migration[] {
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const [, version, name] = /^(\d+)_(.*)\.sql$/.exec(file) ?? [];
      return version && name ? [{ version, name, sql: readFileSync(join(folder, file), 'utf8') }] : [];
    });
}

async function exists(sql: Sql, table: string) {
  return (await sql.query('select where to_regclass($1) is not null', [table])).length > 0;
}

/** Whether Supabase's own Auth service, and not this server, keeps the accounts. */
export const isSupabase = async (sql: Sql) =>
  (await exists(sql, 'auth.users')) && !(await exists(sql, 'gateway.secret'));

export async function appliedVersions(sql: Sql): Promise<string[]> {
  if (!(await exists(sql, 'supabase_migrations.schema_migrations'))) return [];
  const rows = await sql.query<{ version: string }>(
    'select version from supabase_migrations.schema_migrations order by version',
  );
  return rows.map(({ version }) => version);
}

export function pendingMigrations(applied: string[], migrations: Migration[], holder = 'The database') {
  const unknown = applied.find((version) => !migrations.some((known) => known.version === version));
  if (unknown) {
    throw new InputError(
      `${holder} is from a newer release of Oversight Lab or from another application (it has migration ${unknown}). Upgrade, or give this one a database of its own.`,
    );
  }
  return migrations.filter(({ version }) => !applied.includes(version));
}

async function requireFit(sql: Sql) {
  const [unfit] = await sql.query<{ version: string; encoding: string }>(`
    select current_setting('server_version') as version, current_setting('server_encoding') as encoding
    where current_setting('server_version_num')::integer < 150000 or current_setting('server_encoding') <> 'UTF8'`);
  if (!unfit) return;
  throw new InputError(
    `This needs PostgreSQL 15 or later in UTF8, and found ${unfit.version} in ${unfit.encoding}.`,
  );
}

/** Call inside a transaction. It records what it ran where the `supabase` CLI does, so the two can alternate. */
export async function applyMigrations(sql: Sql, migrations: Migration[]): Promise<Migration[]> {
  await requireFit(sql);
  await sql.exec(`select pg_advisory_xact_lock(hashtext('oversight-lab migrations'))`);
  const pending = pendingMigrations(await appliedVersions(sql), migrations);
  if (!(await isSupabase(sql))) await sql.exec(BASELINE);
  await sql.exec(`
    create schema if not exists supabase_migrations;
    create table if not exists supabase_migrations.schema_migrations
      (version text primary key, statements text[], name text)`);
  for (const { version, name, sql: statements } of pending) {
    await sql.exec(statements).catch((error: Error) => {
      error.message = `Migration ${version}_${name}: ${error.message}`;
      throw error;
    });
    await sql.query(
      'insert into supabase_migrations.schema_migrations (version, name, statements) values ($1, $2, array[$3])',
      [version, name, statements],
    );
  }
  // Tells PostgREST, where there is one, to read the functions again.
  if (pending.length > 0) await sql.exec(`notify pgrst, 'reload schema'`);
  return pending;
}

/** Applies all that is pending or, if one fails, nothing. */
export const migrate = (database: Database, migrations: Migration[]) =>
  database.transaction((sql) => applyMigrations(sql, migrations));
