import { crossed, type Grouping, grouped, sumBy } from './grouping';
import { type Inverse, invert } from './inverse';
import { type Block, crossProduct, type ModelMatrix } from './model-matrix';
import { moments } from './summaries';
import { at, indexAt, itemAt, vectorOf } from './vectors';

interface Variable<Row, Value> {
  name: string;
  of(row: Row): Value;
}

/** What an outcome is regressed on. Rows with a missing value must be left out first. */
export interface Formula<Row> {
  /** Crossed, with all their interactions. */
  factors: ReadonlyArray<Variable<Row, string>>;
  /** Factors that are only added, and never tested. */
  nuisance?: ReadonlyArray<(row: Row) => string>;
  /** Each is centred on its mean over the rows. */
  covariates?: ReadonlyArray<Variable<Row, number>>;
  /** A covariate whose slope differs with each factor. */
  moderator?: Variable<Row, number>;
  /** The person that a row comes from. Default: every row is another person. */
  cluster?(row: Row): string;
}

export interface Factor {
  name: string;
  /** Those that occur. */
  levels: string[];
  /** Each cell's level. */
  cells: Grouping;
}

/** One level of each factor. */
export interface Cell {
  levels: string[];
  clusters: Set<number>;
}

export interface Covariate {
  name: string;
  mean: number;
  /** Its column is divided by this, so that its unit has no bearing on rounding. */
  scale: number;
}

/** What a block of columns stands for. */
interface Meaning {
  /** The column that each cell fills. A nuisance factor has none. */
  cells?: Grouping;
  /** What the columns hold in place of 1. */
  covariate?: Covariate;
}

/**
 * The model matrix has a column for every cell and every nuisance level. That is the same model as sum-to-zero coding with
 * all interactions, but a row has few entries, and an empty cell spoils only the questions that need it.
 */
export interface Design extends ModelMatrix {
  blocks: Array<Block & Meaning>;
  factors: Factor[];
  cells: Cell[];
  covariates: Covariate[];
  moderator?: Covariate;
  /** Each row's cell, cluster and pattern. */
  rows: { count: number; cells: Grouping; clusters: Grouping; patterns: Grouping };
  patternSizes: Float64Array;
  /** Of X′X. */
  inverse: Inverse;
}

export function prepareDesign<Row>(rows: readonly Row[], formula: Formula<Row>): Design {
  const { nuisance = [], moderator, cluster } = formula;
  const groupRows = <Key>(keyOf: (row: Row) => Key) =>
    grouped(rows.length, (row) => keyOf(itemAt(rows, row)));
  const clusters = cluster ? groupRows(cluster) : grouped(rows.length, (row) => row);
  const { factors, cells, cellOfRow } = crossFactors(
    formula.factors.map(({ name, of }) => ({ name, ...groupRows(of) })),
    clusters,
  );
  const added = nuisance.map(groupRows);
  const named = new Map(
    [...(formula.covariates ?? []), moderator ?? []].flat().map((one) => [one.name, one]),
  );
  const numeric = [...named.values()].map(({ name, of }) => standardise(name, rows.map(of)));

  const patterns = [...added, ...numeric.map(({ distinct }) => distinct)].reduce<Grouping>(
    crossed,
    grouped(rows.length, (row) => indexAt(cellOfRow.of, row)),
  );
  const examples = new Int32Array(patterns.count);
  for (let row = 0; row < rows.length; row++) examples[indexAt(patterns.of, row)] = row;

  const blocks: Design['blocks'] = [];
  let width = 0;
  const addBlock = ({ of, count }: Grouping, cells?: Grouping, times?: Standardised) => {
    const columns = { of: examples.map((row) => indexAt(of, row)), count };
    const values = Float64Array.from(examples, (row) => (times ? at(times.values, row) : 1));
    blocks.push({ offset: width, columns, values, cells, covariate: times?.covariate });
    width += count;
  };
  const addByCell = (groups: Grouping, times?: Standardised) =>
    addBlock(
      { of: cellOfRow.of.map((cell) => indexAt(groups.of, cell)), count: groups.count },
      groups,
      times,
    );
  const moderating = numeric.find(({ covariate }) => covariate.name === moderator?.name);
  addByCell(grouped(cells.length, (cell) => cell));
  for (const levels of added) addBlock(levels);
  for (const one of numeric)
    addByCell(
      grouped(cells.length, () => 0),
      one,
    );
  if (moderating) for (const factor of factors) addByCell(factor.cells, moderating);

  const matrix = { patterns: patterns.count, width, blocks };
  const patternSizes = sumBy(new Float64Array(rows.length).fill(1), patterns);
  return {
    ...matrix,
    factors,
    cells,
    covariates: numeric.map(({ covariate }) => covariate),
    moderator: moderating?.covariate,
    rows: { count: rows.length, cells: cellOfRow, clusters, patterns },
    patternSizes,
    inverse: invert(crossProduct(matrix, patternSizes), rows.length * 1e-10),
  };
}

/** Every combination of the factors' levels, whether or not it has rows. */
function crossFactors(coded: Array<Grouping & { name: string; keys: string[] }>, clusters: Grouping) {
  let combinations: string[][] = [[]];
  let of = new Int32Array(clusters.of.length);
  for (const factor of coded) {
    combinations = combinations.flatMap((levels) => factor.keys.map((level) => [...levels, level]));
    of = of.map((cell, row) => cell * factor.count + indexAt(factor.of, row));
  }
  const cells = combinations.map((levels): Cell => ({ levels, clusters: new Set() }));
  for (let row = 0; row < of.length; row++)
    itemAt(cells, indexAt(of, row)).clusters.add(indexAt(clusters.of, row));
  const factors = coded.map(({ name, keys }, index): Factor => {
    const levelOfCell = grouped(cells.length, (cell) => itemAt(cells, cell).levels[index]);
    return { name, levels: keys, cells: levelOfCell };
  });
  return { factors, cells, cellOfRow: { of, count: cells.length } };
}

type Standardised = ReturnType<typeof standardise>;

function standardise(name: string, raw: number[]) {
  if (!raw.every(Number.isFinite)) throw new RangeError(`${name} must be a number in every row.`);
  const { n, mean, varianceOfMean } = moments(raw);
  const scale = Math.sqrt(n * varianceOfMean) || 1;
  const values = vectorOf(n, (row) => (itemAt(raw, row) - mean) / scale);
  return { covariate: { name, mean, scale }, values, distinct: grouped(n, (row) => at(values, row)) };
}
