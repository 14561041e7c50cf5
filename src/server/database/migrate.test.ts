import { afterAll, expect, test } from 'vitest';
import { pruneAuth } from '../auth/prune';
import { emptyDatabase } from '../testing/database';
import { appliedVersions, migrate } from './migrate';
import { openPostgres } from './postgres';

const database = await emptyDatabase();
afterAll(database.close);

const first = { version: '1', name: 'roles', sql: 'create table roles (user_id uuid references auth.users)' };
const second = { version: '2', name: 'more', sql: 'create table more ()' };

test('applies each migration once, also when several servers start together', async () => {
  const applied = await Promise.all([1, 2, 3].map(() => migrate(database, [first])));
  expect(applied.flat()).toEqual([first]);
});

test('a new table is open to anon, as on Supabase, so that a forgotten revoke shows', async () => {
  expect(await database.query(`select has_table_privilege('anon', 'roles', 'select') as open`)).toEqual([
    { open: true },
  ]);
});

test('applies nothing if one fails, and names it', async () => {
  const broken = { version: '3', name: 'broken', sql: 'select nothing' };
  await expect(migrate(database, [first, second, broken])).rejects.toThrow(/^Migration 3_broken: /);
  expect(await appliedVersions(database)).toEqual(['1']);
  expect(await migrate(database, [first, second])).toEqual([second]);
});

test('refuses a database from a newer release', async () => {
  await expect(migrate(database, [first])).rejects.toThrow(/newer release.*migration 2/);
});

test('prunes only the old accounts that nothing refers to', async () => {
  await database.exec(`
    insert into auth.users (email, created_at) values ('idle', '2020-01-01'), ('member', '2020-01-01'), ('new', now());
    insert into roles select id from auth.users where email = 'member'`);
  await pruneAuth(database);
  expect(await database.query('select email from auth.users order by 1')).toEqual([
    { email: 'member' },
    { email: 'new' },
  ]);
});

test('asks for TLS before it would connect to Supabase', async () => {
  // The host is a folder that does not exist, so nothing is contacted even if the guard fails.
  const url = 'postgres://postgres:secret@db.example.supabase.co/postgres?host=/no-such-folder';
  await expect(openPostgres(url)).rejects.toThrow(/sslmode=verify-full/);
});
