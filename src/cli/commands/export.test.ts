import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { simulateSessions } from '../../core/planning/simulation/simulate';
import { shippedStudy } from '../../core/study/testing/studies';
import { scratchFolder } from '../../testing/cli';
import { withBackend } from '../backend';
import { runCommand, startServe } from '../backend/testing/server-process';
import { readDataset } from '../export-folder';

const folder = scratchFolder();
const cwd = folder.path;
const data = join(cwd, 'data');
const server = await startServe([], { cwd });
afterAll(() => server.stop().then(folder.remove));

const run = (args: string) => runCommand(args.split(' '), { cwd });
const textOf = (...path) => readFileSync(join(cwd, ...path), 'utf8');

test('an export goes past a thousand sessions, holds every event, and is logged', async () => {
  const added = simulateSessions(shippedStudy().study, { n: 900, seed: 1 }).map((session) => ({
    ...session,
    participant_id: `more${session.participant_id}`,
  }));
  await withBackend({ data }, async (client) => {
    for (let start = 0; start < added.length; start += 150)
      await client.call('import_sessions', { slug: 'demo', records: added.slice(start, start + 150) });
  });

  expect((await run('export demo --out all')).stdout).toContain('1032 people');
  const { tables, audit, notices, synthetic, versions } = await readDataset(join(cwd, 'all'));
  expect(tables.participants).toHaveLength(1_032);
  expect({ audit, notices, synthetic, versions }).toMatchObject({
    audit: [{ action: 'export' }],
    notices: [],
    synthetic: true,
    versions: [{ version: 1 }],
  });
  const lines = textOf('all', 'events.jsonl')
    .split('\n')
    .filter((line) => line.includes('"moresim'));
  expect(lines.map((line) => JSON.parse(line).event)).toEqual(added.flatMap(({ events }) => events));
});

test('recruitment IDs are in their own file, and nowhere in the export', async () => {
  const recruit = { source: 'prolific', id: '5f3c9a7b1e2d4c6f8a0b1c2d' };
  const reply = await fetch(`${server.url}/rest/v1/rpc/start_session`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ slug: 'travel-day', token: 'a'.repeat(64), writer: 'test', recruit }),
  });
  const { snapshot } = await reply.json();
  await Promise.all(
    ['--recruitment-ids', '--out one', '--out one.xlsx'].map((args) => run(`export travel-day ${args}`)),
  );

  expect(textOf('travel-day-recruitment-ids.csv')).toContain(
    `${snapshot.participant_id},prolific,${recruit.id}`,
  );
  expect(textOf('one', 'flow.csv')).toContain('consented,1');
  expect(readdirSync(join(cwd, 'one')).filter((name) => textOf('one', name).includes(recruit.id))).toEqual(
    [],
  );
  expect(textOf('one.xlsx')).toContain('xl/workbook.xml');
});

test.each([
  ['export demo --out one.csv', 'must be a .zip, an .xlsx or a folder'],
  ['export demo --out all', 'already holds data'],
  ['export nothing', 'nothing'],
])('refuses: %s', async (args, message) => {
  expect(await run(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
