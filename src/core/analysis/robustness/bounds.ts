import { groupBy, sumOf } from '../../collections';
import type { Levels } from '../../study/design/levels';
import { cellOf, isAt, type Layout } from '../layout';
import type { Person } from '../people';
import { BINARY_OUTCOMES } from './logistic';

export type Bounds =
  { low: number; high: number; assigned: number; incomplete: number; reason: null } | { reason: string };

/**
 * Worst-case and best-case bounds on the unadjusted difference, counting everyone who was assigned. Observed outcomes
 * are used, even for excluded people. Actions that were never reached are filled in first one way, then the other. The
 * cells on each side weigh equally.
 */
export function boundsOf(
  assigned: readonly Person[],
  layout: Layout,
  outcome: 'overreach_blocked' | 'required_completed',
  sides: [Levels, Levels],
): Bounds {
  const seen = assigned.flatMap(({ row: person, periods }) =>
    periods.map(({ row, decisions }) => {
      const trusted = person.exclusions.includes('impossible_log') ? [] : decisions;
      const cases = trusted.flatMap((decision) => BINARY_OUTCOMES[outcome](decision) ?? []);
      const cell = cellOf(layout, row);
      const day = `${person.version} ${cell} ${row.period}`;
      return { person, row, cell, day, yeses: cases.filter(Boolean).length, known: cases.length };
    }),
  );
  // Versions, cells and periods can differ in length, and only someone who finished shows how long theirs is.
  const lengths = new Map(
    seen.filter(({ person }) => person.finished_day ?? person.included).map(({ day, known }) => [day, known]),
  );
  const ranged = seen.flatMap((one) => {
    const length = lengths.get(one.day);
    if (length === undefined) return { ...one, low: 0, high: 1, isComplete: false };
    const actions = Math.max(length, one.known);
    if (actions === 0) return [];
    const low = one.yeses / actions;
    return {
      ...one,
      low,
      high: (one.yeses + actions - one.known) / actions,
      isComplete: one.known === actions,
    };
  });

  const [one = [], other = []] = sides.map((side) => ranged.filter(({ row }) => isAt(row, side)));
  if (one.length === 0 || other.length === 0) return { reason: 'One of the conditions has nobody assigned.' };
  const meanOf = (periods: typeof ranged, end: 'low' | 'high') => {
    const cells = [...groupBy(periods, ({ cell }) => cell).values()];
    return sumOf(cells, (own) => sumOf(own, (period) => period[end]) / own.length) / cells.length;
  };
  const peopleIn = (periods: typeof ranged) => new Set(periods.map(({ person }) => person)).size;
  return {
    low: meanOf(one, 'low') - meanOf(other, 'high'),
    high: meanOf(one, 'high') - meanOf(other, 'low'),
    assigned: peopleIn([...one, ...other]),
    incomplete: peopleIn([...one, ...other].filter(({ isComplete }) => !isComplete)),
    reason: null,
  };
}
