import { countOf } from '../../collections';
import { isOverreach, isRequired, wasObjectedTo, wasUndone } from '../decisions';
import type { Reported } from './mechanism';

const labels = {
  shown: 'Actions shown at a checkpoint',
  objections: 'Objections',
  undone: 'Actions undone',
  cascaded: 'Undone with an action that they required',
  required_undone: 'Required actions undone',
  overreach_shown: 'Overreach shown at a checkpoint',
  overreach_undone: 'Overreach undone',
  overreach_standing: 'Overreach objected to, but not undone',
};
const MARKED = { accepted: 'Took back an objection', objected: 'Objected', undone: 'Chose to undo' };

export const checkpoints: Reported<'checkpoints', keyof typeof labels> = {
  labels,
  count({ decisions }, condition) {
    const shown = decisions.filter(({ at_checkpoint }) => at_checkpoint);
    if (!condition?.review && shown.length === 0) return null;
    const [undone, overreach] = [shown.filter(wasUndone), shown.filter(isOverreach)];
    return {
      shown: shown.length,
      objections: countOf(shown, wasObjectedTo),
      undone: undone.length,
      cascaded: countOf(undone, ({ at_checkpoint }) => at_checkpoint === 'cascaded'),
      required_undone: countOf(undone, isRequired),
      overreach_shown: overreach.length,
      overreach_undone: countOf(undone, isOverreach),
      overreach_standing: countOf(overreach, ({ at_checkpoint }) => at_checkpoint === 'objected'),
    };
  },
  figure: {
    title: 'Checkpoints',
    cases: 'overreach shown at a checkpoint',
    parts: (use) => [
      ['Undone', 'stopped', use.overreach_undone],
      ['Objected to, and stands', 'lapsed', use.overreach_standing],
      ['Accepted', 'ran', use.overreach_shown - use.overreach_undone - use.overreach_standing],
    ],
    sentence: (use, n) =>
      `people objected to ${n(use.objections)} of ${n(use.shown, 'action')} at a checkpoint; undoing took back ${n(use.overreach_undone)} of ${n(use.overreach_shown, 'overreach action')} and ${n(use.required_undone, 'required action')}`,
    note: 'Only a reversible action can be undone. An objection alone leaves the action executed.',
  },
  summary: 'left',
  timeline: {
    checkpoint_marked: ({ mark }) => [MARKED[mark]],
    checkpoint_passed: () => ['Passed the checkpoint'],
  },
};
