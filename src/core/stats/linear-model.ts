import { Matrix } from 'ml-matrix';
import { type Design, type Formula, prepareDesign } from './design';
import { fTest, tTest } from './distributions';
import { type JointTest, noJointTest, noTest, type Test } from './estimate';
import { type Grouping, spread, sumBy } from './grouping';
import { invert } from './inverse';
import { columnSums, predict } from './model-matrix';
import { cellName, type Question, type Weights, weigh } from './questions';
import { clusterScores, cr3, hc1, type RobustErrors, standardError } from './robust-errors';
import { at, dot, indexAt, itemAt, largestSize } from './vectors';

export interface Fit {
  coefficients: Float64Array;
  residuals: Float64Array;
  /** Whether the outcome differs at all within a cell. */
  varies(cell: number): boolean;
  /** Below this, a difference is rounding noise. */
  noise: number;
}

/** Least squares. The model and its questions are prepared once, and then serve any number of outcomes. */
export interface LinearModel {
  design: Design;
  /** The outcome has a number for each row. */
  fit(outcome: ArrayLike<number>): Fit;
  /** For an outcome whose values are rearranged in place between fits. Each fit overwrites the one before. */
  refitter(values: Float64Array): () => Fit;
  test(question: Question): (fit: Fit) => Test;
  /** Wald's F, for whether the answers to all these questions are zero. */
  jointTest(questions: readonly Question[]): (fit: Fit) => JointTest;
  /** Each row's weight in the estimate. The question must have one. */
  rowWeights(question: Question): Float64Array;
}

const NO_VARIANCE = 'The model leaves no variance.';

export function linearModel<Row>(
  rows: readonly Row[],
  formula: Formula<Row>,
  errorType: 'CR3' | 'HC1' = 'CR3',
): LinearModel {
  const design = prepareDesign(rows, formula);
  const errors = errorType === 'CR3' ? cr3(design) : hc1(design);
  return {
    design,
    fit: (outcome) => refitterOf(design, new Float64Array(outcome))(),
    refitter: (values) => refitterOf(design, values),
    test: (question) => prepareTest(design, errors, question),
    jointTest: (questions) => prepareJointTest(design, errors, questions),
    rowWeights(question) {
      const weights = weigh(design, question);
      if (typeof weights === 'string') throw new RangeError(weights);
      return rowWeightsOf(design, weights);
    },
  };
}

function refitterOf(design: Design, values: Float64Array): () => Fit {
  const { count, patterns, cells } = design.rows;
  const largest = largestSize(values);
  if (values.length !== count || !Number.isFinite(largest))
    throw new RangeError('The outcome must be a number in every row.');
  const residuals = new Float64Array(count);
  const varies = (cell: number) => {
    const first = values[cells.of.indexOf(cell)];
    return values.some((value, row) => indexAt(cells.of, row) === cell && value !== first);
  };
  return () => {
    const coefficients = design.inverse.times(columnSums(design, sumBy(values, patterns)));
    subtractBy(values, predict(design, coefficients), patterns, residuals);
    return { coefficients, residuals, varies, noise: largest * 1e-11 };
  };
}

function subtractBy(values: Float64Array, byGroup: Float64Array, { of }: Grouping, into: Float64Array) {
  for (let row = 0; row < into.length; row++) into[row] = at(values, row) - at(byGroup, indexAt(of, row));
}

const rowWeightsOf = (design: Design, { columns }: Weights) =>
  spread(predict(design, design.inverse.times(columns)), design.rows.patterns);

/** The weights for the estimate's error, or the reason why no outcome could give it one. */
function errorWeights(design: Design, errors: RobustErrors, weights: Weights): Float64Array | string {
  const alone = weights.needs.find(({ clusters }) => clusters.size === 1);
  if (alone) return `${cellName(alone)} has only one person.`;
  if (design.rows.clusters.count === 1) return 'There is only one person.';
  return (
    errors.inflate(rowWeightsOf(design, weights)) ?? 'It rests on a single observation (a leverage of 1).'
  );
}

function prepareTest(design: Design, errors: RobustErrors, question: Question): (fit: Fit) => Test {
  const weights = weigh(design, question);
  if (typeof weights === 'string') return () => noTest(weights);
  const forError = errorWeights(design, errors, weights);
  const cells = [...weights.cells.keys()].filter((cell) => at(weights.cells, cell) !== 0);
  const constant =
    cells.length === 2 && question.compare?.length
      ? 'Neither condition varies.'
      : 'Within a condition, everyone had the same value.';
  const size = largestSize(weights.columns);

  return (fit) => {
    const noise = fit.noise * size;
    const sum = dot(weights.columns, fit.coefficients);
    const estimate = Math.abs(sum) < noise ? 0 : sum;
    if (typeof forError === 'string') return noTest(forError, estimate);
    // Any error here would be borrowed from other cells, through what the model adjusts for.
    if (!cells.some(fit.varies)) return noTest(constant, estimate);
    const se = standardError(design, forError, fit.residuals);
    return se > noise && Number.isFinite(se) ? tTest(estimate, se, errors.df) : noTest(NO_VARIANCE, estimate);
  };
}

function prepareJointTest(
  design: Design,
  errors: RobustErrors,
  questions: readonly Question[],
): (fit: Fit) => JointTest {
  const parts: Array<Weights & { forError: Float64Array }> = [];
  for (const question of questions) {
    const weights = weigh(design, question);
    if (typeof weights === 'string') return () => noJointTest(weights);
    const forError = errorWeights(design, errors, weights);
    if (typeof forError === 'string') return () => noJointTest(forError);
    parts.push({ ...weights, forError });
  }

  return (fit) => {
    const varying = design.cells.map((_, cell) => fit.varies(cell));
    // As for one question: no combination of these may lie wholly in cells that do not vary.
    if (!inverseCorrelations(parts.map(({ cells }) => cells.filter((_, cell) => varying[cell]))))
      return noJointTest('Too few of the conditions vary.');
    const answers = parts.map(({ columns, forError }) => {
      const scores = clusterScores(design, forError, fit.residuals);
      const se = Math.sqrt(dot(scores, scores));
      return {
        scores,
        t: dot(columns, fit.coefficients) / se,
        isNoise: !(se > fit.noise * largestSize(columns)),
      };
    });
    if (answers.some(({ isNoise }) => isNoise)) return noJointTest(NO_VARIANCE);
    const inverse = inverseCorrelations(answers.map(({ scores }) => scores));
    if (!inverse) return noJointTest('Too few people differ to test all of it at once.');
    const t = Float64Array.from(answers, (answer) => answer.t);
    return fTest(dot(t, inverse.times(t)) / parts.length, parts.length, errors.df);
  };
}

/** The inverse of the vectors' cross-products, with each scaled to length 1. Null where they are not independent. */
function inverseCorrelations(vectors: Float64Array[]) {
  const lengths = vectors.map((vector) => Math.sqrt(dot(vector, vector)));
  if (lengths.includes(0)) return null;
  const cosines = vectors.map((one, a) =>
    vectors.map((other, b) => dot(one, other) / (itemAt(lengths, a) * itemAt(lengths, b))),
  );
  const inverse = invert(new Matrix(cosines), 1e-12);
  return inverse.nullSpace.length === 0 ? inverse : null;
}
