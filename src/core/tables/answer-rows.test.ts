import { describe, expect, test } from 'vitest';
import { analyse } from '../analysis/analyse';
import { datasetOf, frozen, simulatedDataset } from '../analysis/testing/datasets';
import { sumOf } from '../collections';
import { simulateSessions } from '../planning/simulation/simulate';
import { playedRecord, shippedStudy } from '../study/testing/studies';
import { readCsv } from './csv/read';
import { exportedTexts, readTexts } from './export/testing/files';

const version = frozen(shippedStudy('probed'));
const simulated = (n, behaviour = {}, own = version) =>
  datasetOf(simulateSessions(own.study, { n, seed: 1, behaviour }), [own]);
const rowsOf = (texts, name) =>
  readCsv({ name, bytes: new TextEncoder().encode(texts[`${name}.csv`]) }, []).map(({ cells }) => cells);
const meanOf = (rows, column) => sumOf(rows, (row) => Number(row[column])) / rows.length;

test('answers at every moment come back from an export as they went in, and the codebook explains them', async () => {
  const dataset = simulated(16);
  const texts = exportedTexts(dataset);
  expect((await readTexts(texts)).tables.answers).toEqual(dataset.tables.answers);
  expect(
    dataset.tables.answers.some(
      ({ value, option_order }) => /\w\|\w/.test(value) && /^\d\|\d\|\d\|4$/.test(option_order),
    ),
  ).toBe(true);
  expect(texts['codebook.md']).toContain('| why | probe why-not, after each denial | ');
  expect(texts['codebook.md']).toContain('1 Yes; 2 No; 3 Not sure; recall asked');
});

test('simulated effects reach a probe’s scale and answers in their own period, and recall', () => {
  const effects = [
    { when: { condition: 'POLICY' }, scales: { trust: -0.6 }, answers: { effort: 0.5 } },
    { when: { monitor: 'present' }, recall_missed: -0.3 },
  ];
  const dataset = simulated(400, { effects });
  const outcomes = rowsOf(exportedTexts(dataset), 'outcomes');
  const gap = (column) => {
    const [asked, policy] = ['ASKED', 'POLICY'].map((id) =>
      meanOf(
        outcomes.filter(({ condition }) => condition === id),
        column,
      ),
    );
    return policy - asked;
  };
  expect(gap('scale_trust')).toBeCloseTo(-0.6, 0.7);
  expect(gap('answer_effort')).toBeCloseTo(0.5, 0.7);
  expect([gap('scale_need'), gap('answer_age')].map(Math.abs)).toEqual([
    expect.closeTo(0),
    expect.closeTo(0),
  ]);

  const levels = new Map(dataset.tables.participants.map((row) => [row.participant_id, row.factors.monitor]));
  const cake = dataset.tables.answers.filter(
    ({ recall, action_id }) => recall === 'asked' && action_id === 'order-cake',
  );
  const missed = (level) =>
    meanOf(
      cake.filter((row) => levels.get(row.participant_id) === level),
      'score',
    );
  expect([missed('absent'), missed('present')]).toEqual([expect.closeTo(0.4, 0.8), expect.closeTo(0.1, 0.8)]);
});

test('an effect on what is asked before assignment is refused', () => {
  const effects = [{ when: { monitor: 'present' }, scales: { need: 1 } }];
  expect(() => simulated(2, { effects })).toThrow('asked before assignment');
});

test('with one period, the results hold the scales of probes and of the page before assignment', () => {
  const { day, pages } = version.study;
  const probes = day.probes.filter(({ id }) => id === 'trust-now');
  const own = frozen(
    shippedStudy('travel-day', {
      day: { probes },
      pages: { before: pages.before, survey: null },
      exclusions: null,
    }),
  );
  const { scales } = analyse(simulated(18, {}, own));
  expect(scales.map(({ label, range, conditions }) => [label, range, conditions[0].scores.length])).toEqual([
    ['Liking for puzzles', [1, 5], 6],
    ['Trust', [1, 5], 6],
  ]);
});

test('a check counts as an attention check wherever it is, and one item asked often is no straight line', () => {
  const check = {
    id: 'check',
    type: 'multiple',
    text: 'Tick red and blue.',
    options: ['Red', 'Green', 'Blue'],
    accept: ['Blue', 'Red'],
  };
  const rating = { id: 'now', type: 'likert', text: 'Well?', labels: ['Low', 'High'] };
  const own = frozen(
    shippedStudy('probed', {
      day: { probes: [{ id: 'often', at: 'recall', questions: [rating] }] },
      pages: { before: { scales: [], questions: [check] } },
    }),
  );
  const rowFor = (value) => {
    const player = ({ question }) =>
      question?.text === check.text ? { type: 'answered', question: question.key, value, ms: 1 } : undefined;
    return datasetOf([playedRecord(own.study, { player })], [own]).tables.participants[0];
  };
  expect([[1, 3], [1], [1, 2, 3]].map((value) => rowFor(value).attention_failed)).toEqual([0, 1, 1]);
  expect(rowFor([1, 3]).flags).not.toContain('straight_lining');
});

describe('a cell of answers.csv is read as its question has it', () => {
  const questions = [
    { id: 'children', type: 'choice', text: 'Children?', options: ['0', '1', '2 or more'] },
    { id: 'hours', type: 'number', text: 'Hours?', min: 0, max: 2000, step: 0.5 },
  ];
  const dataset = simulatedDataset({ n: 12, overrides: { pages: { before: { title: 'You', questions } } } });
  const texts = exportedTexts(dataset);
  const withHours = (cell) =>
    readTexts({ ...texts, 'answers.csv': texts['answers.csv'].replace(/(?<=,hours,1,,)[^,]*/, `"${cell}"`) });

  test('an option that looks like a number stays text, and is no outcome', async () => {
    const read = await readTexts(texts);
    expect(read.tables.answers).toEqual(dataset.tables.answers);
    expect(analyse(read).filters.covariates).toEqual(['answer_hours']);
  });

  const withChildren = (cell) =>
    readTexts({ ...texts, 'answers.csv': texts['answers.csv'].replace(/(?<=,children,1,,)[^,]*/, cell) });

  test.each([
    [' 2 or more', '2 or more'],
    ['2\u00a0OR MORE', '2 or more'],
    ['NA', null],
  ])('an option that another program wrote as "%s" is %s', async (cell, value) => {
    const { tables, notices } = await withChildren(cell);
    expect(tables.answers.find(({ question_id }) => question_id === 'children').value).toBe(value);
    expect(notices).toEqual([]);
  });

  test('an option that a spreadsheet took for a date is pointed out', async () => {
    expect(analyse(await withChildren('02-Jan')).notices).toContainEqual(
      expect.stringMatching(
        /1 answer outside the question’s options, such as “02-Jan” for children in row \d+/,
      ),
    );
  });

  test.each([
    ['2,5', 2.5],
    ['2.50', 2.5],
    ['NA', null],
  ])('a number that another program wrote as %s is %s', async (cell, value) => {
    const { answers } = (await withHours(cell)).tables;
    expect(answers.find(({ question_id }) => question_id === 'hours').value).toBe(value);
  });

  test.each(['1,500', 'many'])('%s is refused', async (cell) => {
    await expect(withHours(cell)).rejects.toThrow('is not plainly a number from 0 to 2000');
  });
});
