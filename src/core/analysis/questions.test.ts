import { expect, test } from 'vitest';
import { simulateSessions } from '../planning/simulation/simulate';
import { shippedStudy } from '../study/testing/studies';
import { analyse } from './analyse';
import { datasetOf, frozen } from './testing/datasets';

const versionWith = (type, options, version) => {
  const questions = [{ id: 'field', type, text: 'Your field?', options }];
  return frozen(shippedStudy('travel-day', { pages: { before: { title: 'You', questions } } }), version);
};

test.each(['choice', 'multiple'])('a %s answer still counts after its option’s typo is corrected', (type) => {
  const latest = versionWith(type, ['Health', 'Trade'], 2);
  const sessions = simulateSessions(latest.study, { n: 12, seed: 1 }).map((session, index) => ({
    ...session,
    version: 1 + (index % 2),
  }));
  const countsAfter = (options, filters) =>
    analyse(datasetOf(sessions, [versionWith(type, options, 1), latest]), filters).questions.find(
      ({ question_id }) => question_id === 'field',
    ).all;

  const expected = countsAfter(['Health', 'Trade']);
  expect(expected.n).toBe(12);
  expect(countsAfter(['Helth', 'trade'])).toEqual(expected);
  // Another option in the same place is another answer.
  expect(countsAfter(['Law', 'Trade'], { versions: [1, 2] }).counts[0]).toBeLessThan(expected.counts[0]);
});

test.each([
  ['everyone', [1, 2, 3]],
  ['nobody', [1, 3]],
])('an answer still counts after two corrections, with %s on the version between', (_, taken) => {
  const spelt = (...texts) => texts.map((text, index) => versionWith('choice', [text, 'No'], index + 1));
  const versions = spelt('Defanately', 'Definately', 'Definitely');
  const sessions = simulateSessions(versions[2].study, { n: 36, seed: 1 }).map((session, index) => ({
    ...session,
    version: taken[index % taken.length],
  }));
  const countsUnder = (own) =>
    analyse(datasetOf(sessions, own)).questions.find(({ question_id }) => question_id === 'field').all;
  expect(countsUnder(versions)).toEqual(countsUnder(spelt('Definitely', 'Definitely', 'Definitely')));
  expect(countsUnder(versions).n).toBe(36);
});
