import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { simulateSessions } from '../core/planning/simulation/simulate';
import { publish } from '../core/study/publish';
import { shippedStudy } from '../core/study/testing/studies';
import { zipFiles } from '../core/tables/export/zip';
import { tabulate } from '../core/tables/tabulate';
import { startBackend } from '../server/testing/backend';
import { exportedFiles } from './export-study';
import { createNodeClient } from './node-client';
import { StudyStore } from './study-store';

const backend = await startBackend();
afterAll(() => backend.close());
const operator = createNodeClient({ url: backend.url, key: backend.serviceKey });

async function storeOf(slug) {
  const { study, source } = shippedStudy('travel-day', { id: slug });
  await operator.call('seed_study', { publication: publish(study, source), synthetic: true });
  const line = { fetched: [], isDown: false, stale: [], calls: [], outdatedLists: 0 };
  const store = new StudyStore(
    {
      async call(name, args) {
        line.calls.push(name);
        if (name === 'list_versions' && line.outdatedLists-- > 0) return [];
        if (line.isDown && name === 'get_flow') throw new Error('The line is down.');
        if (name === 'list_stale_events') return { rows: line.stale, next: null };
        const result = await operator.call(name, args);
        if (name === 'read_sessions') line.fetched.push(...result.sessions.map((one) => one.participant_id));
        return result;
      },
    },
    slug,
  );
  const add = (records) => operator.call('import_sessions', { slug, records });
  return { study, store, line, add, records: simulateSessions(study, { n: 6, seed: 1 }) };
}

test('a refresh fetches only what is new, and ends with the tables of a fresh start', async () => {
  const { study, store, line, add, records } = await storeOf('growing');
  await add(records.slice(0, 5));
  const first = await store.refresh();
  expect(await store.refresh()).toBe(first);

  line.fetched = [];
  await add(records.slice(5));
  const { dataset, sessions } = await store.refresh();
  expect(line.fetched).toEqual([records[5].participant_id]);
  expect(sessions[0]).toBe(first.sessions[0]);
  const { decisions, answers, flow } = tabulate(records, new Map([[1, study]]));
  expect(dataset.tables).toMatchObject({ decisions, answers, flow });
});

test('logs that fill several pages arrive whole, also under a version that was listed too late', async () => {
  const { study, store, line, add } = await storeOf('paged');
  const records = simulateSessions(study, { n: 450, seed: 1 });
  for (const first of [0, 150, 300]) await add(records.slice(first, first + 150));
  line.outdatedLists = 1;
  const { dataset } = await store.refresh();
  expect(line.calls.filter((name) => name === 'read_sessions')).toHaveLength(2);
  expect(line.fetched).toEqual(records.map(({ participant_id }) => participant_id));
  expect(dataset.versions).toMatchObject([{ version: 1 }]);
});

test('a version is downloaded once', async () => {
  const { store, line } = await storeOf('once');
  await store.versions();
  await store.refresh();
  expect(line.calls.filter((name) => name === 'get_version')).toHaveLength(1);
});

test('an erasure removes the rows that were held, also after a refresh that failed', async () => {
  const { store, line, add, records } = await storeOf('erasing');
  const { participant_id } = records[0];
  await add(records);
  const before = await store.refresh();
  await operator.call('erase_session', { slug: 'erasing', participant_id, keep_unpaid: false });

  line.isDown = true;
  await expect(store.refresh()).rejects.toThrow('The line is down.');
  expect(await store.current()).toBe(before);

  line.isDown = false;
  const { dataset, records: held } = await store.refresh();
  expect(held[0]).toMatchObject({ participant_id, status: 'erased', event_count: 0 });
  const { decisions, answers } = dataset.tables;
  expect([...decisions, ...answers].filter((row) => row.participant_id === participant_id)).toEqual([]);
});

test('an export has every log, also of sessions that were held, and marks what came too late', async () => {
  const { store, line, add, records } = await storeOf('exporting');
  await add(records);
  const held = await store.refresh();
  const event = { type: 'finished', seq: 3, t: 1, stale: false, participant_id: 'forged' };
  const late = { participant_id: records[0].participant_id, epoch: 1, received_at: 'then', event };
  line.stale = [late, { ...late, participant_id: 'by-a-test-link' }];

  const texts = {};
  for await (const { name, chunks } of await exportedFiles(store, 'zip')) texts[name] = await text(chunks);
  const logged = records.flatMap(({ participant_id, events }) =>
    events.map((one) => ({ participant_id, stale: false, event: one })),
  );
  expect(
    texts['events.jsonl']
      .trimEnd()
      .split('\n')
      .map((one) => JSON.parse(one)),
  ).toEqual([...logged, { ...late, stale: true }]);
  expect(JSON.parse(texts['manifest.json']).counts).toMatchObject({
    sessions: 6,
    events: logged.length,
    stale_events: 1,
    participants: 6,
  });
  expect(await store.current()).toBe(held);
});

test('an export that loses the line gives no file, and the next one works', async () => {
  const { store, line, add, records } = await storeOf('interrupted');
  await add(records);
  const zip = async () => zipFiles(await exportedFiles(store, 'zip'));
  line.isDown = true;
  await expect(zip()).rejects.toThrow('The line is down.');
  line.isDown = false;
  expect((await zip()).size).toBeGreaterThan(10_000);
});
