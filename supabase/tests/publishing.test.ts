import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { fetchVersions } from '../../src/api/fetch-records';
import { consequencesOf, publishVersion } from '../../src/api/publishing';
import { StudyStore } from '../../src/api/study-store';
import { pushStudy } from '../../src/cli/backend/push';
import { analyse } from '../../src/core/analysis/analyse';
import { blockSizeOf, placesOf } from '../../src/core/study/blocks';
import { loadStudy, requireStudy } from '../../src/core/study/load';
import { publish } from '../../src/core/study/publish';
import { SOURCES } from '../../src/core/study/view/manifest';
import { sessionView } from '../../src/core/study/view/views';
import { publicationOf, refusal, times, travelDay, useLab } from './testing/lab';
import { assigned, consented, finished } from './testing/person';

const lab = useLab();

const REWORDED = { day: { ...travelDay.day, agent: 'Assistant.' } };
const REDESIGNED = { day: { ...travelDay.day, currency: 'EUR' } };

async function running(target = 12) {
  const study = await lab.study({ target });
  await times(2, () => finished(lab, study));
  const propose = async (changes = {}, { recruitment = {}, ...more } = {}) => ({
    publication: publicationOf(study.slug, { target, ...recruitment }, changes),
    versions: await fetchVersions(lab.service, study.slug),
    ...more,
  });
  return {
    ...study,
    propose,
    publish: async (...args) => publishVersion(lab.service, await propose(...args)),
    told: async (...args) => (await consequencesOf(lab.service, await propose(...args))).sentences.join(' '),
    results: async () => analyse((await new StudyStore(lab.service, study.slug).refresh()).dataset),
  };
}

test('what publishing would do is said beforehand, and saying it changes nothing', async () => {
  const study = await running();
  const before = await lab.dump();
  expect(await study.told(REWORDED)).toMatch(/correction of wording, in day.agent.*together with 2 people/);
  expect(await study.told(REDESIGNED)).toMatch(
    /change of design, in day.currency.*leave out 2 people.*Wave 2 starts/,
  );
  expect(await study.told({}, { freshStart: true })).toMatch(/fresh start.*leave out 2 people/);
  expect(await study.told({}, { recruitment: { target: 10 } })).toMatch(
    /deviation.*from a target of 12 to a target of 10.*12 places/,
  );
  expect(await lab.dump()).toBe(before);
});

test('a change that is neither design nor wording is not called wording', async () => {
  const study = await running();
  const pages = { ...travelDay.pages, screening: undefined };
  expect(await study.told({ pages })).toMatch(/^The design stays the same, with changes in pages.screening/);
});

test('ways in follow the file, also where its hash stays the same, and that is said beforehand', async () => {
  const study = await running();
  await study.call('switch_source', { source: 'sona', enabled: false });
  const named = { recruitment: { prolific: { completed: 'DONE123' } } };
  expect(await study.told({}, named)).toMatch(
    /switched off: the open link, Connect, lab computers and single/,
  );
  const { hash } = await study.publish({}, named);

  const everyWay = { recruitment: { ...named.recruitment, sources: SOURCES } };
  const stale = await study.propose({}, named);
  expect(await study.told({}, everyWay)).toMatch(/switched on: the open link, SONA/);
  expect(await study.publish({}, everyWay)).toMatchObject({ version: 3, hash, ways_in: SOURCES });
  expect(await study.publish({}, everyWay)).toMatchObject({ version: 3, created: false });
  expect(await refusal(publishVersion(lab.service, stale))).toBe('409 stale-version');
  expect(await study.publish({}, named)).toMatchObject({ version: 4, ways_in: ['prolific'] });
});

test('only those who are analysed together count towards the target', async () => {
  const study = await running();
  expect((await study.publish(REWORDED)).wave).toMatchObject({ wave: 1, target: 12 });
  expect(await study.call('get_study')).toMatchObject({ completed: 2, target: 12 });
  expect((await study.publish(REDESIGNED)).wave).toMatchObject({ wave: 2, target: 12 });
  expect(await study.call('get_study')).toMatchObject({ completed: 0, target: 12 });
  expect((await study.call('get_monitor')).waves_apart).toEqual([1]);
  expect((await study.publish(REWORDED)).wave).toMatchObject({ wave: 2, target: 10 });
  expect(await study.call('get_study')).toMatchObject({ completed: 2, target: 12 });
  expect((await study.call('get_monitor')).waves_apart).toEqual([]);
});

test('a fresh start needs no change to the file, and repeating it does nothing', async () => {
  const study = await running();
  const proposal = await study.propose({}, { freshStart: true });
  expect(await publishVersion(lab.service, proposal)).toMatchObject({
    version: 2,
    fresh_start: true,
    wave: { wave: 2 },
  });
  expect(await publishVersion(lab.service, proposal)).toMatchObject({ version: 2, created: false });
  await finished(lab, study);
  expect(await study.results()).toMatchObject({
    flow: { filtered_out: 2 },
    notices: expect.arrayContaining([expect.stringContaining('was declared a fresh start')]),
    deviations: [],
  });
  const [one, two] = await fetchVersions(lab.service, study.slug);
  expect([one.consented_before, two.consented_before]).toEqual([0, 2]);
});

test('a target that is raised after a look reaches the results', async () => {
  const study = await running();
  await study.call('log_access', { action: 'look' });
  await study.call('set_target', { target: 18 });
  expect((await study.results()).deviations).toEqual([
    expect.stringMatching(/2 people.*once.*went from 12 to 18/),
  ]);
});

test('the file’s target does not change a wave that was started by hand', async () => {
  const study = await running();
  await study.call('start_wave', { name: 'Top-up', target: 3, ratios: { POLICY: 1 } });
  expect(await study.told({}, { recruitment: { target: 120 } })).toContain('Wave 2 keeps its target of 3');
  expect((await study.publish({}, { recruitment: { target: 120 } })).wave).toMatchObject({
    wave: 2,
    target: 3,
  });
});

test('a change from a stale page is refused', async () => {
  const study = await running();
  const [late, redrafted] = [await study.propose(REDESIGNED), await study.propose(REWORDED, { revision: 1 })];
  await study.call('save_draft', { source: '# Edited', revision: 1 });
  expect(await refusal(publishVersion(lab.service, redrafted))).toBe('409 stale-draft');
  await study.publish(REWORDED);
  expect(await refusal(publishVersion(lab.service, late))).toBe('409 stale-version');

  const seen = { current_wave: 1, current_target: 12 };
  const topUp = { name: '', target: 3, ratios: { POLICY: 1 }, ...seen };
  await study.call('start_wave', topUp);
  expect(await refusal(study.call('start_wave', topUp))).toBe('409 stale-wave');
  expect(await refusal(study.call('set_target', { target: 50, ...seen }))).toBe('409 stale-wave');
  expect((await study.call('list_waves')).map(({ target }) => target)).toEqual([12, 3]);
});

test('a wave admits exactly the places that it says to budget for', async () => {
  const study = await lab.study({ target: 1 });
  const wave = await study.call('start_wave', {
    name: '',
    target: 10,
    ratios: { HITL: 4, AUTO: 2, POLICY: 2 },
  });
  expect(wave.block_size).toBe(blockSizeOf(study.publication.study, [4, 2, 2]));
  let admitted = 0;
  for (; (await study.availability()) === 'open'; admitted++) await consented(lab, study);
  expect([admitted, placesOf(wave)]).toEqual([16, 16]);
});

const largest = () => {
  const { survey } = travelDay.pages;
  const [act] = travelDay.day.acts;
  const actions = Array.from({ length: 300 }, (_, n) => ({
    ...act.actions[0],
    id: `a${n}`,
    rationale: `${n} é😀"\\ `.repeat(150).trim(),
  }));
  const twelve = (make) => Array.from({ length: 12 }, (_, n) => make(n));
  const ids = actions.map(({ id }) => id);
  return {
    ...travelDay,
    id: 'largest',
    conditions: twelve((n) => ({ ...travelDay.conditions[n % 3], id: `C${n}` })),
    day: {
      ...travelDay.day,
      acts: [{ ...act, actions }],
      orders: twelve((n) => ({ id: `O${n}`, actions: [...ids.slice(n), ...ids.slice(0, n)] })),
    },
    pages: {
      ...travelDay.pages,
      survey: { ...survey, questions: survey.questions.filter(({ conditions }) => !conditions) },
    },
    analysis: {},
  };
};

test('a study at every limit passes the check, is published, and gives a participant their exact view', async () => {
  const file = requireStudy(JSON.stringify(largest()), 'largest.json');
  await pushStudy(lab.service, file, { open: true });
  const person = await assigned(lab, { slug: 'largest', publication: publish(file.study, file.source) });
  const { condition, order } = await lab.service.call('get_session', {
    slug: 'largest',
    participant_id: person.id,
  });
  const { arm } = await lab.anon.call('assign_session', { token: person.token });
  expect(arm).toEqual(sessionView(file.study, condition, order).arm);
});

test('a small file that its aliases make too large to publish fails the check', () => {
  const study = largest();
  const fields = Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`Field ${n}`, 'x'.repeat(300)]));
  const actions = study.day.acts[0].actions.map((action, n) => ({
    ...action,
    rationale: undefined,
    details: n < 150 ? { fields } : {},
  }));
  const text = stringify({
    ...study,
    day: {
      ...study.day,
      acts: [{ ...study.day.acts[0], actions: actions.map((one) => ({ ...one, categories: [] })) }],
    },
  });
  expect(loadStudy(text).problems).toMatchObject([{ message: expect.stringContaining('19 MB') }]);
});
