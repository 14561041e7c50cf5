import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { fetchSummaries } from '../../src/api/fetch-records';
import { countBy, ONE_ARM, refusal, times, useLab } from './testing/lab';
import { assigned, browser, burst, consented, filler, finished } from './testing/person';

const lab = useLab();
const sessionsOf = async ({ slug }) => (await fetchSummaries(lab.service, slug)).records;
const cellOf = ({ condition, order }) => `${condition} ${order}`;

afterEach(async () => {
  const miscounted = await lab.sql(`
    select w.id from lab.waves w where w.waiting <> (
      select count(*) from lab.sessions s where s.wave_id = w.id and s.status = 'active' and s.condition is null)
    union all
    select c.wave_id from lab.cells c where c.held <> (
      select count(*) from lab.sessions s where s.status in ('active', 'completed')
        and (s.wave_id, s.condition, s.order_id) = (c.wave_id, c.condition, c.order_id))`);
  expect(miscounted).toEqual([]);
});

test('of a burst, 600 get in, and every block holds each condition and order once', async () => {
  const study = await lab.study({ target: 600 });
  expect(await burst(lab, study, 620)).toEqual({ started: 600, full: 20 });

  const sessions = await sessionsOf(study);
  expect(Object.values(countBy(sessions, cellOf))).toEqual(Array(6).fill(100));
  expect(new Set(sessions.map((session) => `${session.block} ${cellOf(session)}`)).size).toBe(600);
  expect(Math.max(...sessions.map(({ block }) => block))).toBe(100);
}, 180_000);

test('each place in a block is equally likely to be any cell, whatever the seed of random()', async () => {
  const study = await lab.study();
  const person = await consented(lab, study);
  const [{ draws }] = await lab.backend.database.transaction(async (sql) => {
    await sql.exec(`
      create function pg_temp.draws(person text) returns text[] language plpgsql as $$
      declare
        session lab.sessions := (select s from lab.sessions s where s.participant_id = person);
        drawn lab.sessions;
        cells text[];
      begin
        for block in 1..150 loop
          begin
            perform setseed(0.5);
            for place in 1..6 loop
              drawn := lab.draw(session);
              cells := cells || concat(place, drawn.condition, drawn.order_id);
            end loop;
            raise sqlstate 'OL000';
          exception when sqlstate 'OL000' then null;
          end;
        end loop;
        return cells;
      end $$`);
    return sql.query('select pg_temp.draws($1) as draws', [person.id]);
  });
  const counts = Object.values(countBy(draws, String));
  expect(counts).toHaveLength(36);
  // For permutations this is 6/5 of a chi-squared with 25 degrees of freedom: over 115 once in 10^9.
  expect(counts.reduce((sum, count) => sum + (count - 25) ** 2 / 25, 0)).toBeLessThan(115);
});

test('a wave follows its ratios, and one that leaves a condition out is not randomised', async () => {
  const study = await lab.study();
  const wave = await study.call('start_wave', {
    name: '',
    target: 8,
    ratios: { HITL: 20, AUTO: 10, POLICY: 10 },
  });
  expect(wave).toMatchObject({ wave: 1, block_size: 8, randomised: true, targets: { HITL: 4, AUTO: 2 } });
  await times(7, () => assigned(lab, study));
  const lingering = await consented(lab, study);
  expect(await study.availability()).toBe('full');

  await study.call('start_wave', { name: 'Top-up', target: 2, ratios: { POLICY: 1 } });
  await lingering.assign();
  await times(2, () => assigned(lab, study));
  expect(countBy(await sessionsOf(study), (s) => `${s.wave} ${s.condition} ${s.randomised}`)).toEqual({
    '1 HITL true': 4,
    '1 AUTO true': 2,
    '1 POLICY true': 2,
    '2 POLICY false': 2,
  });
  expect(await study.availability()).toBe('full');
  await study.call('set_target', { target: 4 });
  expect(await study.availability()).toBe('open');
  expect((await study.call('list_waves')).map(({ name }) => name)).toEqual(['Wave 1', 'Top-up']);

  for (const ratios of [{}, { HITL: 0 }, { HITL: -1 }, { HITL: 1.5 }, { HITL: '1' }, { NOPE: 1 }, [1]])
    expect(await refusal(study.call('start_wave', { name: '', target: 5, ratios }))).toBe('400 bad-input');
});

describe('an abandoned place', () => {
  async function fullWithOneGone(recruitment = {}) {
    const study = await lab.study({ target: 6, ...recruitment });
    await times(5, () => finished(lab, study));
    const gone = await assigned(lab, study);
    expect(await study.availability()).toBe('full');
    await lab.age(gone);
    return { study, gone };
  }

  test('expires, a whole block follows, and its holder can still finish', async () => {
    const { study, gone } = await fullWithOneGone();
    await times(6, () => finished(lab, study));
    expect(await browser(lab, study).start()).toBe('full');
    const sessions = await sessionsOf(study);
    expect(countBy(sessions, ({ status }) => status)).toEqual({ completed: 11, expired: 1 });
    expect(Object.values(countBy(sessions, cellOf))).toEqual(Array(6).fill(2));
    expect(sessions.some(({ refilled }) => refilled)).toBe(false);
    expect((await gone.finish()).ending).toBe('completed');
  });

  test('goes to the next person only where the study opts in, and that is recorded', async () => {
    const { study, gone } = await fullWithOneGone({ refill: true });
    const next = await assigned(lab, study);
    expect(next.arm).toEqual(gone.arm);
    expect((await sessionsOf(study)).at(-1)).toMatchObject({ refilled: true, block: null });
    expect(await study.availability()).toBe('full');
  });

  test('is kept while its holder is still active', async () => {
    const study = await lab.study({ target: 1 }, ONE_ARM);
    const person = await consented(lab, study);
    await lab.age(person);
    await person.append(filler(1));
    expect(await study.availability()).toBe('full');
  });
});

describe('a reservation', () => {
  test('is honoured even if someone who had expired comes back first', async () => {
    const study = await lab.study({ target: 1 }, ONE_ARM);
    const gone = await assigned(lab, study);
    await lab.age(gone);
    const next = await consented(lab, study);
    await gone.finish();
    expect((await next.assign()).arm).not.toBeNull();
  });

  test('that lapsed is renewed while there is room, and otherwise ends at once', async () => {
    const study = await lab.study({ target: 3 }, ONE_ARM);
    const [lucky, reloading, working] = await times(3, () => consented(lab, study));
    expect(await study.availability()).toBe('full');
    await lab.age(lucky, reloading, working);
    await times(2, () => consented(lab, study));
    expect((await lucky.assign()).arm).not.toBeNull();
    expect((await reloading.resume()).outcome.ending).toBe('full');
    expect(await working.assign()).toMatchObject({ arm: null, outcome: { ending: 'full' } });
  });
});

test('whatever people do, and all at once, recruiting ends in whole blocks with every target met', async () => {
  const fates = fc.array(fc.constantFrom('finish', 'leave early', 'leave late', 'return', 'withdraw'), {
    minLength: 6,
  });
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 9 }), fc.boolean(), fates, async (target, refill, script) => {
      const study = await lab.study({ target, refill });
      const pending = [...script];
      async function arrive() {
        const person = browser(lab, study);
        if ((await person.start()) !== 'started') return;
        const fate = pending.pop() ?? 'finish';
        if (fate !== 'leave early') expect((await person.assign()).arm).not.toBeNull();
        if (fate.startsWith('leave') || fate === 'return') await lab.age(person);
        if (fate === 'return') await study.availability();
        if (!fate.startsWith('leave')) await person.finish();
        if (fate === 'withdraw') await person.call('withdraw_session');
      }
      while ((await study.availability()) === 'open') await times(4, arrive);

      const sessions = await sessionsOf(study);
      const completed = countBy(
        sessions.filter(({ status }) => status === 'completed'),
        ({ condition }) => condition,
      );
      for (const id of ['HITL', 'AUTO', 'POLICY']) expect(completed[id]).toBeGreaterThanOrEqual(target / 3);
      const drawn = Object.values(
        countBy(
          sessions.filter(({ block }) => block),
          cellOf,
        ),
      );
      expect(drawn).toEqual(Array(6).fill(drawn[0]));
    }),
    { numRuns: 5 },
  );
});
