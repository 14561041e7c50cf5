import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { createNodeClient } from '../src/api/node-client';
import { crowdStudy } from '../src/cli/backend/testing/crowd';
import { assertExactlyOnce, keepBusy } from '../src/cli/backend/testing/faults';
import { runCommand, startServe } from '../src/cli/backend/testing/server-process';
import { openPostgres } from '../src/server/database/postgres';
import { PASSWORD } from '../src/server/testing/backend';
import { scratchFolder } from '../src/testing/cli';
import { ownCluster } from './support/postgres-cluster';

// An institution's set-up: two processes behind a TLS proxy, under a sub-path, as a role that is no superuser.
const { path: cwd, remove } = scratchFolder();
const cluster = await ownCluster();
const admin = await openPostgres(cluster.urlOf('postgres', 'postgres'));
for (const statement of ['role lab login createrole', 'database lab owner lab', 'database moved owner lab']) {
  await admin.exec(`create ${statement}`);
}
await admin.close();

const certificate =
  '-x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
execFileSync('openssl', ['req', ...certificate.split(' ')], { cwd, stdio: 'ignore' });
const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name)));
let turn = 0;
const proxy = createServer({ key, cert }, (incoming, outgoing) => {
  const { method, headers, socket, url } = incoming;
  const options = { method, headers: { ...headers, 'x-forwarded-for': socket.remoteAddress } };
  incoming.pipe(
    request(urls[turn++ % urls.length] + url, options, (reply) => {
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    }),
  );
});
await once(proxy.listen(0, '127.0.0.1'), 'listening');
const site = `https://127.0.0.1:${proxy.address().port}/lab`;

const env = { DATABASE_URL: cluster.urlOf('lab', 'lab'), PUBLIC_URL: site };
const starts = await Promise.allSettled([1, 2].map(() => startServe([], { env, cwd })));
const servers = starts.flatMap(({ value }) => value ?? []);
const urls = servers.map(({ url }) => url);
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  proxy.close();
  cluster.remove();
  remove();
});

const run = (args: string, more = {}) =>
  runCommand(args.split(' '), { cwd, env: { NODE_EXTRA_CA_CERTS: join(cwd, 'cert'), ...more } });
async function succeed(args: string, more = {}) {
  const { status, stderr } = await run(args, more);
  expect(status, stderr).toBe(0);
}
const EMAIL = 'owner@example.org';
const owner = createNodeClient({ url: urls[0], key: 'public' });
const file = crowdStudy();

test('two processes that start at once migrate and seed once, and print the public address', async () => {
  expect(starts.map(({ reason }) => reason)).toEqual([undefined, undefined]);
  expect(servers[0].setupLink).toContain(`${site}/admin/join`);
  expect(servers[0].participantLink).toBeUndefined();
  await owner.signUp(EMAIL, PASSWORD);
  await owner.call('redeem_invitation', { token: servers[1].setupLink.split('#')[1] });
  expect((await owner.call('list_studies', {})).map(({ sessions }) => sessions).sort()).toEqual([0, 132]);
});

test('through the proxy, doctor passes and a sign-in holds on both', async () => {
  const { stdout } = await run(`doctor ${site}`);
  expect(stdout).toMatch(/^(ok .*\n){9}$/);
  writeFileSync(join(cwd, 'crowd.yaml'), file.source);
  const pushed = await run(`push crowd.yaml --open --url ${site} --email ${EMAIL}`, {
    OVERSIGHT_LAB_PASSWORD: PASSWORD,
  });
  expect(pushed).toMatchObject({ status: 0, stderr: '' });
});

test('they share the limit on sign-in attempts', async () => {
  const statuses = [];
  for (let attempt = 0; attempt < 12; attempt++) {
    const client = createNodeClient({ url: urls[attempt % 2], key: 'public' });
    statuses.push(await client.signIn('other@example.org', 'guess').catch(({ status }) => status));
  }
  expect(statuses).toEqual([...Array(10).fill(400), 429, 429]);
});

test('every acknowledged event survives crashes of the database, and a backup taken under load restores', async () => {
  const load = keepBusy({ urls, file });
  for (let crash = 0; crash < 2; crash++) {
    await load.untilMore('answered', 300);
    cluster.crash();
    await load.untilMore('failed', 40);
    expect((await fetch(`${urls[0]}/health`)).status).toBe(503);
    cluster.start();
  }
  await load.untilMore('answered', 100);
  await succeed('backup busy.gz', env);
  expect(await assertExactlyOnce(owner, 'crowd', await load.stop())).toBeGreaterThan(1000);

  // An export checks each session's log against its count, which a torn backup would fail.
  const moved = { DATABASE_URL: cluster.urlOf('lab', 'moved') };
  await succeed('restore busy.gz', moved);
  await succeed('export crowd --out busy.zip', moved);
});

test('every row survives a move to the embedded database and back', async () => {
  const moved = { DATABASE_URL: cluster.urlOf('lab', 'moved') };
  // Whether it is public is the one thing that a database keeps through a restore.
  await (await startServe([], { env: { ...moved, PUBLIC_URL: site }, cwd })).stop();
  const steps = [
    ['backup 1.gz', env],
    ['restore 1.gz'],
    ['backup 2.gz'],
    ['restore 2.gz --replace', moved],
    ['backup 3.gz', moved],
  ];
  for (const step of steps) await succeed(...step);
  await succeed(`restore --check ${readdirSync(cwd).find((name) => name.startsWith('before-restore-'))}`);
  const rowsOf = (name) =>
    gunzipSync(readFileSync(join(cwd, name)))
      .toString()
      .split('\n')
      .filter((line) => line.startsWith('['))
      .sort();
  const rows = rowsOf('1.gz');
  expect(rows.length).toBeGreaterThan(300);
  expect(rowsOf('2.gz')).toEqual(rows);
  expect(rowsOf('3.gz')).toEqual(rows);
});
