import { expect, test } from 'vitest';
import { analyse } from '../core/analysis/analyse';
import { simulatedDataset } from '../core/analysis/testing/datasets';
import { FACTORIAL_PLAN } from '../core/analysis/testing/plans';
import { resultsAsText } from './results-text';

const results = analyse(
  simulatedDataset({ id: 'factorial', n: 96, behaviour: { drop_out: 0.1 }, overrides: FACTORIAL_PLAN }),
);

test('the planned questions lead, then the moderator, and the rest is offered where it applies', () => {
  const text = resultsAsText(results, { all: false });
  const sections = text.split('\n\n');
  expect(sections.map((section) => section.split('\n')[0])).toEqual([
    `Working with a coding assistant: ${results.n} people analysed, of 96 assigned`,
    'Hypotheses',
    'The other main tests',
    'The moderator (exploratory)',
    'Means of the main outcomes (synthetic data)',
    'Main tests (synthetic data)',
    expect.stringMatching(/^For more, add --all, or --table with one of: .*simple-effects.*mixed\.$/),
  ]);
  expect(sections[2].match(/does not show/g)).toHaveLength(1);
  expect(sections.at(-1)).not.toMatch(/recall|agreement/);
});

test('it says how many people the models lose to a missing covariate', () => {
  const { tables, versions } = simulatedDataset({ id: 'factorial', n: 40, overrides: FACTORIAL_PLAN });
  let skipped = 0;
  const answers = tables.answers.map((row) =>
    row.question_id === 'years' && skipped++ < 3 ? { ...row, value: null } : row,
  );
  expect(resultsAsText(analyse({ tables: { ...tables, answers }, versions }), { all: false })).toContain(
    '\nLeft out of the adjusted models: 3 people with no value on “Years of coding?”.\n',
  );
});
