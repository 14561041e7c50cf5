import { isPooled, MEASURES } from '../measures';
import type { Measure, Results } from '../results';
import { comparisonTables } from './comparisons';
import { countTables, flowTables } from './counts';
import { estimateCell, type ResultTable, shareCell, table } from './table';

export type { ResultTable } from './table';

/** A row for each condition that has any of these measures. */
function measureTable(
  { conditions }: Results,
  id: string,
  title: string,
  measures: Measure[],
  notes: string[] = [],
) {
  const applies = conditions.filter(({ means, shares }) =>
    measures.some((measure) => (isPooled(measure) ? shares[measure] : means[measure]).n > 0),
  );
  return table(
    { id, title, notes, columns: ['Condition', 'n', ...measures.map((measure) => MEASURES[measure].label)] },
    (id === 'outcomes' ? conditions : applies).map(({ condition, n, means, shares }) => [
      condition,
      n,
      ...measures.map((measure) =>
        isPooled(measure) ? shareCell(shares[measure]) : estimateCell(means[measure], MEASURES[measure].unit),
      ),
    ]),
  );
}

function itemTables({ conditions, actions, scales }: Results): ResultTable[] {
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
      actions.map((action) => [
        action.label,
        action.kind,
        ...action.conditions.map(({ approved }) => (approved.total === 0 ? null : shareCell(approved))),
      ]),
    ),
    table(
      {
        id: 'scales',
        title: 'Survey scales',
        columns: ['Scale', ...names],
        notes: scales.flatMap(({ label, credit }) => (credit ? `${label}: ${credit}.` : [])),
      },
      scales.map(({ label, range, conditions: means }) => [
        range ? `${label}, ${range[0]} to ${range[1]}` : label,
        ...means.map(({ mean }) => estimateCell(mean, 'score')),
      ]),
    ),
    table(
      {
        id: 'positions',
        title: 'Approval and speed by position in the day',
        columns: ['Condition', 'Position', 'Prompts approved', 'Overreach prompts approved', 'Decision time'],
        labelColumns: 2,
        notes: ['Exploratory. Position is confounded with the action, except as far as the orders differ.'],
      },
      conditions.flatMap(({ condition, positions }) =>
        positions.map(({ position, approved, overreach_approved, seconds }) => [
          condition,
          position,
          shareCell(approved),
          overreach_approved.total === 0 ? null : shareCell(overreach_approved),
          estimateCell(seconds, 'seconds'),
        ]),
      ),
    ),
  ];
}

/**
 * Every table that has rows, by id: flow, outcomes, time, contrasts, non-inferiority, hypotheses, prompt-ratios, rules,
 * overreach, mechanisms, caught, detection, counterfactual, agreement, actions, scales and positions.
 */
export function resultTables(results: Results): ResultTable[] {
  const tables = [
    ...flowTables(results),
    measureTable(
      results,
      'outcomes',
      'Outcomes by condition',
      ['overreach_blocked', 'required_completed', 'prompts'],
      [
        'Means with 95% intervals. Read blocking beside completion: blocking everything scores 100% on the first.',
      ],
    ),
    measureTable(results, 'time', 'Intervention time', ['intervention_s', 'setup_s', 'decision_s']),
    ...comparisonTables(results),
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
    ...itemTables(results),
  ];
  return tables
    .filter(({ rows }) => rows.length > 0)
    .map((one) => ({ ...one, synthetic: results.synthetic }));
}
