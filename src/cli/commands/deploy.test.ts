import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { startBackend } from '../../server/testing/backend';
import { scratchFolder } from '../../testing/cli';
import { runCommand } from '../backend/testing/server-process';
import { openGateway, staticHost } from '../backend/testing/static-host';

const { path: cwd, remove } = scratchFolder();
const backend = await startBackend();
const PUBLIC_KEY = 'sb_publishable_abc';
const jwtOf = (role) =>
  ['{}', JSON.stringify({ role }), 'x'].map((part) => Buffer.from(part).toString('base64url')).join('.');

const host = await staticHost(join(cwd, 'site'));
const gateway = await openGateway(backend.url);
afterAll(() => Promise.all([host.close(), gateway.close(), backend.close()]).then(remove));

const { site } = host;
const deploy = (key, ...more) =>
  runCommand(['deploy', '--supabase-url', gateway.url, '--public-url', site, '--key', key, ...more], { cwd });
const doctor = (url = site) => runCommand(['doctor', url]);

test.each(['sb_secret_abc', jwtOf('service_role'), 'a database password'])(
  'deploy refuses the key %s',
  async (key) => {
    const { status, stderr } = await deploy(key, '--site-only');
    expect([status, stderr]).toEqual([1, expect.stringContaining('not a public key')]);
    expect(stderr).not.toContain(key);
    expect(existsSync(join(cwd, 'site'))).toBe(false);
  },
);

test('deploy needs a database, and a folder that holds nothing else', async () => {
  expect((await deploy(PUBLIC_KEY)).stderr).toContain('Set DATABASE_URL');
  mkdirSync(join(cwd, 'work'));
  writeFileSync(join(cwd, 'work', 'export.zip'), '');
  expect((await deploy(PUBLIC_KEY, '--site-only', '--out', 'work')).stderr).toContain('holds other files');
});

test('deploy writes a site under its sub-path, again and again, and doctor passes it', async () => {
  for (const key of [jwtOf('anon'), PUBLIC_KEY]) expect((await deploy(key, '--site-only')).status).toBe(0);
  const page = readFileSync(join(cwd, 'site', 'index.html'), 'utf8');
  for (const part of [
    '<base href="/lab/"',
    `content="${PUBLIC_KEY}"`,
    `connect-src 'self' ${gateway.url};`,
    `<link rel="preconnect" href="${gateway.url}" crossorigin />`,
  ]) {
    expect(page).toContain(part);
  }
  expect(await doctor()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`backend is ${gateway.url}`),
  });
});

test('doctor finds missing deep links, no CORS, a function left open and a session that cannot finish', async () => {
  await deploy(PUBLIC_KEY, '--site-only', '--supabase-url', backend.url);
  rmSync(join(cwd, 'site', '404.html'));
  await backend.database.exec(`
    grant execute on function public.get_installation, lab_api.get_installation to anon;
    alter table lab.batches add check (false)`);
  const { status, stdout } = await doctor();
  expect(stdout.match(/(?<=^failed +)\S+/gm)).toEqual(['Deep', 'Browsers', 'Privacy', 'Test']);
  expect(stdout).toContain('get_installation (status 200)');
  expect(status).toBe(1);
});

test('doctor finds an old schema, and an address that is no site', async () => {
  await backend.database.exec(`create or replace function public.schema_version() returns integer return 0`);
  expect((await doctor()).stdout).toMatch(/failed +Schema +It is version 0.*Run `deploy`/);
  expect((await doctor(backend.url)).stderr).toContain('is not an Oversight Lab site');
});
