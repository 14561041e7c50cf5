import { expect, test } from 'vitest';
import { fetchSummaries } from '../../src/api/fetch-records';
import { blockSizeOf } from '../../src/core/study/blocks';
import { designOf } from '../../src/core/study/design/design';
import { STUDY_LIMITS } from '../../src/core/study/limits';
import { shippedStudy } from '../../src/core/study/testing/studies';
import { countBy, times, useLab } from './testing/lab';
import { assigned, burst, consented, finished } from './testing/person';

const lab = useLab();
const sessionsOf = async ({ slug }) => (await fetchSummaries(lab.service, slug)).records;
const sizesBy = (sessions, keyOf) => Object.values(countBy(sessions, keyOf));
const sequenceOf = ({ order }) => order.split('/')[1];
const levels = (count) => Array.from({ length: count }, (_, index) => ({ id: `l${index}` }));

function open(design, recruitment = {}, overrides = {}) {
  const { id, recruitment: own, ...study } = shippedStudy(design, overrides).study;
  return lab.study(recruitment, study);
}

/** 3 groups, each with 4 sequences in 2 orders. */
const LARGER = {
  factors: [
    { id: 'monitor', levels: [{ id: 'absent' }, { id: 'present' }, { id: 'loud' }] },
    { id: 'tone', levels: levels(2) },
  ],
  within: ['condition', 'tone'],
};

test('of a burst, 600 get in, every block holds each group once, and each group has its places evenly', async () => {
  const study = await open('mixed', { target: 600 }, LARGER);
  expect(await burst(lab, study, 620)).toEqual({ started: 600, full: 20 });

  const sessions = await sessionsOf(study);
  expect(sizesBy(sessions, (s) => `${s.block} ${s.condition}`)).toEqual(Array(600).fill(1));
  expect(sizesBy(sessions, (s) => `${s.condition} ${s.order}`)).toEqual(Array(24).fill(25));
  for (let blocks = 1; blocks <= 200; blocks++) {
    const soFar = sessions.filter(({ block }) => block <= blocks);
    for (const [keyOf, count] of [
      [(s) => `${s.condition} ${s.order}`, 24],
      [(s) => `${s.condition} ${sequenceOf(s)}`, 12],
    ]) {
      const sizes = sizesBy(soFar, keyOf);
      expect(Math.max(...sizes) - (sizes.length < count ? 0 : Math.min(...sizes))).toBeLessThanOrEqual(1);
    }
  }
}, 180_000);

test('a pilot of one person for each group is balanced, takes no more people, and can be finished', async () => {
  const study = await open('factorial', { target: 8 }, { day: { orders: [{ id: 'A' }, { id: 'B' }] } });
  const people = await times(8, () => finished(lab, study));
  expect(people.map(({ outcome }) => outcome.ending)).toEqual(Array(8).fill('completed'));
  expect(await study.availability()).toBe('full');
  const sessions = await sessionsOf(study);
  expect(sizesBy(sessions, ({ condition }) => condition)).toEqual(Array(8).fill(1));
  expect(countBy(sessions, ({ order }) => order)).toEqual({ A: 4, B: 4 });
  expect(await study.call('list_waves')).toMatchObject([
    { block_size: blockSizeOf(study.publication.study) },
  ]);
});

test('where every factor changes within the person, one group goes through the sequences', async () => {
  const study = await open('mixed', { target: 4 }, { within: ['condition', 'monitor'] });
  await times(4, () => finished(lab, study));
  expect(await study.availability()).toBe('full');
  expect(countBy(await sessionsOf(study), (s) => `${s.condition} ${sequenceOf(s)}`)).toEqual({
    'all 1': 1,
    'all 2': 1,
    'all 3': 1,
    'all 4': 1,
  });
});

test('the levels’ ratios, and then a wave’s own, go by group', async () => {
  const factors = [{ id: 'monitor', levels: [{ id: 'absent' }, { id: 'present', ratio: 2 }] }];
  const study = await open('mixed', { target: 6 }, { factors });
  await times(6, () => assigned(lab, study));
  const wave = await study.call('start_wave', { name: '', target: 2, ratios: { absent: 1 } });
  expect(wave).toMatchObject({ block_size: 1, randomised: false });
  await times(2, () => assigned(lab, study));
  expect(await study.availability()).toBe('full');
  expect(countBy(await sessionsOf(study), (s) => `${s.wave} ${s.condition} ${sequenceOf(s)}`)).toEqual({
    '1 absent 1': 1,
    '1 absent 2': 1,
    '1 present 1': 2,
    '1 present 2': 2,
    '2 absent 1': 1,
    '2 absent 2': 1,
  });
});

test.each([
  [false, 6],
  [true, 5],
])('with refill %s, a drop-out from a target of 4 brings the sessions to %i', async (refill, total) => {
  const study = await open('mixed', { target: 4, refill });
  await times(3, () => finished(lab, study));
  await lab.age(await assigned(lab, study));
  while ((await study.availability()) === 'open') await finished(lab, study);
  const sessions = await sessionsOf(study);
  expect(sessions).toHaveLength(total);
  const { condition, order } = sessions[3];
  if (refill) expect(sessions[4]).toMatchObject({ condition, order, refilled: true });
});

test('a test link gives its group, in any of that group’s places, and takes none', async () => {
  const study = await open('mixed', { target: 2 });
  const links = await study.call('list_test_links');
  expect(links.map(({ condition }) => condition)).toEqual([null, 'absent', 'present']);
  await study.call('start_wave', { name: '', target: 2, ratios: { absent: 1 } });
  const take = ({ key }) => times(12, () => finished(lab, study, { source: 'open', test: key }));
  await take(links[0]);
  await take(links[2]);
  const sessions = await sessionsOf(study);
  expect(sessions.map(({ condition }) => condition)).toEqual([
    ...Array(12).fill('absent'),
    ...Array(12).fill('present'),
  ]);
  expect(sizesBy(sessions, ({ order }) => order).length).toBeGreaterThan(1);
  await times(2, () => consented(lab, study));
});

test('a design with as many places as the limit allows is published and taken', async () => {
  const factors = [
    { id: 'monitor', levels: [{ id: 'present' }, ...levels(4)] },
    { id: 'tone', levels: levels(5) },
  ];
  const study = await open('mixed', {}, { factors, day: { orders: levels(12) } });
  expect(designOf(study.publication.study).places).toHaveLength(STUDY_LIMITS.places);
  expect((await finished(lab, study)).outcome.ending).toBe('completed');
});
