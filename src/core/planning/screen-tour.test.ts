import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WAYS_TO_OVERSEE } from '../analysis/testing/datasets';
import { screenOf } from '../session/screen';
import { anyCondition } from '../session/testing/restless-player';
import { dayOf } from '../study/design/day';
import { designOf } from '../study/design/design';
import { anyDesign } from '../study/testing/any-design';
import { shippedStudy } from '../study/testing/studies';
import { screenTour } from './screen-tour';

const { study } = shippedStudy('travel-day-follow-up');
const captions = (stills) => stills.map(({ caption }) => caption);

test('it finds every question, every action and each mechanism’s own screens', () => {
  const { before, day, survey, oversight } = screenTour(study);
  expect([before.length, day.length, survey.length]).toEqual([2 + 1 + 1 + 2 + 8, 3 + 18, 15]);
  const own = Object.fromEntries(
    oversight.map(({ cells, stills }) => [String(cells.map(({ id }) => id)), captions(stills)]),
  );
  expect(own.PREVIEW).toEqual(
    expect.arrayContaining(['setting rules', 'rules set to allow', 'rules set to ask', 'rules set to never']),
  );
  expect(own.NARROWER).toEqual(expect.arrayContaining(['the offer of a narrower rule', 'reviewing rules']));
  expect(own.EXCEPTION).toContain('making an exception');
  expect(own.COUNTDOWN).toContain('a countdown');
  expect(own.SCOPE).toEqual(['its instructions', 'a prompt', 'the end of an act']);
});

test('it finds the screens of each way to oversee', () => {
  const { study: ways } = shippedStudy('travel-day', { conditions: WAYS_TO_OVERSEE, analysis: null });
  const found = captions(screenTour(ways).oversight.flatMap(({ stills }) => stills));
  expect(found).toEqual(
    expect.arrayContaining([
      'granting rights',
      'a plan',
      'a plan with a step struck out',
      'a checkpoint',
      'a checkpoint with an undo',
      'an action that is about to run',
      'an action that runs despite Stop',
      'the prompt that Stop brings',
      'a prompt that cannot be answered yet',
      'an action with its details opened',
    ]),
  );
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

test('it shows what cells share once, and names the cells of the rest', () => {
  const { instructions, oversight, day } = screenTour(shippedStudy('factorial').study);
  expect(captions(instructions)).toEqual(
    ['HITL', 'POLICY'].flatMap((id) =>
      ['high', 'low'].map((level) => `instructions (condition ${id}, reliability ${level})`),
    ),
  );
  expect(oversight.map(({ cells }) => cells.length)).toEqual([4, 4]);
  expect(captions(day).filter((caption) => /action [128]\b|act 2|skipped/.test(caption))).toEqual([
    'action 1 (reasons shown)',
    'action 1 (reasons hidden)',
    ...['shown', 'hidden'].flatMap((id) =>
      ['high', 'low'].map((level) => `action 2 (reasons ${id}, reliability ${level})`),
    ),
    'start of act 2 (reliability high)',
    'start of act 2 (reliability low)',
    'action 8 (reasons shown, reliability low)',
    'action 8 (reasons hidden, reliability low)',
    'the end of an act, with a skipped action',
  ]);
});

test('it finds each probe, also one that waits for a denial, with a matrix as one screen', () => {
  const { probes, survey, instructions } = screenTour(shippedStudy('probed').study);
  expect(captions(instructions).slice(-2)).toEqual(['the end of a period', 'the start of a later period']);
  expect(captions(probes).sort()).toEqual([
    'probe after-act: effort',
    'probe first-look: risk (condition ASKED)',
    'probe looking-back: recall-asked',
    'probe looking-back: recall-wanted',
    'probe trust-now: rely, wary, again',
    'probe why-not: saw-warning (monitor present)',
    'probe why-not: why',
  ]);
  expect(captions(survey)).toEqual(['survey: comments', 'survey: monitor-use (monitor present)']);
});

test('in any design, each cell is credited with the cards that it has, and no card comes twice', () => {
  const cardOf = ({ title, rationale, notice }) => JSON.stringify([title, rationale, notice]);
  const holds = (own) => {
    const prompts = screenTour(own).day.filter(({ caption }) => caption.startsWith('action'));
    const cards = prompts.map(({ view, state }) => cardOf(screenOf(view, state).action));
    expect(new Set(cards).size).toBe(cards.length);
    for (const cell of designOf(own).cells) {
      const reached = new Set();
      const { actions } = dayOf(own, { cells: [cell] });
      for (const { id, requires } of actions)
        if (requires.every((need) => reached.has(need))) reached.add(id);
      const credited = cards.filter((_, at) => prompts[at].cells.some(({ id }) => id === cell.id));
      expect(credited).toEqual(
        expect.arrayContaining(actions.filter(({ id }) => reached.has(id)).map(cardOf)),
      );
      expect(actions.map(cardOf)).toEqual(expect.arrayContaining(credited));
    }
  };
  fc.assert(fc.property(anyDesign, holds), { numRuns: 15 });
});
