import { sumOf } from '../collections';
import type { Cell, Covariate, Design, Factor } from './design';
import { spread, sumBy } from './grouping';
import { isInRange } from './inverse';
import { at, itemAt, vectorOf } from './vectors';

interface Comparison {
  factor: string;
  level: string;
  baseline: string;
}

/** One number to estimate. The levels of any factor that it does not name weigh equally. */
export interface Question {
  /** None asks for an adjusted mean, one for a difference, and two for a difference between differences. */
  compare?: readonly Comparison[];
  /** Levels to hold other factors at, by factor. */
  at?: Readonly<Record<string, string>>;
  /** A value to hold the moderator at, in its own unit. Default: its mean. */
  moderator?: number;
  /** Asks about the slope of this covariate, per unit, in place of the outcome's level. */
  slope?: string;
}

/** A question as a weighted sum of the cells, and of the coefficients. */
export interface Weights {
  cells: Float64Array;
  columns: Float64Array;
  /** The cells whose own means it takes. A slope is shared between cells, and takes none. */
  needs: Cell[];
}

/** A main effect, interaction or slope: it is absent when the answers to all its questions are zero. */
export interface Term {
  /** As in R: `a`, `a:b`. */
  name: string;
  factors: string[];
  slope?: string;
  questions: Question[];
}

export const cellName = ({ levels }: Cell) => levels.join(' × ') || 'The sample';

function named<Item extends { name: string }>(items: readonly Item[], name: string): Item {
  const item = items.find((one) => one.name === name);
  if (!item) throw new RangeError(`The model has no variable named ${name}.`);
  return item;
}

/** The question's weights, or the reason why this design cannot answer it. */
export function weigh(design: Design, question: Question): Weights | string {
  const { compare = [], at: held = {}, slope } = question;
  const names = [...compare.map(({ factor }) => factor), ...Object.keys(held)];
  if (new Set(names).size < names.length) throw new RangeError('A question can name a factor only once.');
  const chosen = [
    ...compare.flatMap(({ factor, level, baseline }) => [
      { factor, level, weight: 1 },
      { factor, level: baseline, weight: -1 },
    ]),
    ...Object.entries(held).map(([factor, level]) => ({ factor, level, weight: 1 })),
  ];
  const absent = chosen.find(({ factor, level }) => !named(design.factors, factor).levels.includes(level));
  if (absent) return `${absent.level} has nobody to analyse.`;
  if (design.rows.count === 0) return 'There is nobody to analyse.';

  let cells = vectorOf(design.cells.length, () => 1);
  for (const factor of design.factors) {
    const own = chosen.filter((one) => one.factor === factor.name);
    const byCell = spread(levelWeights(factor, own), factor.cells);
    cells = cells.map((weight, cell) => weight * at(byCell, cell));
  }
  const withSign = (sign: number) => design.cells.filter((_, cell) => Math.sign(at(cells, cell)) === sign);
  const needs = slope === undefined ? [...withSign(1), ...withSign(-1)] : [];
  const empty = needs.find(({ clusters }) => clusters.size === 0);
  if (empty) return `${cellName(empty)} has nobody to analyse.`;

  const columns = columnWeights(design, question, cells);
  if (isInRange(design.inverse, columns)) return { cells, columns, needs };
  const subject =
    termName(
      compare.map(({ factor }) => factor),
      slope,
    ) || 'the mean';
  return `The model is singular: ${subject} cannot be told apart from what it adjusts for.`;
}

function levelWeights({ levels }: Factor, chosen: Array<{ level: string; weight: number }>): Float64Array {
  return Float64Array.from(levels, (level) =>
    chosen.length === 0 ? 1 / levels.length : sumOf(chosen, (one) => (one.level === level ? one.weight : 0)),
  );
}

function columnWeights(design: Design, question: Question, cellWeights: Float64Array): Float64Array {
  const slope = question.slope === undefined ? undefined : named(design.covariates, question.slope);
  if (question.moderator !== undefined && !design.moderator)
    throw new RangeError('The model has no moderator.');
  const multiplierOf = (covariate?: Covariate) => {
    if (slope) return covariate === slope ? 1 / slope.scale : 0;
    if (!covariate) return 1;
    if (covariate !== design.moderator || question.moderator === undefined) return 0;
    return (question.moderator - covariate.mean) / covariate.scale;
  };
  const total = question.compare?.length ? 0 : 1;
  const weights = new Float64Array(design.width);
  for (const { offset, columns, cells, covariate } of design.blocks) {
    const own = cells ? sumBy(cellWeights, cells) : vectorOf(columns.count, () => total / columns.count);
    weights.set(
      own.map((weight) => weight * multiplierOf(covariate)),
      offset,
    );
  }
  return weights;
}

const termName = (factors: string[], slope?: string) => factors.concat(slope ?? []).join(':');

/** Every term but the nuisance factors, in R's order. A factor with one level has none. */
export function termsOf({ factors, covariates, moderator }: Design): Term[] {
  const varying = factors.filter(({ levels }) => levels.length > 1);
  const subsets: Factor[][] = [[]];
  for (const factor of varying) subsets.push(...subsets.map((some) => [...some, factor]));
  const degreeOf = (term: Term) => term.factors.length + (term.slope === undefined ? 0 : 1);
  return [
    ...subsets.slice(1).map((some) => termOf(some)),
    ...covariates.map(({ name }) => termOf([], name)),
    ...(moderator ? varying.map((factor) => termOf([factor], moderator.name)) : []),
  ].sort((a, b) => degreeOf(a) - degreeOf(b));
}

function termOf(factors: Factor[], slope?: string): Term {
  let comparisons: Comparison[][] = [[]];
  for (const { name, levels } of factors) {
    const own = levels.slice(1).map((level) => ({ factor: name, level, baseline: itemAt(levels, 0) }));
    comparisons = comparisons.flatMap((others) => own.map((one) => [...others, one]));
  }
  const names = factors.map(({ name }) => name);
  return {
    name: termName(names, slope),
    factors: names,
    slope,
    questions: comparisons.map((compare) => ({ compare, slope })),
  };
}

/** How many people have rows at these levels, given by factor. */
export function peopleAt({ factors, cells, rows }: Design, held: Readonly<Record<string, string>>): number {
  const wanted = Object.entries(held).map(([name, level]) => ({
    index: factors.indexOf(named(factors, name)),
    level,
  }));
  const own = cells.filter(({ levels }) => wanted.every(({ index, level }) => levels[index] === level));
  if (rows.clusters.count === rows.count) return sumOf(own, ({ clusters }) => clusters.size);
  const isMet = new Uint8Array(rows.clusters.count);
  for (const { clusters } of own) for (const cluster of clusters) isMet[cluster] = 1;
  return isMet.reduce((count, one) => count + one, 0);
}
