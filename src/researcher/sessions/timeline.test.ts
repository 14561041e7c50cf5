import { expect, test } from 'vitest';
import { WAYS_TO_OVERSEE } from '../../core/analysis/testing/datasets';
import { simulateSessions } from '../../core/planning/simulation/simulate';
import { play } from '../../core/session/play';
import { replay } from '../../core/session/replay';
import { screenOf } from '../../core/session/screen';
import { playedRecord, shippedStudy } from '../../core/study/testing/studies';
import { sessionView } from '../../core/study/view/views';
import { timelineOf } from './timeline';

test.each([{}, { conditions: WAYS_TO_OVERSEE, analysis: null }])(
  'describes every event of every mechanism, and ends in the replayed state (%#)',
  (overrides) => {
    const { study } = shippedStudy('travel-day-follow-up', overrides);
    for (const { condition, order, events } of simulateSessions(study, { n: 36, seed: 1 })) {
      const view = sessionView(study, condition, order);
      const { entries, state } = timelineOf(view, events);
      expect(entries.map(({ seq }) => seq)).toEqual(events.map(({ seq }) => seq));
      expect(entries.map(({ what, detail = '' }) => what + detail).join()).not.toMatch(
        /undefined|NaN|\[object/,
      );
      expect(state).toEqual(replay(view, events).state);
    }
  },
);

test('shows a decision on the prompt that it answered, and stops at an impossible event', () => {
  const { study } = shippedStudy();
  const { condition, order, events } = playedRecord(study);
  const view = sessionView(study, condition, order);
  const first = events.findIndex(({ type }) => type === 'decided');
  const { entries } = timelineOf(view, events.toSpliced(first + 1, 0, events[first]));

  expect(entries).toHaveLength(first + 1);
  expect(entries[first]).toMatchObject({
    step: 'The day',
    what: 'Approved after 3.0 s',
    detail: view.arm.actions[0].title,
  });
  expect(screenOf(view, entries[first].shown)).toMatchObject({ type: 'prompt', action: { position: 1 } });
});

test('a probe’s answer names its action, and lists each option that was ticked', () => {
  const { study: probed } = shippedStudy('probed', { day: { shuffle: [] } });
  const view = sessionView(probed, 'absent', 'A/1');
  const events = play(view, ({ type, action, question }) => {
    if (type === 'prompt') return { type: 'decided', position: action.position, response: 'deny', ms: 1 };
    if (question?.type === 'multiple')
      return { type: 'answered', question: question.key, value: [1, 4], ms: 1 };
  });
  expect(timelineOf(view, events).entries).toContainEqual(
    expect.objectContaining({
      what: 'I did not ask for it, Another reason',
      detail: 'Book the small room: Why did you deny it?',
    }),
  );
});
