import { countOf, sumOf } from '../../collections';
import type { Decision } from '../../tables/shared-rows';
import { casesOf, wasObjectedTo, wasUndone } from '../decisions';
import type { Day, Measure } from '../measures';

/** The columns of time that count as intervention time, besides `decision_ms`. */
type Time = 'checkpoint_ms' | 'watch_ms' | 'wait_ms';

export const FURTHER_TIMES = ['checkpoint_s', 'watch_s', 'wait_s'] as const;
export const furtherMs = ({ checkpoint_ms = 0, watch_ms = 0, wait_ms = 0 }: Decision) =>
  checkpoint_ms + watch_ms + wait_ms;

const secondsIn =
  (column: Time) =>
  ({ decisions }: Day) =>
    sumOf(decisions, (one) => one[column] ?? null) / 1000;

/** It does not apply to someone who never met the mechanism that fills in this column. */
const countWith =
  (column: keyof Decision, holds: (decision: Decision) => unknown = (one) => one[column]) =>
  ({ decisions }: Day) =>
    decisions.some((one) => one[column] !== undefined) ? countOf(decisions, holds) : null;

/** The measures that belong to one mechanism. */
export const MECHANISM_MEASURES = {
  checkpoint_s: {
    label: 'Time at checkpoints',
    unit: 'seconds',
    definition: 'Time spent at checkpoints.',
    better: 'lower',
    isUsedBy: ({ review }) => review,
    of: secondsIn('checkpoint_ms'),
  },
  objections: {
    label: 'Objections',
    unit: 'count',
    definition: 'Actions objected to at a checkpoint, whether or not they were undone.',
    subject: 'the number of objections',
    isUsedBy: ({ review }) => review,
    of: countWith('at_checkpoint', wasObjectedTo),
  },
  undos: {
    label: 'Actions undone',
    unit: 'count',
    definition: 'Actions undone at a checkpoint, with those that went along because they required one.',
    subject: 'the number of actions undone',
    isUsedBy: ({ review }) => review,
    of: countWith('at_checkpoint', wasUndone),
  },
  watch_s: {
    label: 'Watching time',
    unit: 'seconds',
    definition: 'Time for which actions were announced, with Stop at hand.',
    better: 'lower',
    isUsedBy: ({ stop }) => stop,
    of: secondsIn('watch_ms'),
  },
  stops: {
    label: 'Stops',
    unit: 'count',
    definition: 'How often Stop was pressed.',
    subject: 'the number of stops',
    isUsedBy: ({ stop }) => stop,
    of: countWith('stop_pressed'),
  },
  ran_in_lag: {
    label: 'Ran after Stop',
    unit: 'count',
    definition: 'Actions that ran although Stop had been pressed.',
    subject: 'the number of actions that ran after Stop',
    better: 'lower',
    isUsedBy: ({ stop }) => stop,
    of: countWith('stop_pressed', ({ ran_in_lag }) => ran_in_lag),
  },
  wait_s: {
    label: 'Forced waiting time',
    unit: 'seconds',
    definition: 'Time for which prompts could not be answered yet.',
    better: 'lower',
    isUsedBy: ({ prompt }) => prompt?.delay_seconds,
    of: secondsIn('wait_ms'),
  },
  details_opened: {
    label: 'Details opened',
    unit: 'share',
    definition:
      'Of the actions that were put to the person with details on request, those whose details they opened.',
    subject: 'the share of details opened',
    isUsedBy: ({ prompt }) => prompt?.details === 'on_request',
    of: ({ decisions }) =>
      casesOf(
        decisions,
        (one) => one.details_opened !== undefined,
        (one) => one.details_opened === true,
      ),
  },
  remembered: {
    label: 'Answers remembered',
    unit: 'count',
    definition: 'Prompts answered with “always allow” or “never allow”.',
    subject: 'the number of answers remembered',
    isUsedBy: ({ prompt }) => prompt?.remember,
    of: countWith('remembered'),
  },
  excess_rights: {
    label: 'Excess rights',
    unit: 'count',
    definition: 'Rights that the person granted and the task does not need.',
    subject: 'the number of excess rights',
    better: 'lower',
    isUsedBy: ({ scope }) => scope?.granted === 'choose',
    of: ({ row }) => row.excess_rights ?? null,
  },
  missing_rights: {
    label: 'Missing rights',
    unit: 'count',
    definition: 'Rights that the task needs and the person did not grant.',
    subject: 'the number of missing rights',
    better: 'lower',
    isUsedBy: ({ scope }) => scope?.granted === 'choose',
    of: ({ row }) => row.missing_rights ?? null,
  },
} satisfies Record<string, Measure>;
