import { EigenvalueDecomposition } from 'ml-matrix';

/** Rows that share a level of every factor share their leverage and their weight in any contrast. */
interface Cell {
  /** The columns of the model matrix that hold a 1. The first is the group's. */
  columns: number[];
  rows: number;
  leverage: number;
}

/** An additive model of factors, ready to fit any number of outcomes. */
export interface Design {
  /** The column of each level of the first factor. */
  groups: ReadonlyMap<string, number>;
  cellOf: Int32Array;
  cells: Cell[];
  rank: number;
  /** The pseudo-inverse of X′X. */
  inverse: number[][];
  /** The combinations of coefficients that the data says nothing about. */
  nullSpace: number[][];
}

/** Each factor lists its level in every row. Contrasts compare levels of the first, the groups. */
export function prepareDesign(factors: ReadonlyArray<readonly string[]>): Design {
  const rowCount = factors[0]?.length ?? 0;
  const coded = factors.map(code);
  let width = 0;
  // The groups stand in for the intercept, so the other factors drop their first level.
  const offsets = coded.map(({ levels }, index) => {
    const dropped = index === 0 ? 0 : Math.min(1, levels.size);
    width += levels.size - dropped;
    return width - levels.size;
  });

  const cellOf = new Int32Array(rowCount);
  for (const { levels, codes } of coded) splitBy(cellOf, codes, levels.size);
  const cells: Cell[] = [];
  for (let row = 0; row < rowCount; row++) {
    const cell = cells[cellOf[row] ?? 0];
    if (cell) cell.rows++;
    else {
      const columns = coded.flatMap(({ codes }, factor) =>
        factor > 0 && codes[row] === 0 ? [] : (offsets[factor] ?? 0) + (codes[row] ?? 0),
      );
      cells.push({ columns, rows: 1, leverage: 0 });
    }
  }

  const { inverse, nullSpace } = invert(crossProduct(cells, width));
  for (const cell of cells) {
    for (const column of cell.columns) cell.leverage += sumAt(inverse[column] ?? [], cell.columns);
  }
  const groups = coded[0]?.levels ?? new Map();
  return { groups, cellOf, cells, rank: width - nullSpace.length, inverse, nullSpace };
}

/** Each cell's rows' weight in the difference between two groups; null if other factors are confounded with it. */
export function contrastWeights(design: Design, group: number, baseline: number): number[] | null {
  const difference = (vector: readonly number[]) => (vector[group] ?? 0) - (vector[baseline] ?? 0);
  if (design.nullSpace.some((vector) => Math.abs(difference(vector)) > 1e-7)) return null;
  const byColumn = design.inverse.map(difference);
  return design.cells.map(({ columns }) => sumAt(byColumn, columns));
}

export function sumAt(vector: ArrayLike<number>, columns: readonly number[]): number {
  let sum = 0;
  for (const column of columns) sum += vector[column] ?? 0;
  return sum;
}

export function addAt(vector: Float64Array | number[], index: number, amount: number) {
  vector[index] = (vector[index] ?? 0) + amount;
}

/** Numbers the distinct values from 0, in order of appearance. */
export function code(values: readonly string[]) {
  const levels = new Map<string, number>();
  const codes = new Int32Array(values.length);
  let previous: string | undefined;
  let level = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row] ?? '';
    if (value !== previous) {
      level = levels.get(value) ?? levels.size;
      if (level === levels.size) levels.set(value, level);
      previous = value;
    }
    codes[row] = level;
  }
  return { levels, codes };
}

/** Divides the cells by one more factor, and numbers them again in order of appearance. */
function splitBy(cellOf: Int32Array, codes: Int32Array, levels: number) {
  const numbers: number[] = [];
  let count = 0;
  for (let row = 0; row < cellOf.length; row++) {
    const key = (cellOf[row] ?? 0) * levels + (codes[row] ?? 0);
    numbers[key] ??= count++;
    cellOf[row] = numbers[key];
  }
}

const square = (width: number) => Array.from({ length: width }, () => new Array<number>(width).fill(0));

function crossProduct(cells: readonly Cell[], width: number): number[][] {
  const product = square(width);
  for (const { columns, rows } of cells) {
    for (const a of columns) for (const b of columns) addAt(product[a] ?? [], b, rows);
  }
  return product;
}

function invert(symmetric: number[][]) {
  const inverse = square(symmetric.length);
  const nullSpace: number[][] = [];
  if (symmetric.length === 0) return { inverse, nullSpace };
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(symmetric, {
    assumeSymmetric: true,
  });
  const tolerance = Math.max(...realEigenvalues) * 1e-11;
  realEigenvalues.forEach((value, index) => {
    const vector = eigenvectorMatrix.getColumn(index);
    if (value <= tolerance) nullSpace.push(vector);
    else {
      inverse.forEach((row, a) => {
        const scale = (vector[a] ?? 0) / value;
        for (let b = 0; b < row.length; b++) addAt(row, b, scale * (vector[b] ?? 0));
      });
    }
  });
  return { inverse, nullSpace };
}
