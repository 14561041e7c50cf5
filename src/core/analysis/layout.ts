import { InputError } from '../input-error';
import { sortedConditions } from '../study/default-contrasts';
import { factorsOf } from '../study/design/factors';
import { CONDITION, crossed, type Levels } from '../study/design/levels';
import type { Study } from '../study/schema';
import type { PeriodRow } from '../tables/rows';
import type { Person } from './people';

export interface LaidFactor {
  id: string;
  levels: string[];
  /** It changes from period to period. */
  within: boolean;
}

/** The design as the analysis knows it: from the study where there is one, and from the rows in any case. */
export interface Layout {
  /** `condition` first. */
  factors: LaidFactor[];
  /** A cell's id is its levels joined by `/`, so with one factor it is the condition's. */
  cells: Array<{ id: string; levels: Levels }>;
  /** What people are assigned to: the levels of the factors that stay fixed, joined in the same way. */
  groups: string[];
}

type InCell = Pick<PeriodRow, 'condition' | 'factors'>;

/** For someone whose version of the study lacked the factor. */
const NO_LEVEL = '(none)';
/** Above what a study can have, and low enough to keep the models small. */
const MAX_CELLS = 200;

export const levelIn = (row: InCell, factor: string) =>
  factor === CONDITION ? row.condition : (row.factors[factor] ?? NO_LEVEL);

export function isAt(row: InCell, when: Levels): boolean {
  for (const factor in when) if (levelIn(row, factor) !== when[factor]) return false;
  return true;
}

const nameOf = (levels: readonly string[]) => levels.join('/') || 'all';

export const cellOf = ({ factors }: Layout, row: InCell) =>
  factors.length === 1 ? row.condition : nameOf(factors.map(({ id }) => levelIn(row, id)));

export const groupOf = ({ factors }: Layout, { row }: Person) =>
  nameOf(factors.filter(({ within }) => !within).map(({ id }) => levelIn(row, id)));

export const factorsIn = (study: Study): LaidFactor[] =>
  factorsOf(study).map(({ id, levels, isWithin }) => ({
    id,
    levels: levels.map((level) => level.id),
    within: isWithin,
  }));

/** `conditions` are those to show, in order. */
export function layoutOf(study: Study | null, conditions: string[], people: readonly Person[]): Layout {
  const written = study ? factorsIn(study) : [];
  const ids = new Set([CONDITION, ...written.map(({ id }) => id)]);
  for (const { row } of people) for (const id in row.factors) ids.add(id);
  const factors = [...ids].map((id): LaidFactor => {
    const own = written.find((factor) => factor.id === id);
    const found = new Set<string>();
    let within = own?.within ?? false;
    for (const { row, periods } of people) {
      for (const period of periods) found.add(levelIn(period.row, id));
      within ||= periods.some((period) => levelIn(period.row, id) !== levelIn(row, id));
    }
    const levels = [...new Set([...(own?.levels ?? []), ...sortedConditions([...found])])];
    return { id, levels: id === CONDITION ? conditions : levels, within };
  });

  const count = factors.reduce((product, { levels }) => product * levels.length, 1);
  if (count > MAX_CELLS)
    throw new InputError(
      `The conditions and the factor_ columns of participants.csv make ${count} cells, and the limit is ${MAX_CELLS}.`,
    );
  const picksOf = (some: LaidFactor[]) =>
    crossed(some.map(({ id, levels }) => levels.map((level) => [id, level] as const)));
  const idOf = (picks: ReadonlyArray<readonly [string, string]>) => nameOf(picks.map(([, level]) => level));
  return {
    factors,
    cells: picksOf(factors).map((picks) => ({ id: idOf(picks), levels: Object.fromEntries(picks) })),
    groups: picksOf(factors.filter(({ within }) => !within)).map(idOf),
  };
}

/** The factors that have something to compare. */
export const varying = (factors: readonly LaidFactor[]) => factors.filter(({ levels }) => levels.length > 1);

export const hasPeriods = ({ factors }: { factors: readonly LaidFactor[] }) =>
  factors.some(({ within }) => within);

/** Each level of each factor that varies. */
export const eachLevel = (factors: readonly LaidFactor[]): Levels[] =>
  varying(factors).flatMap(({ id, levels }) => levels.map((level) => ({ [id]: level })));
