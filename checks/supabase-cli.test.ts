import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { optionalPackages } from '../scripts/optional-package';
import { BASELINE } from '../src/server/database/baseline';
import { migrate } from '../src/server/database/migrate';
import { openPostgres } from '../src/server/database/postgres';
import { emptyPostgres, projectMigrations } from '../src/server/testing/database';

const binary = join(optionalPackages('supabase@3'), 'node_modules/.bin/supabase');
const workdir = mkdtempSync(join(tmpdir(), 'supabase-cli-'));
const { url, drop } = await emptyPostgres();
const database = await openPostgres(url);

function supabase(...args: string[]) {
  const { status, stdout, stderr } = spawn.sync(
    binary,
    [...args, `--remote=${url}?sslmode=disable`, '--workdir', workdir, '--yes'],
    { encoding: 'utf8', env: { ...process.env, DO_NOT_TRACK: '1' } },
  );
  return { status, output: stdout + stderr };
}
const advise = () => supabase('db', 'advisors', '--type', 'security', '--level', 'info', '--fail-on', 'info');

beforeAll(async () => {
  cpSync(new URL('../supabase', import.meta.url), join(workdir, 'supabase'), { recursive: true });
  await database.exec(BASELINE);
  const { status, output } = supabase('db', 'push');
  expect(status, output).toBe(0);
});

afterAll(async () => {
  await database.close();
  await drop();
  rmSync(workdir, { recursive: true });
});

test('what the CLI pushes works, and our own server finds nothing left to migrate', async () => {
  expect(await database.query('select public.round_trip() as report')).toEqual([
    { report: { events: 2, ending: 'completed' } },
  ]);
  expect(await migrate(database, projectMigrations())).toEqual([]);
});

test('its advisors find no security problem at any level, though they do find planted ones', async () => {
  const { status, output } = advise();
  expect(status, output).toBe(0);

  await database.exec(`
    create table public.planted (id integer);
    create function lab.planted() returns integer language sql as 'select 1'`);
  const planted = advise();
  expect(planted.status).not.toBe(0);
  expect(planted.output).toContain('rls_disabled_in_public');
  expect(planted.output).toContain('function_search_path_mutable');
});
