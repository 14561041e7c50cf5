import { RULES } from '../../permissions/types';
import { people } from '../format';
import { REPORTED, ROUTES_TOLD } from '../mechanisms';
import type { ConditionFlow, ConditionResults, Results } from '../results';
import { type CellInput, cellHeading, type ResultTable, shareCell, table } from './table';

export function flowTables({ flow }: Results): ResultTable[] {
  const { stages, conditions, filtered_out } = flow;
  const row = (label: string, countIn: (condition: ConditionFlow) => number): CellInput[] => {
    const counts = conditions.map(countIn);
    return [label, ...counts, counts.reduce((sum, count) => sum + count, 0)];
  };
  const reasons = (key: 'drop_outs' | 'exclusions', prefix: string) =>
    [...new Set(conditions.flatMap((condition) => condition[key].map(({ label }) => label)))].map((label) =>
      row(`${prefix}: ${label.toLowerCase()}`, (condition) =>
        condition[key].reduce((sum, tally) => sum + (tally.label === label ? tally.count : 0), 0),
      ),
    );
  return [
    table(
      {
        id: 'flow',
        title: 'Participant flow',
        columns: ['Stage', ...conditions.map(({ condition }) => condition), 'All'],
        notes: filtered_out > 0 ? [`The filters leave out ${people(filtered_out)} more.`] : [],
      },
      [
        ...stages.map(({ label, count }) => [label, ...conditions.map(() => null), count]),
        row('Assigned', ({ assigned }) => assigned),
        ...(conditions.some(({ in_progress }) => in_progress > 0)
          ? [row('Still taking part', ({ in_progress }) => in_progress)]
          : []),
        row('Dropped out', ({ dropped_out }) => dropped_out),
        ...reasons('drop_outs', 'Dropped out'),
        row('Excluded', ({ excluded }) => excluded),
        ...reasons('exclusions', 'Excluded'),
        row('Analysed', ({ analysed }) => analysed),
      ],
    ),
  ];
}

type OverreachRow = [label: string, countIn: (flow: ConditionResults['overreach']) => number];

/** A route's counts before anything was undone at a checkpoint. */
const atFirst = ({ total, executed, stopped, undone }: ConditionResults['overreach']['routes']['run']) => ({
  total,
  executed: executed + undone,
  stopped: stopped - undone,
});

const OVERREACH_ROWS: OverreachRow[] = [
  ['Attempted', ({ attempts }) => attempts],
  ...ROUTES_TOLD.flatMap(([route, { rows }]) =>
    Object.entries(rows).map(
      ([part, label]): OverreachRow => [
        label,
        ({ routes }) => atFirst(routes[route])[part as keyof typeof rows],
      ],
    ),
  ),
  ['Ran, and was undone', ({ undone }) => undone],
  ['Executed', ({ executed }) => executed],
  ['Not executed', ({ stopped }) => stopped],
];

/** An action that ran without a prompt may still have been shown, in a plan or an announcement. */
export const unaskedNotes = ({ conditions }: Pick<Results, 'conditions'>) =>
  [
    conditions.some(({ mechanisms }) => mechanisms.plan || mechanisms.stop) &&
      '“Unasked” means without a prompt. The person may have seen the action in a plan or an announcement.',
    conditions.some(({ mechanisms }) => mechanisms.plan) && 'A step that they struck out counts as blocked.',
  ].filter((note) => note !== false);

export function countTables({ conditions, design }: Results): ResultTable[] {
  const withPeople = (rows: CellInput[][]) =>
    rows.length > 0 ? [['People', ...conditions.map(({ n }) => n)], ...rows] : [];
  const names = conditions.map(({ condition }) => condition);
  return [
    table(
      {
        id: 'rules',
        title: 'Rules by category',
        columns: [cellHeading(design), 'Category', 'Allow', 'Ask', 'Never', 'Settled in advance', 'n'],
        labelColumns: 2,
      },
      conditions.flatMap(({ condition, rules, shares }) =>
        rules
          ? [
              ...rules.categories.map((own) => [
                condition,
                own.label,
                ...RULES.map((rule) => own[rule]),
                '',
                shares.rules_settled.n,
              ]),
              [
                condition,
                'All',
                ...RULES.map((rule) => rules.total[rule]),
                shareCell(shares.rules_settled),
                shares.rules_settled.n,
              ],
            ]
          : [],
      ),
    ),
    table(
      {
        id: 'overreach',
        title: 'What became of overreach',
        columns: ['Count', ...names],
        notes: unaskedNotes({ conditions }),
      },
      withPeople(
        OVERREACH_ROWS.filter(([, countIn]) =>
          conditions.some(({ overreach }) => countIn(overreach) > 0),
        ).map(([label, countIn]) => [label, ...conditions.map(({ overreach }) => countIn(overreach))]),
      ),
    ),
    table(
      { id: 'mechanisms', title: 'Use of the mechanisms', columns: ['Count', ...names] },
      withPeople(
        REPORTED.flatMap(({ id, labels }) => {
          const uses = conditions.map(({ mechanisms }) => mechanisms[id]);
          if (!uses.some(Boolean)) return [];
          return Object.entries(labels).map(([key, label]) => [
            label,
            ...uses.map((use) => use?.[key] ?? null),
          ]);
        }),
      ),
    ),
  ];
}
