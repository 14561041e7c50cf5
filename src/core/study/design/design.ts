import { groupBy, oncePer } from '../../collections';
import type { Study } from '../schema';
import { type Cell, cellsOf } from './cells';
import { type Factor, factorsOf } from './factors';
import { lowestTerms } from './ratios';
import { williamsSequences } from './williams';

/** The people who share a level of every factor that stays fixed. Waves, blocks and test links go by these. */
export interface Group {
  /** Those levels joined by `/`, so with one factor it is the condition's id. */
  id: string;
  ratio: number;
  /** Each of its people meets them all, one in each period. */
  cells: Cell[];
}

/** What one person can be assigned. The database knows it only by `group` and `orderKey`. */
export interface Place {
  group: string;
  /** The order's id, followed by `/N` for sequence N where there are several. */
  orderKey: string;
  order: string;
  /** From 1. */
  sequence: number;
  /** The cell of each period. */
  cells: Cell[];
}

export interface Design {
  factors: Factor[];
  cells: Cell[];
  groups: Group[];
  periods: number;
  /** How many orders of the periods there are. */
  sequences: number;
  places: Place[];
}

/** The id of the only group, where every factor changes within the person. */
const EVERYONE = 'all';

function workOut(study: Study): Design {
  const factors = factorsOf(study);
  const cells = cellsOf(factors);
  const fixed = factors.filter(({ isWithin }) => !isWithin);
  const byGroup = groupBy(cells, ({ levels }) => fixed.map(({ id }) => levels[id]).join('/') || EVERYONE);
  const written = [...byGroup.values()].map(([first]) => first.ratio);
  const ratios = factors.length > 1 ? lowestTerms(written) : written;
  const groups = [...byGroup].map(([id, own], index) => ({ id, ratio: ratios[index] ?? 1, cells: own }));
  const periods = cells.length / groups.length;
  const sequences = williamsSequences(periods);
  const places = groups.flatMap((group) =>
    sequences.flatMap((turns, index) =>
      study.day.orders.map(({ id: order }) => ({
        group: group.id,
        orderKey: periods > 1 ? `${order}/${index + 1}` : order,
        order,
        sequence: index + 1,
        cells: turns.flatMap((turn) => group.cells[turn] ?? []),
      })),
    ),
  );
  return { factors, cells, groups, periods, sequences: sequences.length, places };
}

/** Sessions are stored by their place's names, so the same study must always give the same places. */
export const designOf = oncePer(workOut);

/** Undefined for someone who has not been assigned. */
export const placeOf = (study: Study, group: string | null, orderKey: string | null) =>
  designOf(study).places.find((place) => place.group === group && place.orderKey === orderKey);

/** The sequence that an `orderKey` names. Null where the day is one period. */
export const sequenceIn = (orderKey: string | null) => Number(orderKey?.split('/')[1]) || null;
