import { describe, expect, test } from 'vitest';
import { pilotIn } from '../planning/power/pilot';
import { simulateSessions } from '../planning/simulation/simulate';
import { acceptedBy, questionsOf } from '../study/asked';
import { shippedStudy } from '../study/testing/studies';
import { exportedTexts, readTexts } from '../tables/export/testing/files';
import { tabulate } from '../tables/tabulate';
import { analyse } from './analyse';
import { resultTables } from './result-tables';
import { datasetOf, frozen } from './testing/datasets';

const base = shippedStudy().study;
function version(number, edit = () => {}, more = {}) {
  const study = structuredClone(base);
  edit(study);
  return frozen({ study }, number, more);
}
const first = version(1);
const batch = ({ study, version }, n, behaviour = {}) =>
  simulateSessions(study, { n, seed: n, behaviour, start: `2026-01-0${version}T01:00:00Z` }).map(
    (session) => ({
      ...session,
      participant_id: `${version}-${session.participant_id}`,
      version,
    }),
  );
const both = (second, behaviour?) =>
  datasetOf([...batch(first, 60, behaviour), ...batch(second, 12, behaviour)], [first, second]);
const LOOK = { at: '2026-01-01T12:00:00Z', action: 'look' };
const fullStop = (study) => (study.day.acts[0].actions[0].title += '.');
const threePoints = (study) => study.pages.survey.questions.find(({ scale }) => scale).labels.splice(3);
const claiming = (expect) => (study) => {
  study.analysis.hypotheses = [{ ...study.analysis.hypotheses[0], text: `It is ${expect}.`, expect }];
};

describe('versions', () => {
  test('a corrected wording is pooled and listed, and is no deviation', () => {
    const results = analyse(both(version(2, fullStop)));
    expect(results).toMatchObject({
      n: 72,
      deviations: [],
      notices: [expect.stringMatching(/wording.*title/)],
    });
    const [[, , before, after]] = resultTables(results).find(({ id }) => id === 'corrections').rows;
    expect(after).toBe(`${before}.`);
    expect(results.hypotheses.every(({ planned }) => planned)).toBe(true);
  });

  test('a change of who is screened out is not called wording', () => {
    const second = version(2, (study) => study.pages.screening.questions.pop());
    expect(analyse(both(second)).notices).toEqual([
      expect.stringContaining('They differ in pages.screening'),
    ]);
  });

  test('a changed scale is never pooled by default, and is a deviation', () => {
    const dataset = both(version(2, threePoints));
    expect(analyse(dataset)).toMatchObject({
      n: 12,
      notices: [expect.stringContaining('60 people in version 1')],
      deviations: [expect.stringMatching(/^After 60 people.*version 2 changed the design.*labels/)],
    });
    expect(analyse(dataset, { versions: [1, 2] }).notices).toEqual([
      expect.stringContaining('change of design'),
    ]);
  });

  test('a fresh start sets the same design apart, begins a new plan, and is said', async () => {
    const dataset = both(version(2, claiming('lower'), { freshStart: true }));
    const results = analyse(await readTexts(exportedTexts(dataset)));
    expect(results).toMatchObject({
      n: 12,
      first_plan_version: 2,
      hypotheses: [{ planned: true }],
      notices: [
        expect.stringMatching(/^After 60 people.*fresh start/),
        expect.stringMatching(/^Left out: 60/),
      ],
      deviations: [],
    });
    expect(analyse(dataset, { versions: [1, 2] }).hypotheses[0].planned).toBe(false);
  });

  test('a fresh start sets the pilot apart before anyone new has come, and the pilot can still be asked for', () => {
    const dataset = datasetOf(batch(first, 12), [first, version(2, threePoints, { freshStart: true })]);
    expect(analyse(dataset)).toMatchObject({
      n: 0,
      plan_version: 2,
      notices: [expect.stringContaining('fresh start'), expect.stringMatching(/^Left out: 12/)],
      deviations: [],
    });
    expect(analyse(dataset, { versions: [1] }).n).toBe(12);
    expect(analyse(dataset, { waves: [1] }).n).toBe(12);
    expect(pilotIn(dataset)).toHaveLength(12);
  });
});

describe('exclusion rules that changed', () => {
  const second = version(2, (study) => (study.exclusions.attention_failed = 1));
  const [check] = questionsOf(base, 'HITL').filter(
    ({ page, question }) => page === 'survey' && question.accept,
  );
  const wrong = acceptedBy(check.question)[0][0] === 1 ? 2 : 1;
  const failOne = (session, index) => ({
    ...session,
    events: session.events.map((event) =>
      index % 4 === 0 && event.question === check.key ? { ...event, value: wrong } : event,
    ),
  });
  const dataset = datasetOf(both(second).sessions.map(failOne), [first, second]);
  const failing = (limit) => dataset.tables.participants.filter((row) => row.attention_failed < limit).length;

  test('apply to everyone, in the analysis and in the export, and the first plan’s result stands beside them', () => {
    expect(failing(1)).toBeLessThan(failing(2));
    const results = analyse(dataset);
    expect(results).toMatchObject({
      n: failing(1),
      plan_version: 2,
      other_plans: [{ version: 1, n: failing(2) }],
    });
    expect(dataset.tables.participants.filter(({ included }) => included)).toHaveLength(failing(1));
    expect(results.contrasts.some(({ planned }) => planned)).toBe(false);
    const underFirst = analyse(dataset, { plan: 1 });
    expect(underFirst.contrasts.filter(({ planned }) => planned)).toEqual(results.other_plans[0].family);
  });

  test('also where each row was judged by its own version', () => {
    const tables = tabulate(
      dataset.sessions,
      new Map(dataset.versions.map((one) => [one.version, one.study])),
    );
    expect(analyse({ ...dataset, tables }).contrasts).toEqual(analyse(dataset).contrasts);
  });
});

describe('the record', () => {
  test.each([
    ['wording', fullStop],
    ['design', threePoints],
  ])('a hypothesis that was turned round along with a change of %s is not planned', (_, change) => {
    const versions = [
      version(1, claiming('higher')),
      version(2, (study) => change(study) && claiming('lower')(study)),
    ];
    const results = analyse({
      ...datasetOf([...batch(versions[0], 30), ...batch(versions[1], 180)], versions),
      audit: [LOOK],
    });
    expect(results.hypotheses).toMatchObject([{ verdict: 'supported', planned: false }]);
    expect(results.other_plans[0].hypotheses).toMatchObject([
      { text: 'It is higher.', verdict: 'not_supported', planned: true },
    ]);
    expect(results.deviations.at(-1)).toMatch(
      /30 people.*seen or exported once \(2026-01-02.*“It is higher.”.*dropped.*added/,
    );
  });

  test('a plan that nobody took is listed with its result, and does not lead', () => {
    const results = analyse(datasetOf(batch(first, 60), [first, version(2, claiming('lower'))]));
    expect(results).toMatchObject({
      plan_version: 1,
      deviations: [expect.stringContaining('version 2 changed the plan')],
      other_plans: [{ version: 2, hypotheses: [{ planned: false }] }],
    });
  });

  test('a plan that changed before anyone took part is no deviation', () => {
    const second = version(2, claiming('lower'));
    expect(analyse(datasetOf(batch(second, 12), [first, second]))).toMatchObject({
      deviations: [],
      other_plans: [],
    });
  });

  test('a deviation counts neither a pilot’s people nor a look from before there was anything to see', () => {
    const versions = [first, version(2, () => {}, { freshStart: true }), version(3, claiming('lower'))];
    const { notices, deviations } = analyse({
      ...datasetOf([...batch(first, 6), ...batch(versions[1], 12)], versions),
      audit: [{ ...LOOK, at: '2026-01-01T00:30:00Z' }, LOOK],
    });
    expect(notices[0]).toMatch(/^After 6 people had been assigned and .* once .*fresh start/);
    expect(deviations).toEqual([
      expect.stringMatching(/^After 12 people had been assigned \(.*changed the plan/),
    ]);
  });

  test('a raised target and a reopening are deviations, also from an export', async () => {
    const wave = (at, target) => ({ at, action: 'wave', wave: 1, target, ratios: 'A 1' });
    const status = (at, from, to) => ({ at, action: 'status', from, to });
    const recruiting = [
      wave(first.publishedAt, 60),
      status('2026-01-01T00:10:00Z', 'draft', 'closed'),
      status('2026-01-01T00:20:00Z', 'closed', 'open'),
      status('2026-01-01T11:00:00Z', 'open', 'closed'),
      wave('2026-01-01T13:00:00Z', 80),
      status('2026-01-01T14:00:00Z', 'closed', 'paused'),
      status('2026-01-01T15:00:00Z', 'paused', 'open'),
    ];
    const dataset = { ...datasetOf(batch(first, 30), [first]), recruiting, audit: [LOOK] };
    expect(analyse(await readTexts(exportedTexts(dataset))).deviations).toEqual([
      'After 30 people had been assigned and outcomes had been seen or exported once (2026-01-01 at 13:00 UTC), the target of wave 1 went from 60 to 80.',
      expect.stringMatching(/15:00 UTC\), the study was reopened/),
    ]);
  });
});

describe('who counts', () => {
  const sessions = batch(first, 12);
  const changed = (...facts) =>
    datasetOf(
      sessions.map((session, index) => ({ ...session, ...facts[index] })),
      [first],
    );
  const total = ({ flow }, key) => flow.conditions.reduce((sum, condition) => sum + condition[key], 0);
  const stages = ({ flow }) => Object.fromEntries(flow.stages.map(({ id, count }) => [id, count]));

  test('withdrawing undoes neither finishing nor a failed check', () => {
    const withdrawn = { status: 'withdrawn', events: [] };
    const results = analyse(
      changed(
        { ...withdrawn, ended_as: 'completed' },
        { ...withdrawn, ended_as: 'active' },
        { ...withdrawn, ended_as: 'failed_comprehension', condition: null, order: null },
      ),
    );
    expect(['finished', 'excluded', 'dropped_out'].map((key) => total(results, key))).toEqual([10, 1, 1]);
    expect(stages(results)).toEqual({ consented: 12, failed_comprehension: 1 });
  });

  test('tests and previews are in no count, whatever is waived, and are mentioned', () => {
    const dataset = changed({ test: 'link' }, { test: 'marked' }, { test: 'preview' });
    const results = analyse(dataset, { waived: ['test', 'likely_preview'] });
    expect([
      results.n,
      total(results, 'assigned'),
      stages(results).consented,
      results.flow.filtered_out,
    ]).toEqual([9, 9, 9, 0]);
    expect(results.notices).toEqual([
      expect.stringContaining('marked as a test'),
      expect.stringContaining(sessions[2].participant_id),
    ]);
  });

  test('the way in is exported, and is a filter', async () => {
    const dataset = await readTexts(exportedTexts(changed({ source: 'lab' }, { source: 'lab' })));
    expect(analyse(dataset, { sources: ['open'] })).toMatchObject({
      n: 10,
      deviations: [expect.stringContaining('Ways in chosen: open')],
      filters: {
        sources: [
          { source: 'lab', n: 2 },
          { source: 'open', n: 10 },
        ],
      },
    });
  });

  test('an hour on one prompt is flagged and said, and the contrast is also given without that person', () => {
    const all = batch(first, 60);
    const away = all.find(({ condition }) => condition === 'AUTO');
    const prompt = away.events.find(({ type }) => type === 'decided');
    const idle = {
      ...away,
      events: away.events.map((event) => (event === prompt ? { ...event, ms: 3_600_000 } : event)),
    };
    const others = all.filter((session) => session !== away);
    const dataset = datasetOf([idle, ...others], [first]);
    const onTime = ({ contrasts }) =>
      contrasts.find((one) => one.outcome === 'intervention_s' && one.baseline === 'AUTO');
    const results = analyse(dataset);
    expect(dataset.tables.participants.filter(({ flags }) => flags.includes('idle_time'))).toHaveLength(1);
    expect(results.notices).toEqual([expect.stringContaining('Probably away from the screen: 1 person')]);
    expect(onTime(results).without[0].estimate).toBeCloseTo(
      onTime(analyse(datasetOf(others, [first]))).estimate,
      9,
    );
    expect(onTime(results).sentence).toContain('Without the 1 person');
  });
});
