import { memoised, sumOf } from '../collections';
import type { Formula } from '../stats/design';
import { type JointTest, noTest, type Test } from '../stats/estimate';
import { sumBy } from '../stats/grouping';
import { type LinearModel, linearModel } from '../stats/linear-model';
import { peopleAt, type Question, type Term, termsOf } from '../stats/questions';
import { type Range, type Spread, spreadOf } from '../stats/summaries';
import { addAt, at, indexAt, itemAt } from '../stats/vectors';
import type { Levels } from '../study/design/levels';
import type { Decision } from '../tables/shared-rows';
import { listed } from './format';
import { hasPeriods, isAt, type LaidFactor, levelIn, varying } from './layout';
import { type Period, type Person, type Point, periodsOf } from './people';
import { adjustedFor, type Plan } from './plan';
import { readerOf, type Variables, variableIn } from './variables';

/** What the models need to know of a period. */
export type Placed = Pick<Point, 'participant_id' | 'period' | 'order' | 'condition' | 'factors'>;
type Adjustments = Pick<Plan, 'covariates' | 'moderator'>;

export const UNADJUSTED: Adjustments = { covariates: [], moderator: null };

/** The full factorial + order + period, clustered by person, and any covariates and moderator. */
export function formulaOf<Row>(
  factors: readonly LaidFactor[],
  placeOf: (row: Row) => Placed,
  { covariates, moderator }: Adjustments = UNADJUSTED,
  numberIn: (id: string) => (row: Row) => number = () => () => Number.NaN,
) {
  const variable = (name: string) => ({ name, of: numberIn(name) });
  return {
    factors: factors.map(({ id }) => ({ name: id, of: (row: Row) => levelIn(placeOf(row), id) })),
    nuisance: [(row: Row) => placeOf(row).order, (row: Row) => String(placeOf(row).period)],
    covariates: covariates.map(variable),
    moderator: moderator === null ? undefined : variable(moderator),
    cluster: (row: Row) => placeOf(row).participant_id,
  } satisfies Formula<Row>;
}

export interface Decided {
  point: Point;
  decision: Decision;
}

export function decisionsOf(people: readonly Person[], counts: (decision: Decision) => boolean): Decided[] {
  const rows: Decided[] = [];
  for (const { point, decisions } of periodsOf(people))
    for (const decision of decisions) if (counts(decision)) rows.push({ point, decision });
  return rows;
}

/** The same with a row for each decision, and a term for its action in place of covariates. */
export function formulaByAction(factors: readonly LaidFactor[]): Formula<Decided> {
  const formula = formulaOf(factors, ({ point }: Decided) => point);
  return { ...formula, nuisance: [({ decision }) => decision.action_id, ...formula.nuisance] };
}

/** One outcome's model, ready for questions. `size` is standardised: docs/models.md says how. */
export interface Fitted {
  model: LinearModel;
  values: Float64Array;
  terms: Term[];
  peopleAt(when: Levels): number;
  test(question: Question): Test & { size: number | null };
  jointTest(term: Term): JointTest & { size: number | null };
  /** The SD within the cells that a question is about. Null where they do not vary. */
  sdFor(question: Question): number | null;
  /** The plain mean, over people. */
  observed(when: Levels, range: Range): Spread;
}

/** `lacking` says why a level has no rows, to follow its name. */
export function fitted(model: LinearModel, values: Float64Array, lacking: (level: Levels) => string): Fitted {
  const { design } = model;
  const { cells, clusters } = design.rows;
  const fit = model.fit(values);
  const sizes = sumBy(new Float64Array(values.length).fill(1), cells);
  const means = sumBy(values, cells).map((sum, cell) => sum / at(sizes, cell));
  const squares = sumBy(
    values.map((value, row) => (value - at(means, indexAt(cells.of, row))) ** 2),
    cells,
  );
  const allowed = ({ compare = [], at: held = {} }: Question) => [
    ...compare.map(({ factor, level, baseline }) => ({ factor, levels: [level, baseline] })),
    ...Object.entries(held).map(([factor, level]) => ({ factor, levels: [level] })),
  ];
  const isAsked = (question: Question) =>
    design.cells.map(({ levels: own }) =>
      allowed(question).every(({ factor, levels }) =>
        levels.includes(
          itemAt(
            own,
            design.factors.findIndex(({ name }) => name === factor),
          ),
        ),
      ),
    );
  function sdFor(question: Question) {
    const own = isAsked(question).flatMap((is, cell) => (is && at(sizes, cell) > 0 ? cell : []));
    const sd = Math.sqrt(sumOf(own, (cell) => at(squares, cell)) / sumOf(own, (cell) => at(sizes, cell) - 1));
    return sd > fit.noise ? sd : null;
  }

  return {
    model,
    values,
    sdFor,
    terms: termsOf(design),
    peopleAt: (when) => peopleAt(design, when),
    test(question) {
      for (const { factor, levels } of allowed(question)) {
        const present = design.factors.find(({ name }) => name === factor)?.levels;
        const absent = levels.find((level) => !present?.includes(level));
        if (absent !== undefined)
          return { ...noTest(`${absent} ${lacking({ [factor]: absent })}.`), size: null };
      }
      const test = model.test(question)(fit);
      const step = design.covariates.find(({ name }) => name === question.slope)?.scale ?? 1;
      const sd = sdFor(question);
      return { ...test, size: test.reason === null && sd !== null ? (test.estimate * step) / sd : null };
    },
    jointTest({ questions }) {
      const test = model.jointTest(questions)(fit);
      return {
        ...test,
        size: test.reason === null ? (test.f * test.df1) / (test.f * test.df1 + test.df2) : null,
      };
    },
    observed(when, range) {
      const asked = isAsked({ at: when });
      const [counts, sums] = [new Float64Array(clusters.count), new Float64Array(clusters.count)];
      for (let row = 0; row < values.length; row++) {
        if (!asked[indexAt(cells.of, row)]) continue;
        addAt(counts, indexAt(clusters.of, row), 1);
        addAt(sums, indexAt(clusters.of, row), at(values, row));
      }
      const byPerson: number[] = [];
      counts.forEach((count, person) => {
        if (count > 0) byPerson.push(at(sums, person) / count);
      });
      return spreadOf(byPerson, range);
    },
  };
}

/** The primary model of each outcome, on its complete cases: least squares with CR3 errors. Each is fitted once. */
export function fitterOf(
  people: readonly Person[],
  factors: readonly LaidFactor[],
  adjustments: Adjustments,
) {
  const everyone = periodsOf(people);
  const covariates = adjustedFor(adjustments).map(readerOf);
  const adjustable = everyone.filter((period) => covariates.every((read) => read(period) !== null));
  const numberIn = (id: string) => readerOf(id) as (period: Period) => number;
  const formula = formulaOf(factors, ({ point }: Period) => point, adjustments, numberIn);
  const lacking = (level: Levels) =>
    everyone.some(({ row }) => isAt(row, level))
      ? `has nobody with a value for it${covariates.length > 0 ? ' and for each covariate' : ''}`
      : 'has nobody to analyse';

  let shared: LinearModel | undefined;
  return memoised((outcome: string) => {
    const all = adjustable.map(readerOf(outcome));
    const rows = adjustable.filter((_, row) => all[row] !== null);
    const isComplete = rows.length === adjustable.length;
    const model = (isComplete && shared) || linearModel(rows, formula);
    if (isComplete) shared = model;
    return { ...fitted(model, new Float64Array(all.filter((value) => value !== null)), lacking), rows };
  });
}

/** The primary model, as a sentence or two. */
export function modelInWords(
  factors: readonly LaidFactor[],
  people: readonly Person[],
  adjustments: Adjustments,
  variables: Variables,
) {
  const crossing = varying(factors).map(({ id }) => id);
  const labelOf = (id: string) => variableIn(variables, id).label;
  const { moderator } = adjustments;
  const orders = new Set(people.map(({ periods }) => periods[0]?.point.order));
  const terms = [
    crossing.join(' × ') || 'condition',
    ...(orders.size > 1 ? ['order'] : []),
    ...(hasPeriods({ factors }) ? ['period'] : []),
    ...adjustedFor(adjustments).map((id) => `${labelOf(id)} (centred)`),
    ...(moderator === null ? [] : crossing.map((id) => `${id} × ${labelOf(moderator)}`)),
  ];
  const errors = hasPeriods({ factors }) ? 'errors clustered by participant (CR3)' : 'HC3 errors';
  const weighing = crossing.length > 1 ? ' A contrast weighs the levels of the other factors equally.' : '';
  return `Least squares on ${listed(terms)}, with ${errors}.${weighing}`;
}
