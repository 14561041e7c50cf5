import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fetchRecords } from '../../api/fetch-records';
import { createNodeClient } from '../../api/node-client';
import { shippedStudy } from '../../core/study/testing/studies';
import { PASSWORD } from '../../server/testing/backend';
import { scratchFolder } from '../../testing/cli';
import { withBackend } from '../backend';
import { crowdStudy, takePart } from '../backend/testing/crowd';
import { runCommand, startServe } from '../backend/testing/server-process';

// One installation's life, from its first start. Each test goes on from the one before.
const folder = scratchFolder();
const cwd = folder.path;
const run = (args: string, env = {}) => runCommand(args.split(' '), { cwd, env });
const file = crowdStudy();
const EMAIL = 'owner@example.org';

let server = await startServe([], { cwd });
const { url, port } = server;
const owner = createNodeClient({ url, key: 'public' });
const restart = async (...args) => {
  server = await startServe(['--port', port, ...args], { cwd });
};
afterAll(() => server.stop('SIGKILL').then(folder.remove));

test('the first start opens the travel day, on loopback, and prints a set-up link', async () => {
  expect(server.participantLink).toBe(`http://127.0.0.1:${port}/s/travel-day`);
  const page = await fetch(server.participantLink);
  expect(await page.text()).toContain('<div id="root">');
  expect(page.headers.has('strict-transport-security')).toBe(false);
  expect(server.setupLink).toMatch(/\/admin\/join#\w{32,}$/);
});

test.each([
  [`serve --port ${port} --data other`, /Port \d+ is in use/],
  ['serve --port 0', new RegExp(`data is in use by process ${server.pid}`)],
  ['serve --port http', /whole number/],
  ['pull travel-day --data other', /There is no data in/],
  ['pull nothing', /nothing/],
  ['invite --role owner', /needs --study/],
  ['recover nobody@example.org', /no account for/],
  [`pull demo --url ${url} --email ${EMAIL}`, /Set OVERSIGHT_LAB_PASSWORD/],
])('%# refuses with its cause', async (args, message) => {
  const { status, stderr } = await run(args);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toContain('    at ');
  expect(existsSync(join(cwd, 'other'))).toBe(false);
});

test('after a kill it prints a set-up link again, which gives the seeded studies', async () => {
  await server.stop('SIGKILL');
  await restart();
  await owner.signUp(EMAIL, PASSWORD);
  await owner.call('redeem_invitation', { token: new URL(server.setupLink).hash.slice(1) });
  const studies = (await owner.call('list_studies', {})).toSorted((a, b) => a.sessions - b.sessions);
  expect(studies).toMatchObject([
    { slug: 'travel-day', status: 'open', synthetic: false, sessions: 0, role: 'owner' },
    { slug: 'demo', synthetic: true, sessions: 132 },
  ]);
  expect((await owner.call('list_library', {})).map(({ path }) => path)).toEqual(
    expect.arrayContaining(['scenarios/long-day.yaml', 'reference/yan-2026/decisions.csv']),
  );
});

test('push publishes, and neither push nor pull overwrites unsaved work', async () => {
  writeFileSync(join(cwd, 'crowd.yaml'), file.source);
  expect((await run('push crowd.yaml --open')).stdout).toMatch(/Published version 1 of crowd.* It is open/);
  const asOwner = [
    `push crowd.yaml --url ${url}/admin --email ${EMAIL}`,
    { OVERSIGHT_LAB_PASSWORD: PASSWORD },
  ];
  expect((await run(...asOwner)).stdout).toContain('Nothing has changed since version 1');

  const edited = `${file.source}# Edited in the console\n`;
  const { revision } = await owner.call('get_draft', { slug: 'crowd' });
  await owner.call('save_draft', { slug: 'crowd', source: edited, revision });
  expect((await run('push crowd.yaml')).stderr).toContain('changes that were never published');
  expect((await run('pull crowd')).stderr).toContain('exists and differs');
  await run('pull crowd --force');
  expect(readFileSync(join(cwd, 'crowd.yaml'), 'utf8')).toBe(edited);
  await run('pull crowd --version 1 --out first.yaml');
  expect(readFileSync(join(cwd, 'first.yaml'), 'utf8')).toBe(file.source);
});

test('invite prints a link that gives the role', async () => {
  const link = new URL((await run('invite --study crowd --role viewer')).stdout);
  expect(link.origin).toBe(url);
  expect(await owner.call('peek_invitation', { token: link.hash.slice(1) })).toMatchObject({
    role: 'viewer',
  });
});

test('recover gives a new password, and ends the account’s sign-ins and invitations', async () => {
  expect((await run('recover')).stdout).toBe(`${EMAIL}\n`);
  const { token } = await owner.call('create_invitation', { slug: 'crowd', role: 'owner' });
  const password = (await run(`recover ${EMAIL.toUpperCase()}`)).stdout.trim();
  await expect(owner.call('list_studies', {})).rejects.toMatchObject({ reason: 'signed-out' });
  expect(await owner.call('peek_invitation', { token })).toBeNull();
  await expect(owner.signIn(EMAIL, PASSWORD)).rejects.toThrow();
  await owner.signIn(EMAIL, password);
  await owner.changePassword(password, PASSWORD);
});

test('doctor passes it, and leaves no trace', async () => {
  const before = await owner.call('list_studies', {});
  const { status, stdout } = await run(`doctor ${server.participantLink}`);
  expect(stdout).toMatch(/ok +Privacy.*\n(.*\n)*ok +Test session/);
  expect(status).toBe(0);
  expect(await owner.call('list_studies', {})).toEqual(before);
});

test('restoring brings back what was lost, and not what was erased', async () => {
  await run('backup empty.gz');
  const [kept, erased] = [await takePart({ urls: [url], file }), await takePart({ urls: [url], file })];
  expect((await run('backup full.gz')).stdout).toContain('Studies: 3. Sessions: 134. Accounts: 1.');
  expect((await run('backup full.gz')).stderr).toContain('never overwrites');
  await owner.call('erase_session', { slug: 'crowd', participant_id: erased.id, keep_unpaid: false });
  expect((await run('restore full.gz --replace')).stderr).toContain('in use by process');

  expect(await server.stop('SIGINT')).toBe(0);
  expect((await run('restore empty.gz')).stderr).toContain('add --replace');
  // The first of these has no tombstone to remember the erasure by.
  expect(await run('restore empty.gz --replace')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Backed up'),
  });
  expect((await run('restore full.gz --replace')).stdout).toContain('Erasures applied again: 1.');
  const { records } = await withBackend({ data: join(cwd, 'data') }, (client) =>
    fetchRecords(client, 'crowd'),
  );
  expect(records).toMatchObject([
    { participant_id: kept.id, status: 'completed', events: kept.log },
    { participant_id: erased.id, status: 'erased', events: [] },
  ]);

  await restart();
  expect(server.setupLink).toBeUndefined();
  await takePart({ urls: [url], file });
  expect(await owner.call('get_study', { slug: 'crowd' })).toMatchObject({ sessions: 3 });
}, 180_000);

test('deleting owner.json loses nobody', async () => {
  rmSync(join(cwd, 'data', 'owner.json'));
  const [backup] = await Promise.all([run('backup unlocked.gz'), takePart({ urls: [url], file })]);
  expect(backup).toMatchObject({ status: 0 });
  await server.stop('SIGKILL');
  await restart();
  expect(await owner.call('get_study', { slug: 'crowd' })).toMatchObject({ sessions: 4, completed: 3 });
});

test('once the server has stopped, no file of the database holds an erased ID or answer', async () => {
  const [id, answer] = [randomUUID(), randomUUID()];
  const token = randomBytes(32).toString('hex');
  const files = () => readdirSync(join(cwd, 'data', 'database'), { recursive: true, withFileTypes: true });
  const onDisk = () =>
    [id, answer].filter((text) =>
      files().some(
        (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(text),
      ),
    );
  await owner.call('start_session', { token, writer: 'w', slug: 'crowd', recruit: { source: 'open', id } });
  await owner.call('append_events', {
    token,
    epoch: 1,
    events: [{ seq: 1, t: 0, type: 'answered', value: answer }],
  });
  await owner.call('withdraw_session', { token });
  expect(onDisk()).toEqual([id, answer]);
  await server.stop();
  expect(onDisk()).toEqual([]);
});

test('once others can reach the folder, nothing is open with the sample consent text unless that is asked for', async () => {
  const statuses = async () =>
    Object.fromEntries((await owner.call('list_studies', {})).map(({ slug, status }) => [slug, status]));
  await restart('--public-url', 'https://example.org');
  expect(server.output()).toContain('Paused travel-day: its consent text is still the sample');
  expect(await statuses()).toMatchObject({ 'travel-day': 'paused', crowd: 'open' });
  writeFileSync(join(cwd, 'copy.yaml'), shippedStudy('travel-day', { id: 'copy' }).source);
  expect(await run('push copy.yaml --open')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('published, but not open. The consent text is still the sample'),
  });

  await server.stop();
  await restart('--public-url', 'https://example.org', '--allow-sample-consent');
  expect((await run('push copy.yaml --open')).stdout).toContain('It is open');
});
