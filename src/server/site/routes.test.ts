import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder } from '../../testing/cli';
import { startBackend } from '../testing/backend';

const folder = scratchFolder();
const site = join(folder.path, 'web');
const script = 'console.log("study");\n'.repeat(100);
mkdirSync(join(site, 'assets'), { recursive: true });
copyFileSync('index.html', join(site, 'index.html'));
writeFileSync(join(site, 'assets', 'app-1a2b.js'), script);
writeFileSync(join(folder.path, 'private.txt'), 'private');

const backend = await startBackend({ migrations: [], site, publicUrl: new URL('https://example.org/lab') });
afterAll(() => backend.close().then(folder.remove));
const get = (path, headers = {}) => fetch(backend.url + path, { headers });

test.each([
  '/',
  '/lab',
  '/lab?x=1',
  '/lab/s/day?PROLIFIC_PID=1',
  '/s/day',
  '/admin',
  '/lab/admin/studies/a.b',
])('answers %s with the page, under its sub-path', async (path) => {
  const reply = await get(path);
  expect(await reply.text()).toContain('<base href="/lab/"');
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    'cache-control': 'no-cache',
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    'strict-transport-security': 'max-age=31536000',
  });
});

test('allows no inline script anywhere, and inline style only in the console', async () => {
  const policyOf = async (path) => (await get(path)).headers.get('content-security-policy');
  expect(await policyOf('/s/day')).toMatch(/^default-src 'self';(?!.*(unsafe|upgrade|script-src))/);
  expect((await policyOf('/admin')).match(/[^;]*(unsafe|script-src)[^;]*/g)).toEqual([
    " style-src 'self' 'unsafe-inline'",
  ]);
});

test.each([
  ['gzip, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('sends an asset for "%s" as %s, to be cached', async (accepted, encoding) => {
  const reply = await get('/lab/assets/app-1a2b.js', { 'accept-encoding': accepted });
  expect([reply.headers.get('content-encoding'), await reply.text()]).toEqual([encoding, script]);
  expect(reply.headers.get('cache-control')).toContain('immutable');
  expect((await get('/assets/app-1a2b.js', { 'if-none-match': reply.headers.get('etag') })).status).toBe(304);
});

test.each(['/assets/gone.js', '/..%2fprivate.txt', '/assets/%', '/rest/v1/sessions', '/labs'])(
  'has nothing at %s',
  async (path) => {
    expect((await get(path)).status).toBe(404);
  },
);
