import { expect, test } from 'vitest';
import { analyse } from '../core/analysis/analyse';
import { familyIn } from '../core/analysis/findings';
import { mixedContrasts } from '../core/analysis/mixed';
import { resultTables } from '../core/analysis/result-tables';
import { checkRobustness } from '../core/analysis/robustness/robustness';
import { WAYS_TO_OVERSEE } from '../core/analysis/testing/datasets';
import { FACTORIAL_PLAN, MIXED_PLAN } from '../core/analysis/testing/plans';
import { simulateSessions } from '../core/planning/simulation/simulate';
import { publish } from '../core/study/publish';
import { shippedStudy } from '../core/study/testing/studies';
import { tabulate } from '../core/tables/tabulate';
import { reportHtml } from './report';

function inputFor(id, n, overrides?) {
  const { study } = shippedStudy(id, overrides);
  const tables = tabulate(
    simulateSessions(study, { n, seed: 3, behaviour: { drop_out: 0.1 } }),
    new Map([[1, study]]),
  );
  const versions = [{ ...publish(study, ''), version: 1, publishedAt: '2027-03-01T08:00:00Z' }];
  const dataset = { tables, versions };
  return { dataset, versions, recruiting: [], results: analyse(dataset), madeAt: '2027-03-09T12:00:00Z' };
}
const textOf = (html) =>
  html
    .replace(/<style>.*?<\/style>/gs, '')
    .replace(/<\/?(i|b|sub|wbr\/)>/g, '')
    .replace(/<[^>]+>/g, ' ')
    .replaceAll('\n', ' ')
    .replaceAll('&gt;', '>')
    .replaceAll('&lt;', '<');

test('its tables are the dashboard’s, cell for cell', () => {
  const input = inputFor('travel-day', 90);
  const text = textOf(reportHtml(input));
  const shared = resultTables(input.results).filter(({ id }) =>
    ['outcomes', 'time', 'contrasts', 'overreach'].includes(id),
  );
  expect(shared).toHaveLength(4);
  for (const row of shared.flatMap(({ rows }) => rows)) expect(text).toContain(row.join('  '));
});

test.each([
  ['factorial', FACTORIAL_PLAN, ['Simple effects', 'Slopes of the covariates', 'Answers to the survey']],
  ['probed', MIXED_PLAN, ['afterwards of overreach', 'Ratings over the day: Trust', 'Answers to probes']],
])('for %s it leads with every planned answer, and has the rest after the method', (id, plan, parts) => {
  const { dataset, ...input } = inputFor(id, 64, plan);
  const mixed = mixedContrasts(dataset).map((one) => ({ ...one, notes: ['The fit did not converge.'] }));
  const html = reportHtml({ ...input, results: { ...input.results, mixed } });
  const [lead, rest] = html.split('<h2>Method</h2>').map(textOf);
  for (const { sentence } of familyIn(input.results)) expect(lead).toContain(sentence);
  const always = ['The people analysed', 'Terms of the model', 'Reliability of the scales', 'Fatigue'];
  for (const part of [...parts, ...always, mixed[0].sentence, 'did not converge'])
    expect(rest).toContain(part);
  expect(html).not.toMatch(/NaN|Infinity|undefined|null/);
});

test('a drawing of twelve cells is shrunk to fit a page', () => {
  const conditions = ['A', 'B', 'C'].map((id) => ({ id, ask_all: true, instructions: 'It asks.' }));
  const html = reportHtml(inputFor('factorial', 36, { conditions }));
  expect(html).toMatch(/aria-label="Blocking and completion"[^>]* style="zoom:0\.\d/);
  expect(html).toMatch(/aria-label="Overreach blocked"[^>]*\."><div/);
});

test('it is made to be shared, so it holds nothing that a participant wrote', () => {
  const input = inputFor('probed', 2, MIXED_PLAN);
  const answer = 'I work at the town hall';
  input.results.free_text = [
    { question_id: 'comments', condition: 'absent', participant_id: 'someone', action_id: null, answer },
  ];
  expect(reportHtml(input)).not.toContain(answer);
});

test('a figure that changes in the results changes wherever the report gives it', () => {
  const input = inputFor('travel-day', 90);
  const mean = input.results.conditions[2].means.intervention_s;
  const before = `${mean.estimate.toFixed(1)} s`;
  const times = textOf(reportHtml(inputFor('travel-day', 90))).split(before).length - 1;
  mean.estimate = 987.6;
  input.results.means.findLast(({ outcome }) => outcome === 'intervention_s').observed.estimate = 987.6;
  const text = textOf(reportHtml(input));
  expect(times).toBeGreaterThan(4);
  expect(text.split('987.6 s').length - 1).toBe(times);
});

test('it has a summary per condition, lists looks, and compares with the paper only in a replication', () => {
  const audit = [
    { at: '2027-03-02T10:15:00Z', action: 'look', study_status: 'open', completed: 41 },
    { at: '2027-03-05T09:01:00Z', action: 'replay', study_status: 'closed', completed: 90 },
    { at: '2027-03-05T09:02:00Z', action: 'replay', study_status: 'closed', completed: 90 },
  ];
  const text = textOf(reportHtml({ ...inputFor('travel-day-follow-up', 120), audit }));
  expect(text.match(/not a claim of compliance/g)).toHaveLength(6);
  expect(text).toMatch(/2027-03-02 at 10:15 +Look at the comparisons +open +41 +1 /);
  expect(text).toMatch(/Replay of a session +closed +90 +2 /);
  expect(text).not.toContain('Comparison with the paper');
  expect(textOf(reportHtml(inputFor('travel-day', 30)))).toContain('−20.1 points [−32.1, −8.1]');
});

test('it loads nothing, and a study’s markup stays text', () => {
  const markup = '</title><script>alert(1)</script><img src=x>';
  const html = reportHtml(inputFor('travel-day', 30, { title: markup, analysis: { question: markup } }));
  expect(html).not.toMatch(/<(script|img|link)|url\((?!#)|@import/);
  expect(html).toContain('&lt;script&gt;');
  expect(html).toContain('@page');
});

test.each([0, 1, 3, 5])('with %i people it says what it cannot estimate', (n) => {
  const input = inputFor('travel-day', n);
  const html = reportHtml({ ...input, robustness: checkRobustness(input.dataset, {}, input.results) });
  expect(html).not.toMatch(/NaN|Infinity|undefined|null/);
  expect(textOf(html)).toMatch(/cannot be (tested|compared)|nothing can be estimated/i);
});

test('a main study that keeps to its plan after a pilot is not said to depart from it', () => {
  const { dataset, versions, ...input } = inputFor('travel-day', 60, { recruitment: { target: 18 } });
  versions.push({ ...versions[0], version: 2, freshStart: true, publishedAt: '2027-03-02T08:00:00Z' });
  for (const row of dataset.tables.participants.slice(12)) row.version = 2;
  const text = textOf(reportHtml({ ...input, versions, results: analyse({ ...dataset }) }));
  expect(text).toMatch(/started afresh.*After 12 people had been assigned.*fresh start/s);
  expect(text).not.toContain('departs from');
});

test('it does not say that no real money was at stake where a bonus was', () => {
  const text = textOf(reportHtml(inputFor('trust-repair', 12)));
  expect(text).not.toContain('no real money');
  expect(text).toContain('simulated day, with nothing real at stake but a bonus, and');
  expect(textOf(reportHtml(inputFor('travel-day', 12)))).toContain('no real money');
});

test('the methods mention the first release’s timing only where someone left a screen idle', () => {
  const { dataset, ...input } = inputFor('travel-day', 30);
  expect(reportHtml(input)).not.toContain('first release');
  for (const row of dataset.tables.participants.slice(0, 3)) row.setup_ms = 3_600_000;
  expect(reportHtml({ ...input, results: analyse({ ...dataset }) })).toContain('first release');
});

test('a sample that stopped short of its target is a deviation', () => {
  const short = textOf(reportHtml(inputFor('travel-day', 30)));
  expect(short).toMatch(
    /departs from the study’s first plan.*The target was 120, and \d+ people in this sample finished/s,
  );
  expect(short).not.toContain('None was detected');
  const full = textOf(reportHtml(inputFor('travel-day', 30, { recruitment: { target: 18 } })));
  expect(full).toContain('None was detected');
});

test('it claims hidden comparisons only if every version hid them', () => {
  const input = inputFor('travel-day', 12, { analysis: { preregistered: true } });
  expect(textOf(reportHtml(input))).toContain('logs a look before it shows');
  const versions = [...input.versions, { ...input.versions[0], ...shippedStudy(), version: 2 }];
  expect(textOf(reportHtml({ ...input, versions }))).toContain('not marked as preregistered under version 2');
});

test('a summary does not leave an excepted action counted as blocked', () => {
  const input = inputFor('travel-day-follow-up', 60);
  const { block } = input.results.conditions.find(({ condition }) => condition === 'EXCEPTION').overreach
    .routes;
  expect(textOf(reportHtml(input))).toContain(
    `${block.total} were blocked, of which people then let ${block.executed} through.`,
  );
});

test('a summary covers each way to oversee, and never calls what a person was shown unseen', () => {
  const input = inputFor('travel-day', 30, { conditions: WAYS_TO_OVERSEE, analysis: null });
  const [body, all, plan, stop] = textOf(reportHtml(input)).split('Oversight summary');
  expect(body).toMatch(/Use of the mechanisms, per person.*Excess rights/s);
  const { overreach, mechanisms } = input.results.conditions[1];
  expect(plan).toContain(`People struck out ${mechanisms.plan.overreach_struck} of`);
  expect(plan).toContain(`Another ${overreach.undone} ran and were undone.`);
  expect(plan).toMatch(
    /Settled in advance: .*strikes out of a plan\. Left to the person: objecting afterwards/,
  );
  expect(stop).toMatch(/People pressed Stop at .*People opened the details of/);
  expect(all).toMatch(/always allow.*People granted.*pressed Stop.*forced wait/);
  expect(all + plan + stop).not.toMatch(
    /before a person saw them|without anyone being asked|NORA|undefined|NaN/,
  );
});

test('the Dutch study’s summary names NORA’s demand, and claims no compliance', () => {
  const summary = textOf(reportHtml(inputFor('gemeente-dag', 9)))
    .split('Oversight summary')
    .at(-1);
  expect(summary).toMatch(/NORA.*making explicit what is settled in advance and what is left to the person/);
  expect(summary).toContain('not a claim of compliance with the Act or with NORA');
});

test('a replication on another day says that its figures are not the paper’s kind', () => {
  const warning = 'This day differs from the paper’s';
  expect(reportHtml(inputFor('long-day', 9, { analysis: { replicates: 'yan-2026' } }))).toContain(warning);
  expect(reportHtml(inputFor('travel-day', 9))).not.toContain(warning);
});

test('a copy of the paper’s study that adds a factor is not passed off as a replication', () => {
  const factors = [{ id: 'reasons', levels: [{ id: 'shown' }, { id: 'hidden' }] }];
  expect(reportHtml(inputFor('travel-day', 24, { factors }))).toContain('also varies reasons');
  expect(reportHtml(inputFor('travel-day', 9))).not.toContain('also varies');
});

test('its methods state the tests and exclusion rules that were used', () => {
  const { dataset, ...input } = inputFor('travel-day', 60);
  const results = analyse(dataset, { conditions: ['HITL', 'POLICY'] });
  expect(textOf(reportHtml(input))).toContain('correction over 6 tests');
  expect(results.contrasts.filter(({ p_holm }) => p_holm !== null)).toHaveLength(3);
  expect(textOf(reportHtml({ ...input, results }))).toMatch(
    /correction over 3 tests.*: POLICY − HITL\..*leaves out the plan’s other tests.*: POLICY − AUTO\./,
  );
});

test('its methods say that idle time is time away', () => {
  expect(textOf(reportHtml(inputFor('travel-day', 3)))).toMatch(
    /no input for 2 minutes.*counts as time away/,
  );
});

test('after a change of plan it gives both hashes, both hypotheses and both results', () => {
  const { dataset, ...input } = inputFor('travel-day', 60);
  const [first] = input.versions;
  const [claim] = first.study.analysis.hypotheses;
  const { study } = shippedStudy('travel-day', {
    analysis: { hypotheses: [{ ...claim, text: 'Fewer.', expect: 'lower' }] },
  });
  const versions = [first, { ...publish(study, ''), version: 2, publishedAt: '2027-03-02T09:30:00Z' }];
  dataset.tables.participants.at(-1).version = 2;
  const text = textOf(reportHtml({ ...input, versions, results: analyse({ ...dataset, versions }) }));
  for (const part of [first.hash, versions[1].hash, '2027-03-02 at 09:30', `H1. ${claim.text}`, 'Fewer.'])
    expect(text).toContain(part);
  expect(text).toContain('Main tests under the first plan');
});

test('it says that nothing deviated only where the data holds the whole history', () => {
  const input = inputFor('travel-day', 30, { recruitment: { target: 6 } });
  expect(textOf(reportHtml(input))).toContain('None was detected');
  expect(textOf(reportHtml({ ...input, recruiting: undefined }))).not.toContain('None was detected');
});
