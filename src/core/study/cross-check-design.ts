import { plural } from '../analysis/format';
import { isRecord } from '../is-record';

import { CONDITION, crossed, type Levels } from './design/levels';
import { lowestTerms } from './design/ratios';
import { williamsSequences } from './design/williams';
import { isSame } from './editing/data';
import { STUDY_LIMITS } from './limits';
import type { Outline } from './outline';
import { idsOf, type Mention, mentions, repeats, unknown, when } from './references';
import type { Finding, Path } from './yaml-file';

/** They are columns of the export beside the factors, and terms of the same models. */
export const RESERVED_FACTORS = [CONDITION, 'order', 'period'];
/** These are joined or multiplied, and so cannot clash. */
const NOT_MECHANISMS = ['id', 'description', 'ratio', 'instructions'];

function factorsIn({ conditions, factors = [], within = [] }: Outline) {
  return [
    { id: CONDITION, levels: conditions, path: ['conditions'] },
    ...factors.map((factor, index) => ({ ...factor, path: ['factors', index, 'levels'] })),
  ].map(({ id, levels = [], path }) => ({
    id,
    path,
    isWithin: id !== undefined && within.includes(id),
    levels: levels.map((fields, index) => ({ factor: id, fields, path: [...path, index] as Path })),
  }));
}

type FactorOutline = ReturnType<typeof factorsIn>[number];
type LevelOutline = FactorOutline['levels'][number];

const combinations = (factors: readonly FactorOutline[]) =>
  factors.reduce((count, { levels }) => count * levels.length, 1);

export const periodsIn = (study: Outline) =>
  combinations(factorsIn(study).filter(({ isWithin }) => isWithin));

export interface CellOutline {
  name: string;
  levels: Levels;
  /** Its level of each factor, as written. */
  parts: LevelOutline[];
}

/** None where there would be more than the limit. */
export function cellsIn(study: Outline): CellOutline[] {
  const factors = factorsIn(study);
  if (combinations(factors) > STUDY_LIMITS.cells) return [];
  return crossed(factors.map(({ levels }) => levels)).map((parts) => ({
    name: `${parts.length > 1 ? 'cell' : 'condition'} ${parts.map(({ fields }) => fields.id).join('/')}`,
    levels: Object.fromEntries(parts.map(({ factor, fields }) => [factor, fields.id])),
    parts,
  }));
}

/** Every factor and level that a `when` names must exist. */
export function checkSelector(selector: unknown, path: Path, study: Outline): Finding[] {
  const factors = factorsIn(study);
  return Object.entries(isRecord(selector) ? selector : {}).flatMap(([name, wanted]) => {
    const factor = factors.find(({ id }) => id === name);
    if (!factor) return unknown([[name, [...path, name]]], idsOf(factors), 'factors');
    const named = Array.isArray(wanted) ? mentions(wanted, [...path, name]) : [[wanted, [...path, name]]];
    const ids = idsOf(factor.levels.map(({ fields }) => fields));
    const texts = named.filter((mention): mention is Mention => typeof mention[0] === 'string');
    return ids.length > 0 ? unknown(texts, ids, name === CONDITION ? 'conditions' : `levels of ${name}`) : [];
  });
}

export function checkDesign(study: Outline): Finding[] {
  const factors = factorsIn(study);
  const sizes = checkSizes(study, factors);
  return [
    ...checkNames(study, factors),
    ...checkWithin(study, factors),
    ...sizes,
    ...(sizes.length === 0 ? [...checkRatios(factors), ...checkClashes(factors)] : []),
  ];
}

function checkNames(study: Outline, factors: FactorOutline[]): Finding[] {
  const ids = mentions(idsOf(study.factors), ['factors'], 'id');
  return [
    ...repeats(ids),
    ...ids.flatMap(([id = '', path]) =>
      when(RESERVED_FACTORS.includes(id.toLowerCase()), path, `"${id}" is reserved`),
    ),
    ...factors.flatMap(({ levels }) =>
      repeats(levels.map(({ fields, path }): Mention => [fields.id, [...path, 'id']])),
    ),
  ];
}

function checkWithin(study: Outline, factors: FactorOutline[]): Finding[] {
  const named = mentions(study.within, ['within']);
  const [acts, periods] = [study.day?.acts?.length ?? 0, periodsIn(study)];
  const isSingle = (name?: string) => factors.some(({ id, levels }) => id === name && levels.length === 1);
  return [
    ...repeats(named),
    ...unknown(named, idsOf(factors), 'factors'),
    ...named.flatMap(([name, path]) =>
      when(isSingle(name), path, `"${name}" has only one level, so it cannot change between periods`),
    ),
    ...when(
      acts && periods <= STUDY_LIMITS.periods && acts % periods,
      ['within'],
      `makes ${periods} periods, which cannot share the day’s ${plural(acts, 'act')} equally. The number of acts must be a multiple of ${periods}`,
    ),
  ];
}

function checkSizes(study: Outline, factors: FactorOutline[]): Finding[] {
  const [cells, periods] = [combinations(factors), periodsIn(study)];
  const limits = STUDY_LIMITS;
  // The schema reports too many conditions or orders.
  if (factors.length === 1 && periods === 1) return [];
  if (cells > limits.cells)
    return [{ path: ['factors'], message: `make ${cells} cells, and the limit is ${limits.cells}` }];
  if (periods > limits.periods)
    return [{ path: ['within'], message: `makes ${periods} periods, and the limit is ${limits.periods}` }];
  const counts = [cells / periods, williamsSequences(periods).length, study.day?.orders?.length ?? 1];
  const places = counts.reduce((product, count) => product * count);
  return when(
    places > limits.places,
    ['day', 'orders'],
    `make ${places} places (groups × sequences × orders is ${counts.join(' × ')}), and the limit is ${limits.places}`,
  );
}

function checkRatios(factors: FactorOutline[]): Finding[] {
  const ratiosOf = ({ levels }: FactorOutline) => levels.map(({ fields }) => fields.ratio ?? 1);
  const fixed = factors.filter((factor) => !factor.isWithin);
  const highest = fixed.reduce((product, factor) => product * Math.max(...lowestTerms(ratiosOf(factor))), 1);
  return [
    ...factors
      .flatMap(({ isWithin, levels }) => (isWithin ? levels : []))
      .flatMap(({ factor, fields: { ratio = 1 }, path }) =>
        when(ratio !== 1, [...path, 'ratio'], `cannot be set: everyone meets every level of ${factor}`),
      ),
    ...when(
      fixed.length > 1 && highest > STUDY_LIMITS.groupRatio,
      ['factors'],
      `have ratios that multiply to ${highest} for one group, and the limit is ${STUDY_LIMITS.groupRatio}`,
    ),
  ];
}

/** The fields that both set, to different values. */
function disagreements(first: unknown, second: unknown, path: string[]): string[][] {
  if (first === undefined || second === undefined) return [];
  if (!isRecord(first) || !isRecord(second)) return isSame(first, second) ? [] : [path];
  return Object.keys(second).flatMap((key) => disagreements(first[key], second[key], [...path, key]));
}

/** Any two levels of different factors meet in some cell. */
function checkClashes(factors: FactorOutline[]): Finding[] {
  return factors.flatMap(({ levels }, index) => {
    const earlier = factors.slice(0, index).flatMap((factor) => factor.levels);
    return levels.flatMap(({ fields, path }) =>
      earlier.flatMap((other) =>
        disagreements(other.fields, fields, [])
          .filter(([name = '']) => !NOT_MECHANISMS.includes(name))
          .map((field) => ({
            path: [...path, ...field],
            message: `clashes with ${other.factor} ${other.fields.id}, which sets ${field.join('.')} differently. Set it in one factor only`,
          })),
      ),
    );
  });
}
