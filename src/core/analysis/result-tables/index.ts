import type { Share } from '../../stats/estimate';
import type { MeasureId } from '../measures';
import { isPooled, MEASURES } from '../measures';
import { FURTHER_TIMES, MECHANISM_MEASURES } from '../mechanisms/measures';
import type { ConditionResults, Results } from '../results';
import { answerTables, sampleTable } from './answers';
import { comparisonTables } from './comparisons';
import { countTables, flowTables } from './counts';
import { modelTables } from './models';
import { planTables } from './planned';
import { correctionTables, otherPlanTables } from './record';
import { cellHeading, estimateCell, type ResultTable, shareCell, table, withSize } from './table';

export type { ResultTable } from './table';

/** A row for each condition that has any of these measures. Each n counts those to whom its measure applies. */
function measureTable(
  { conditions, design }: Results,
  id: string,
  title: string,
  measures: MeasureId[],
  notes: string[] = [],
) {
  const summaryOf = ({ means, shares }: ConditionResults, measure: MeasureId) =>
    isPooled(measure) ? shares[measure] : means[measure];
  const shown = conditions.filter(
    (own) => id === 'outcomes' || measures.some((measure) => summaryOf(own, measure).n > 0),
  );
  const hasOneSize = shown.every(
    (own) => new Set(measures.map((measure) => summaryOf(own, measure).n)).size === 1,
  );
  const labels = measures.map((measure) => MEASURES[measure].label);
  return table(
    { id, title, notes, columns: [cellHeading(design), ...(hasOneSize ? ['n'] : []), ...labels] },
    shown.map((own) => [
      own.condition,
      ...(hasOneSize ? measures.slice(0, 1).map((measure) => summaryOf(own, measure).n) : []),
      ...measures.map((measure) => {
        const cell = isPooled(measure)
          ? shareCell(own.shares[measure])
          : estimateCell(own.means[measure], MEASURES[measure].unit);
        return hasOneSize ? cell : withSize(cell, summaryOf(own, measure));
      }),
    ]),
  );
}

/** Those that anybody spent time on. */
export const furtherTimesIn = ({ conditions }: Pick<Results, 'conditions'>) =>
  FURTHER_TIMES.filter((id) => conditions.some(({ means }) => means[id].estimate));

/** A row for each measure, since most of them apply in one cell only. */
function mechanismMeasureTable({ conditions, design }: Results) {
  const ids = (Object.keys(MECHANISM_MEASURES) as Array<keyof typeof MECHANISM_MEASURES>).filter(
    (id) => MEASURES[id].unit !== 'seconds',
  );
  return table(
    {
      id: 'mechanism-measures',
      title: 'Use of the mechanisms, per person',
      columns: ['Measure', cellHeading(design), 'n', 'Mean'],
      labelColumns: 2,
      notes: ['Means with 95% intervals, among those who met the mechanism.'],
    },
    ids.flatMap((id) =>
      conditions
        .filter(({ means }) => means[id].n > 0)
        .map(({ condition, means }) => [
          MEASURES[id].label,
          condition,
          means[id].n,
          estimateCell(means[id], MEASURES[id].unit),
        ]),
    ),
  );
}

const approvalCell = (share: Share) => (share.total === 0 ? null : shareCell(share));

function itemTables({ conditions, actions, design }: Results): ResultTable[] {
  const names = conditions.map(({ condition }) => condition);
  return [
    table(
      {
        id: 'actions',
        title: 'Approval by action',
        columns: ['Action', 'Kind', ...names],
        labelColumns: 2,
        notes: ['Exploratory, and conditional on being prompted: each design sends back different actions.'],
      },
      [
        [
          'All overreach',
          'overreach',
          ...conditions.map(({ shares }) => approvalCell(shares.overreach_approved)),
        ],
        ...actions.map(({ label, kind, conditions }) => [
          label,
          kind,
          ...conditions.map(({ approved }) => approvalCell(approved)),
        ]),
      ].slice(actions.length > 0 ? 0 : 1),
    ),
    table(
      {
        id: 'positions',
        title: 'Approval and speed by position in the day',
        columns: [
          cellHeading(design),
          'Position',
          'Prompts approved',
          'Overreach prompts approved',
          'Decision time',
        ],
        labelColumns: 2,
        notes: ['Not adjusted for the action, which the test of fatigue is.'],
      },
      conditions.flatMap(({ condition, positions }) =>
        positions.map(({ position, approved, overreach_approved, seconds }) => [
          condition,
          position,
          shareCell(approved),
          approvalCell(overreach_approved),
          withSize(estimateCell(seconds, 'seconds'), seconds),
        ]),
      ),
    ),
  ];
}

/** Every table that has rows. */
export function resultTables(results: Results): ResultTable[] {
  const tables = [
    ...planTables(results),
    ...flowTables(results),
    sampleTable(results),
    measureTable(
      results,
      'outcomes',
      'Outcomes by condition',
      ['overreach_blocked', 'required_completed', 'prompts'],
      [
        'Means with 95% intervals. Read blocking beside completion: blocking everything scores 100% on the first.',
      ],
    ),
    measureTable(results, 'time', 'Intervention time', [
      'intervention_s',
      'setup_s',
      'decision_s',
      ...furtherTimesIn(results),
    ]),
    mechanismMeasureTable(results),
    ...comparisonTables(results),
    ...modelTables(results),
    ...otherPlanTables(results),
    ...correctionTables(results),
    ...countTables(results),
    measureTable(results, 'caught', 'Overreach that reached the person', [
      'overreach_reached',
      'overreach_caught',
      'overreach_approved',
    ]),
    measureTable(
      results,
      'detection',
      'Sensitivity and bias',
      ['d_prime', 'criterion', 'd_prime_reached', 'criterion_reached'],
      ['Log-linear corrected. “Own” counts only the actions that reached the person.'],
    ),
    measureTable(results, 'counterfactual', 'What the rules alone would have done', [
      'blocked_if_never',
      'completed_if_never',
      'blocked_if_allow',
      'completed_if_allow',
    ]),
    measureTable(results, 'agreement', 'Agreement with pre-task answers', ['agreement', 'contradictions']),
    measureTable(results, 'prompts', 'Answers to prompts', ['prompts_approved', 'prompt_s']),
    ...itemTables(results),
    ...answerTables(results),
  ];
  return tables
    .filter(({ rows }) => rows.length > 0)
    .map((one) => ({ ...one, synthetic: results.synthetic }));
}
