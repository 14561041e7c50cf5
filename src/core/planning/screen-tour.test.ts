import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyCondition } from '../session/testing/restless-player';
import { shippedStudy } from '../study/testing/studies';
import { screenTour } from './screen-tour';

const { study } = shippedStudy('travel-day-follow-up');
const captions = (stills) => stills.map(({ caption }) => caption);

test('it finds every question, every action and each mechanism’s own screens', () => {
  const { before, day, survey, conditions } = screenTour(study);
  expect([before.length, day.length, survey.length]).toEqual([2 + 1 + 1 + 2 + 8, 3 + 18, 15]);
  const own = Object.fromEntries(conditions.map(({ condition, stills }) => [condition.id, captions(stills)]));
  expect(own.PREVIEW).toEqual(
    expect.arrayContaining(['setting rules', 'rules set to allow', 'rules set to ask', 'rules set to never']),
  );
  expect(own.NARROWER).toEqual(expect.arrayContaining(['the offer of a narrower rule', 'reviewing rules']));
  expect(own.EXCEPTION).toContain('making an exception');
  expect(own.COUNTDOWN).toContain('a countdown');
  expect(own.SCOPE).toEqual(['its instructions', 'a prompt', 'the end of an act']);
});

test('it gets through any combination of mechanisms', () => {
  fc.assert(
    fc.property(
      anyCondition,
      (condition) => screenTour({ ...study, conditions: [condition] }).survey.length === 15,
    ),
    { numRuns: 60 },
  );
});
