import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../testing/cli';
import { migrate } from '../database/migrate';
import { emptyDatabase } from '../testing/database';
import { verifyBackup } from './format';
import { restoreBackup } from './restore';
import { writeBackup } from './write';

// Erasures, accounts and real studies are tested through the commands. This is about values and versions.
const first = {
  version: '1',
  name: 'first',
  sql: `create schema lab; create schema lab_api;
    create table lab.z_parents (id bigint generated always as identity primary key);
    create table lab.children (
      parent bigint references lab.z_parents, "order" text, doc json, bytes bytea, list text[],
      at timestamptz, span interval, share float8);
    create function lab.present_teams() returns jsonb return null::jsonb;
    create function lab.present_test_salts() returns jsonb return null::jsonb;
    create function lab_api.list_erasures(bigint default null) returns json return '{"rows": []}'::json;
    create function lab_api.apply_erasures(json) returns json return '{"applied": 0}'::json;`,
};
const second = { version: '2', name: 'second', sql: 'alter table lab.children rename doc to document' };

const folder = scratchFolder();
const path = (name) => join(folder.path, name);
const [source, target] = [await emptyDatabase(), await emptyDatabase()];
afterAll(() => Promise.all([source.close(), target.close()]).then(folder.remove));

await migrate(source, [first]);
await source.exec(String.raw`
  insert into lab.z_parents select from generate_series(1, 450);
  insert into lab.children values
    (1, E'a\nb\r"\\ 🙂\u2028', E'{"b":  1.0,\n"a": "\\u0000"}', '\x00ff', '{"a,b",NULL}', '2027-01-04 09:00:00.123456+02', '45 min', 0.1::float8 + 0.2),
    (2, '', 'null', '', '{}', 'infinity', '-1 day', 'NaN'),
    (450, null, null, null, null, null, null, null);
  insert into lab.children (parent, "order") select 3, repeat('é', 900000) from generate_series(1, 4)`);
const counts = await writeBackup(source, path('good'));
const contents = (database) => database.query('select md5(child::text) from lab.children child order by 1');

test("restores every value exactly, into a later release's schema", async () => {
  expect(counts).toEqual({ 'auth.users': 0, 'lab.z_parents': 450, 'lab.children': 7 });
  await restoreBackup(target, path('good'), [first, second]);
  expect(await contents(target)).toEqual(await contents(source));
  expect(await target.query('select count(document) from lab.children')).toEqual([{ count: 2 }]);
  expect(await target.query('insert into lab.z_parents default values returning id')).toEqual([{ id: 451 }]);
});

test.each([
  ['the same tables', [first], 'doc'],
  ['later tables', [first, second], 'document'],
])(
  'restores into a new database that has %s, without the rows of its migrations',
  async (_, known, column) => {
    const seeding = { ...first, sql: `${first.sql} insert into lab.z_parents default values` };
    const migrations = known.with(0, seeding);
    const fresh = await emptyDatabase();
    onTestFinished(fresh.close);
    await migrate(fresh, migrations);
    await restoreBackup(fresh, path('good'), migrations, true);
    expect(await contents(fresh)).toEqual(await contents(source));
    expect(await fresh.query(`select count(${column}) from lab.children`)).toEqual([{ count: 2 }]);
    expect(await fresh.query('insert into lab.z_parents default values returning id')).toEqual([{ id: 451 }]);
  },
);

test('long rows are fetched a few at a time', async () => {
  const sizes = [];
  const measured = (next) => async (count) => {
    const rows = await next(count);
    sizes.push(rows.filter(({ line }) => line?.length > 900_000).length);
    return rows;
  };
  const snapshot = (selects, read) => source.snapshot(selects, (cursors) => read(cursors.map(measured)));
  await writeBackup({ ...source, snapshot }, path('measured'));
  expect(sizes.filter(Boolean)).toEqual([2, 2]);
});

const packed = readFileSync(path('good'));
const text = gunzipSync(packed).toString();
const short = gzipSync(text.slice(0, text.indexOf('["449"]')));

test.each([
  ['a changed value', gzipSync(text.replace('["449"]', '["451"]')), /checksum of lab.z_parents is wrong/],
  ['a missing row', gzipSync(text.replace('["449"]\n', '')), /checksum of lab.z_parents is wrong/],
  ['a missing end', gzipSync(text.slice(0, text.lastIndexOf('{'))), /damaged: it ends early/],
  ['a cut-off file', packed.subarray(0, -20), /damaged/],
  ['a short file that is cut off', short.subarray(0, -20), /damaged/],
  ['a short file with a changed bit', short.with(-6, short.at(-6) ^ 1), /damaged/],
  ['a newer format', gzipSync(text.replace('"version":1', '"version":2')), /format 2. Upgrade/],
  ['another kind of file', 'participant_id,condition\n', /not a backup/],
  ['an empty file', '', /not a backup/],
])('refuses %s, and changes nothing', async (_, bytes, message) => {
  writeFileSync(path('bad'), bytes);
  await expect(verifyBackup(path('bad'))).rejects.toThrow(message);
  const before = await contents(source);
  await expect(restoreBackup(source, path('bad'), [first])).rejects.toThrow(message);
  expect(await contents(source)).toEqual(before);
});

test('refuses a backup from a newer release', async () => {
  await writeBackup(target, path('newer'));
  await expect(restoreBackup(source, path('newer'), [first])).rejects.toThrow(
    /backup is from a newer release/,
  );
});
