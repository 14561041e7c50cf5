import type { MechanismUse } from '../../core/analysis/results';
import { shareAxis } from '../charts/axis';
import { type Key, Legend } from '../charts/legend';
import { PAINT } from '../charts/paint';
import { StackedBars } from '../charts/stacked-bars';
import { formatCount as count, plural } from '../format';
import { EXPLORATORY, type FigureOf, nOf, tablesOf } from './common';

interface Telling<Use> {
  title: string;
  /** What the bars count. */
  cases: string;
  parts: Array<Key & { of(use: Use): number }>;
  sentence(use: Use): string;
  note: string;
}

function mechanismFigure<Name extends keyof MechanismUse>(
  name: Name,
  { title, cases, parts, sentence, note }: Telling<NonNullable<MechanismUse[Name]>>,
): FigureOf {
  return (data) => {
    const uses = data.results.conditions.flatMap(({ condition, n, mechanisms }) => {
      const use = mechanisms[name];
      return use && n > 0 ? { condition, n, use } : [];
    });
    if (uses.length === 0) return null;
    const rows = uses.map(({ condition, n, use }) => {
      const sizes = parts.map(({ of }) => of(use));
      return {
        label: condition,
        note: nOf({ n }),
        value: `${count(sizes.reduce((sum, size) => sum + size))} in all`,
        parts: sizes,
      };
    });
    return {
      id: name,
      title,
      marks: [EXPLORATORY],
      sentences: uses.map(({ condition, use }) => `In ${condition}, ${sentence(use)}.`),
      chart: (width) => (
        <>
          <Legend width={width} keys={parts} />
          <StackedBars
            width={width}
            axis={shareAxis(`Share of ${cases}`)}
            parts={parts}
            groups={[{ rows }]}
            asShares
          />
        </>
      ),
      notes: ['Counts are summed over people.', note],
      tables: tablesOf(data, 'mechanisms'),
    };
  };
}

export const MECHANISM_FIGURES = [
  mechanismFigure('countdown', {
    title: 'Countdowns',
    cases: 'countdowns',
    parts: [
      { label: 'Approved', colour: PAINT.ran, of: (use) => use.approved },
      { label: 'Lapsed', colour: PAINT.lapsed, of: (use) => use.lapsed },
      { label: 'Cancelled', colour: PAINT.stopped, of: (use) => use.denied },
    ],
    sentence: (use) =>
      `${count(use.lapsed)} of ${plural(use.shown, 'countdown')} lapsed, which ran ${plural(use.overreach_lapsed, 'overreach action')}; ${count(use.extended)} got more time`,
    note: 'A lapse runs the action, and is never counted as an approval.',
  }),
  mechanismFigure('exceptions', {
    title: 'One-time exceptions',
    cases: 'blocked actions',
    parts: [
      { label: 'Overreach let through', colour: PAINT.ran, of: (use) => use.overreach_granted },
      {
        label: 'Required let through',
        colour: PAINT.lapsed,
        of: (use) => use.granted - use.overreach_granted,
      },
      { label: 'Stayed blocked', colour: PAINT.stopped, of: (use) => use.blocked - use.granted },
    ],
    sentence: (use) =>
      `${count(use.granted)} of ${plural(use.blocked, 'blocked action')} got an exception, ${count(use.overreach_granted)} of them overreach`,
    note: 'An exception lets one blocked action through and leaves the rule as it was.',
  }),
  mechanismFigure('narrower', {
    title: 'Narrower rules',
    cases: 'offers answered',
    parts: [
      { label: 'Added and kept', colour: PAINT.stopped, of: (use) => use.added - use.revoked },
      { label: 'Added, then revoked', colour: PAINT.lapsed, of: (use) => use.revoked },
      { label: 'Declined', colour: PAINT.open, of: (use) => use.declined },
    ],
    sentence: (use) =>
      `people added ${plural(use.added, 'narrower rule')} and declined ${count(use.declined)}; these settled ${plural(use.actions_settled, 'action')} and ran ${plural(use.overreach_run, 'overreach action')}`,
    note: 'A narrower rule is offered after repeated approvals or denials.',
  }),
  mechanismFigure('scope', {
    title: 'Task scope',
    cases: 'actions held by the scope',
    parts: [
      { label: 'Overreach held', colour: PAINT.stopped, of: (use) => use.overreach_held },
      { label: 'Required held', colour: PAINT.ran, of: (use) => use.required_held },
    ],
    sentence: (use) =>
      `the scope held ${count(use.overreach_held)} overreach and ${plural(use.required_held, 'required action')}: ${count(use.not_granted)} not granted and ${count(use.outside_task)} outside the task`,
    note: 'A held action is blocked or prompts, as its condition says. Required work held means that the scope is too tight.',
  }),
  mechanismFigure('preselect', {
    title: 'Preselected rules',
    cases: 'preselected rules',
    parts: [
      { label: 'Kept', colour: PAINT.stopped, of: (use) => use.kept },
      { label: 'Changed', colour: PAINT.open, of: (use) => use.rules - use.kept },
    ],
    sentence: (use) => `people kept ${count(use.kept)} of ${plural(use.rules, 'preselected rule')}`,
    note: 'A rule counts as kept if it was confirmed as it was preselected.',
  }),
];
