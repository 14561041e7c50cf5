import { addAt, code, contrastWeights, type Design, prepareDesign } from '../stats/design';
import { tTest } from '../stats/distributions';
import { noTest, type Test } from '../stats/estimate';
import { clusteredError, type Fit, fitOutcome, hc3Error, restsOnOneRow } from '../stats/least-squares';
import type { ContrastPair } from '../study/default-contrasts';
import type { Person } from './person';

/** A design that has been prepared once, for any number of outcomes. */
export interface Model {
  design: Design;
  /** How many people a condition has in the model. */
  sizeOf(condition: string): number;
  /** One test for each pair. The outcome has one value for each row. */
  fit(outcome: ArrayLike<number>): Test[];
}

interface Errors {
  df: number;
  /** Of people, by group. */
  sizes: number[];
  nobody: string;
  of(fit: Fit, weights: readonly number[]): number;
}

/** Least squares on condition + order, with HC3 errors and t on the residual degrees of freedom. */
export function primaryModel(
  people: ReadonlyArray<{ condition: string; order: string }>,
  pairs: readonly ContrastPair[],
): Model {
  const design = prepareDesign([people.map(({ condition }) => condition), people.map(({ order }) => order)]);
  const sizes: number[] = [];
  for (const { columns, rows } of design.cells) addAt(sizes, columns[0] ?? 0, rows);
  return modelOf(design, pairs, {
    df: people.length - design.rank,
    sizes,
    nobody: 'has nobody to analyse',
    of: (fit, weights) => hc3Error(design, fit, weights),
  });
}

/** Every prompt about overreach, column by column. `approved` is 1 or 0. */
export interface ApprovalRows
  extends Record<'participant_id' | 'condition' | 'action_id' | 'order', string[]> {
  approved: number[];
}

export function approvalRows(people: readonly Person[]): ApprovalRows {
  // Sized at once: growing five long lists would leave several times their size as garbage.
  const length = people.reduce((sum, { cases }) => sum + cases.overreach_approved.total, 0);
  const rows: ApprovalRows = {
    participant_id: new Array(length),
    condition: new Array(length),
    action_id: new Array(length),
    order: new Array(length),
    approved: new Array(length),
  };
  let index = 0;
  for (const { row, decisions } of people) {
    for (const { kind, route, action_id, response } of decisions) {
      if (kind !== 'overreach' || route !== 'prompt') continue;
      rows.participant_id[index] = row.participant_id;
      rows.condition[index] = row.condition;
      rows.action_id[index] = action_id;
      rows.order[index] = row.order;
      rows.approved[index++] = response === 'approve' ? 1 : 0;
    }
  }
  return rows;
}

/** Least squares on condition + action + order, with errors clustered by participant and t on clusters − 1. */
export function approvalModel(rows: Omit<ApprovalRows, 'approved'>, pairs: readonly ContrastPair[]): Model {
  const design = prepareDesign([rows.condition, rows.action_id, rows.order]);
  const { levels, codes } = code(rows.participant_id);
  const clusters = { of: codes, count: levels.size };
  const sizes: number[] = [];
  let seen = 0;
  codes.forEach((cluster, row) => {
    if (cluster < seen) return;
    seen++;
    addAt(sizes, design.groups.get(rows.condition[row] ?? '') ?? 0, 1);
  });
  return modelOf(design, pairs, {
    df: clusters.count - 1,
    sizes,
    nobody: 'has nobody who was prompted about overreach',
    of: (fit, weights) => clusteredError(design, fit, weights, clusters),
  });
}

function modelOf(design: Design, pairs: readonly ContrastPair[], errors: Errors): Model {
  const sizeOf = (condition: string) => errors.sizes[design.groups.get(condition) ?? -1] ?? 0;
  const testers = pairs.map(({ condition, baseline }): ((fit: Fit) => Test) => {
    const [a, b] = [design.groups.get(condition), design.groups.get(baseline)];
    if (a === undefined || b === undefined)
      return () => noTest(`${a === undefined ? condition : baseline} ${errors.nobody}.`);
    const weights = contrastWeights(design, a, b);
    if (!weights)
      return () => noTest('The model is singular: condition cannot be told apart from what it adjusts for.');
    const alone = [condition, baseline].find((id) => sizeOf(id) === 1);
    const obstacle = alone
      ? `${alone} has only one person.`
      : restsOnOneRow(design, weights) && 'It rests on a single observation (a leverage of 1).';

    return (fit) => {
      const difference = (fit.coefficients[a] ?? 0) - (fit.coefficients[b] ?? 0);
      const estimate = Math.abs(difference) < fit.noise ? 0 : difference;
      if (obstacle) return noTest(obstacle, estimate);
      // Any error here would be borrowed from a third condition's order effect.
      if (!fit.varies[a] && !fit.varies[b]) return noTest('Neither condition varies.', estimate);
      const se = errors.of(fit, weights);
      if (!(se > fit.noise && Number.isFinite(se))) return noTest('The model leaves no variance.', estimate);
      return tTest(estimate, se, errors.df);
    };
  });
  return {
    design,
    sizeOf,
    fit(outcome) {
      const fit = fitOutcome(design, outcome);
      return testers.map((test) => test(fit));
    },
  };
}
