import { countOf } from '../../collections';
import type { Reported } from './mechanism';

/** An answer this quick was ready before the wait was over. */
const READY_MS = 1_000;

export const delay: Reported<'delay', 'waits' | 'ready'> = {
  labels: { waits: 'Prompts with a forced wait', ready: 'Answered within a second of the wait' },
  count({ decisions }, condition) {
    const waits = decisions.filter(({ wait_ms }) => wait_ms !== undefined);
    if (!condition?.prompt?.delay_seconds && waits.length === 0) return null;
    return { waits: waits.length, ready: countOf(waits, ({ decision_ms }) => (decision_ms ?? 0) < READY_MS) };
  },
  figure: {
    title: 'Forced waits',
    cases: 'prompts with a wait',
    parts: (use) => [
      ['Answered within a second', 'lapsed', use.ready],
      ['Took longer', 'open', use.waits - use.ready],
    ],
    sentence: (use, n) =>
      `${n(use.ready)} of ${n(use.waits, 'prompt')} got an answer within a second of the forced wait`,
    note: 'Decision time starts when the wait is over, so it leaves out what people read while they waited.',
  },
  summary: 'left',
  timeline: { waited: () => ['The wait was over'] },
};
