import { type LaidFactor, varying } from '../../core/analysis/layout';
import type { Mean } from '../../core/analysis/results';
import { possibleValues, type Variable, variableIn } from '../../core/analysis/variables';
import { sumOf } from '../../core/collections';
import { CONDITION, type Levels } from '../../core/study/design/levels';
import { type Axis, axisOver, shareAxis } from '../charts/axis';
import { conditionColour } from '../condition-colour';
import type { FigureData } from './figure-data';

export const variableOf = ({ results }: FigureData, id: string) =>
  variableIn(new Map(results.variables.map((variable) => [variable.id, variable])), id);

export const factorsOf = ({ results }: FigureData, ids: readonly string[]) =>
  ids.flatMap((id) => results.design.factors.filter((factor) => factor.id === id));

export const levelColour = ({ results }: FigureData, { id, levels }: LaidFactor, level: string) =>
  conditionColour(
    level,
    id === CONDITION ? results.filters.conditions.map(({ condition }) => condition) : levels,
  );

export const levelName = ({ id }: LaidFactor, level: string) => (id === CONDITION ? level : `${id} ${level}`);

export const isAmong = (levels: Levels, when: Levels) =>
  Object.entries(when).every(([factor, level]) => levels[factor] === level);

/** The model's means at these levels: first at the moderator's mean, then at one SD below and above it. */
export function meansAt({ results }: FigureData, outcome: string, when: Levels): Mean[] {
  const factors = varying(results.design.factors);
  return results.means.filter(
    (mean) => mean.outcome === outcome && factors.every(({ id }) => mean.when[id] === when[id]),
  );
}

/** The value of each person at these levels, by their number. It counts only those whom the model counts. */
export function peopleAt({ results, rows }: FigureData, outcome: string, when: Levels, variable = outcome) {
  const isHere = results.design.cells.map(({ levels }) => isAmong(levels, when));
  const needed = [outcome, ...results.model.covariates].flatMap((id) => rows.values[id] ?? []);
  const found = new Map<number, number[]>();
  rows.values[variable]?.forEach((value, row) => {
    if (!isHere[rows.cell[row] ?? -1] || needed.some((column) => Number.isNaN(column[row]))) return;
    const person = rows.person[row] ?? 0;
    if (!found.get(person)?.push(value)) found.set(person, [value]);
  });
  return new Map([...found].map(([person, own]) => [person, average(own)]));
}

export const average = (values: readonly number[]) => sumOf(values, (value) => value) / values.length;

export function extremesOf(values: Iterable<number | null>): [number, number] | [] {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) if (value !== null) [low, high] = [Math.min(low, value), Math.max(high, value)];
  return low <= high ? [low, high] : [];
}

type Scaled = Pick<Variable, 'unit' | 'range'>;

const UNITS = { share: 'Share', seconds: 'Seconds', count: 'Count', score: 'Score' };

const unitOf = ({ unit, range }: Scaled) => (range ? `Score, from ${range[0]} to ${range[1]}` : UNITS[unit]);

/** All that a variable can be or, where it has no bounds, zero and all of these values. */
export function wholeAxis(variable: Scaled, values: Iterable<number | null>, label = unitOf(variable)): Axis {
  if (variable.unit === 'share') return shareAxis(label);
  const [low, high] = variable.range ?? [Number.NaN, Number.NaN];
  if (!Number.isFinite(high - low)) return axisOver(label, [0, ...extremesOf(values)]);
  const axis = axisOver(label, [low, high]);
  // A short scale gets a tick at each of its points.
  const isShort = Number.isInteger(high - low) && high > low && high - low <= 10;
  return isShort ? { ...axis, ticks: Array.from({ length: high - low + 1 }, (_, step) => low + step) } : axis;
}

/** Just wide enough for these values, as far as they are possible. */
export function closeAxis(variable: Scaled, values: Iterable<number | null>, label = unitOf(variable)): Axis {
  const [least, most] = possibleValues(variable);
  const axis = axisOver(
    label,
    extremesOf(values).map((value) => Math.max(least, Math.min(most, value))),
  );
  return variable.unit === 'share' ? { ...axis, format: shareAxis(label).format } : axis;
}
