import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { startBackend } from '../testing/backend';
import { functionsOf } from './functions';
import { MAX_BODY_BYTES } from './routes';

const sql = `
  create table notes (body text primary key);
  create function who() returns jsonb language sql stable
    return jsonb_build_object('role', current_user, 'id', auth.uid());
  create function echo(value jsonb, "order" integer default 7, tags text[] default null) returns jsonb
    language sql return jsonb_build_array(value, "order", tags);
  create function note(body text, fail text default null) returns void language plpgsql as $$
    begin
      insert into notes values (body);
      if fail is not null then raise 'No.' using errcode = fail, detail = 'Why', hint = 'How'; end if;
    end $$;
  create function numbers(n integer) returns table (i integer, half real) language sql
    as 'select i, i / 2.0 from generate_series(1, n) as i';
  create function slow() returns void language sql
    as 'select pg_advisory_xact_lock(1); select count(*) from generate_series(1, 20000)';
  create function sly() returns void language sql stable as $$ select note('sly') $$;
  create function secret() returns text language sql return 'hidden';
  revoke execute on function secret from public, anon, authenticated;`;

const backend = await startBackend({ migrations: [{ version: '1', name: 'test', sql }] });
vi.spyOn(console, 'error').mockImplementation(() => {});
afterAll(() => backend.close());

const post = (name, body, headers = {}) =>
  fetch(`${backend.url}/rest/v1/rpc/${name}`, { method: 'POST', body, headers, duplex: 'half' });
const stored = (body) => backend.database.query('select * from notes where body = $1', [body]);

test('passes named arguments, fills in defaults and returns any JSON unchanged', async () => {
  const value = { text: `'); drop table notes; -- 🙂\n"`, list: [1.5, null] };
  expect((await backend.anon.rpc('echo', { value })).data).toEqual([value, 7, null]);
  const all = await backend.anon.rpc('echo', { value: 'a', order: 1, tags: ['x,y'] });
  expect(all.data).toEqual(['a', 1, ['x,y']]);
  expect(await backend.anon.rpc('note', { body: 'kept' })).toMatchObject({ status: 204, data: null });
});

test('caps a set at 1,000 rows, as hosted Supabase does', async () => {
  const { data } = await backend.anon.rpc('numbers', { n: 1500 });
  expect(data).toHaveLength(1000);
  expect(data[0]).toEqual({ i: 1, half: 0.5 });
  expect((await backend.anon.rpc('numbers', { n: 0 })).data).toEqual([]);
});

test('keeps the roles of simultaneous callers apart, also when calls between them fail', async () => {
  const { client, id } = await backend.signUp();
  const callers = [
    [backend.anon, { role: 'anon', id: null }],
    [client, { role: 'authenticated', id }],
    [backend.operator, { role: 'service_role', id: null }],
  ];
  await Promise.all(
    Array.from({ length: 90 }, async (_, index) => {
      const [caller, expected] = callers[index % 3];
      const [who] = await Promise.all([caller.rpc('who'), caller.rpc('note', { body: 'x', fail: 'P0001' })]);
      expect(who.data).toEqual(expected);
      expect(await backend.database.query('select current_user')).toEqual([{ current_user: 'postgres' }]);
    }),
  );
  for (let call = 0; call < 8; call++) expect((await backend.operator.rpc('secret')).data).toBe('hidden');
  expect((await backend.anon.rpc('secret')).status).toBe(401);
  expect((await client.rpc('secret')).status).toBe(403);
});

test.each([
  ['P0001', 400],
  ['PT429', 429],
  ['23505', 409],
  ['28000', 403],
  ['53100', 503],
  ['XX000', 500],
])('answers SQLSTATE %s with %i and changes nothing', async (code, status) => {
  const reply = await backend.anon.rpc('note', { body: code, fail: code });
  expect(reply).toMatchObject({ status, error: { code, message: 'No.', details: 'Why', hint: 'How' } });
  expect(await stored(code)).toEqual([]);
});

test('a flood of calls to one function does not hold up another', async () => {
  const call = await functionsOf(backend.database);
  let answered = 0;
  const flood = Array.from({ length: 100 }, () =>
    call('slow', '{}', { role: 'anon' }).then(() => answered++),
  );
  await call('who', '{}', { role: 'anon' });
  expect(answered).toBeLessThan(50);
  await Promise.all(flood);
});

test('runs a stable function read-only', async () => {
  expect((await backend.anon.rpc('sly')).status).toBe(405);
});

test.each([
  ['an unknown function', 'pg_sleep', '{}', 404, 'PGRST202'],
  ['a missing argument', 'echo', '{}', 404, 'PGRST202'],
  ['an unknown argument', 'echo', '{"value":1,"other":1}', 404, 'PGRST202'],
  ['broken JSON', 'echo', '{"value":', 400, 'PGRST102'],
  ['a list', 'echo', '[]', 400, 'PGRST102'],
  ['a wrong type', 'echo', '{"value":1,"order":"x"}', 400, '22P02'],
  ['a NUL character', 'echo', '{"value":"\\u0000"}', 400, '22P05'],
  ['deep nesting', 'echo', `{"value":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, 400, 'PGRST102'],
  ['an oversized body', 'echo', JSON.stringify({ value: 'x'.repeat(MAX_BODY_BYTES.anon) }), 413, 'PT413'],
])('refuses %s', async (_, name, body, status, code) => {
  const reply = await post(name, body);
  expect([reply.status, (await reply.json()).code]).toEqual([status, code]);
});

test('refuses an oversized body that does not declare its length', async () => {
  const body = new Blob([JSON.stringify({ value: 'x'.repeat(MAX_BODY_BYTES.anon) })]).stream();
  expect((await post('echo', body)).status).toBe(413);
});

test('refuses a token that this installation did not sign', async () => {
  const [header, , signature] = backend.serviceKey.split('.');
  const payload = Buffer.from('{"role":"postgres"}').toString('base64url');
  const reply = await post('who', '{}', { authorization: `Bearer ${header}.${payload}.${signature}` });
  expect([reply.status, (await reply.json()).code]).toEqual([401, 'PGRST301']);
});

test('answers any body without a fault of its own', async () => {
  const args = fc.dictionary(fc.constantFrom('value', 'order', 'tags', '__proto__'), fc.jsonValue());
  const bodies = fc.oneof(fc.uint8Array(), fc.json(), args.map(JSON.stringify));
  await fc.assert(
    fc.asyncProperty(bodies, async (body) => {
      expect((await post('echo', body)).status).toBeLessThan(500);
    }),
    { numRuns: 200 },
  );
});
