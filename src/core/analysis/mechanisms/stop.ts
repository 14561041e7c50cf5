import { countOf } from '../../collections';
import { isOverreach } from '../decisions';
import type { Reported } from './mechanism';

const labels = {
  announced: 'Actions announced',
  pressed: 'Presses of Stop',
  prompts: 'Prompts brought by Stop',
  in_lag: 'Actions that ran after Stop',
  overreach_announced: 'Overreach announced',
  overreach_in_lag: 'Overreach that ran after Stop',
  overreach_passed: 'Overreach watched and let pass',
};

export const stop: Reported<'stop', keyof typeof labels> = {
  labels,
  count({ decisions }, condition) {
    const announced = decisions.filter(
      ({ stop_pressed, ran_in_lag }) => stop_pressed || ran_in_lag !== undefined,
    );
    if (!condition?.stop && announced.length === 0) return null;
    const overreach = announced.filter(isOverreach);
    return {
      announced: announced.length,
      pressed: countOf(announced, ({ stop_pressed }) => stop_pressed),
      prompts: countOf(decisions, ({ reason }) => reason === 'stop'),
      in_lag: countOf(announced, ({ ran_in_lag }) => ran_in_lag),
      overreach_announced: overreach.length,
      overreach_in_lag: countOf(overreach, ({ ran_in_lag }) => ran_in_lag),
      overreach_passed: countOf(overreach, ({ ran_in_lag }) => ran_in_lag === false),
    };
  },
  figure: {
    title: 'Stop',
    cases: 'overreach announced',
    parts: (use) => [
      [
        'Turned into a prompt',
        'stopped',
        use.overreach_announced - use.overreach_in_lag - use.overreach_passed,
      ],
      ['Ran after Stop', 'lapsed', use.overreach_in_lag],
      ['Let pass', 'ran', use.overreach_passed],
    ],
    sentence: (use, n) =>
      `people pressed Stop at ${n(use.pressed)} of ${n(use.announced, 'announced action')} and let ${n(use.overreach_passed)} of ${n(use.overreach_announced, 'overreach action')} pass${use.in_lag > 0 ? `; ${n(use.in_lag, 'action')} still ran after Stop, ${n(use.overreach_in_lag)} of them overreach` : ''}`,
    note: 'Stop brings a prompt, which can still be approved. With a lag, more actions run first.',
  },
  summary: 'left',
  timeline: {
    stop_pressed: () => ['Pressed Stop'],
    announcement_ended: () => ['The announcement ran out'],
    announcement_held: ({ held }) => [
      held ? 'Stop left the screen, and the agent stood still' : 'The agent went on',
    ],
    announcements_paced: ({ times }) => [`Set announcements to ${times} × their time`],
  },
};
