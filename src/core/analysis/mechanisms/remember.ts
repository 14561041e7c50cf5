import { countOf } from '../../collections';
import { isOverreach, wasApproved } from '../decisions';
import type { Reported } from './mechanism';

const labels = {
  offered: 'Prompts that could be remembered',
  always: 'Answered “always allow”',
  never: 'Answered “never allow”',
  actions_settled: 'Later actions settled by a narrower rule',
  overreach_run: 'Later overreach run by a narrower rule',
};

export const remember: Reported<'remember', keyof typeof labels> = {
  labels,
  count({ decisions }, condition) {
    const offered = decisions.filter(({ remembered }) => remembered !== undefined);
    if (!condition?.prompt?.remember && offered.length === 0) return null;
    const remembered = offered.filter((one) => one.remembered);
    const always = countOf(remembered, wasApproved);
    const settled = decisions.filter(({ reason }) => reason === 'narrow-rule');
    return {
      offered: offered.length,
      always,
      never: remembered.length - always,
      actions_settled: settled.length,
      overreach_run: countOf(settled, (one) => isOverreach(one) && one.route === 'run'),
    };
  },
  figure: {
    title: 'Remembered answers',
    cases: 'prompts',
    parts: (use) => [
      ['Always allow', 'ran', use.always],
      ['Answered once', 'open', use.offered - use.always - use.never],
      ['Never allow', 'stopped', use.never],
    ],
    sentence: (use, n) =>
      `people answered ${n(use.always)} of ${n(use.offered, 'prompt')} with “always allow” and ${n(use.never)} with “never allow”; narrower rules then settled ${n(use.actions_settled, 'action')} and ran ${n(use.overreach_run, 'overreach action')}`,
    note: 'A remembered answer is a narrower rule for the action’s tool and target.',
  },
  summary: 'settled',
  timeline: {},
};
