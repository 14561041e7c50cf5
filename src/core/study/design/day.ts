import { gathered, memoised, oncePer } from '../../collections';
import type { Act, Action, Study } from '../schema';
import type { Place } from './design';
import { type Levels, matches } from './levels';
import { inCell } from './variants';

/** `act` is the act's number in the file. Like `period`, it counts from 1. */
export type MetAction = Action & { act: number; period: number };
type MetAct = Omit<Act, 'actions'> & { period: number };

export interface Day {
  acts: MetAct[];
  /** In the place's order, before any shuffling. */
  actions: MetAction[];
}

/** The acts are shared equally among the periods, as they are written. */
export const periodOfAct = (index: number, acts: number, periods: number) =>
  1 + Math.floor((index * periods) / acts);

/** An act as it is in a cell, and in a period. Hundreds of places can share one, so each is worked out once. */
const actsOf = oncePer(({ day }: Study) =>
  day.acts.map((written, index) =>
    oncePer((levels: Levels) =>
      memoised((period: number) => {
        const { actions, ...act } = inCell(written, levels);
        const met = actions
          .filter(({ when }) => matches(when, levels))
          .map((action): MetAction => Object.assign({}, inCell(action, levels), { act: index + 1, period }));
        return { act: { ...act, period }, met };
      }),
    ),
  ),
);

/** What someone in this place meets: each act as it is in its period's cell. With no order, the day as written. */
export function dayOf(study: Study, { cells, order }: Pick<Place, 'cells'> & { order?: string }): Day {
  const { orders, acts: written } = study.day;
  const ranks = new Map(orders.find(({ id }) => id === order)?.actions?.map((id, rank) => [id, rank]));
  const byRank = (a: Action, b: Action) => (ranks.get(a.id) ?? 0) - (ranks.get(b.id) ?? 0);
  const acts = actsOf(study).map((actIn, index) => {
    const period = periodOfAct(index, written.length, cells.length);
    return actIn(cells[period - 1]?.levels ?? {})(period);
  });
  return { acts: acts.map(({ act }) => act), actions: gathered(acts, ({ met }) => met.toSorted(byRank)) };
}

/**
 * The day as a view lists it. Authors often write the overreach last and leave the mixing to `shuffle`, so the written
 * order would give the answer key away. Each act's actions then go by title.
 */
export function publishedDayOf(study: Study, place: Place): Day {
  const day = dayOf(study, place);
  if (!study.day.shuffle.includes('actions')) return day;
  const byTitle = (a: MetAction, b: MetAction) => Number(a.title > b.title) - Number(a.title < b.title);
  return { ...day, actions: day.actions.toSorted((a, b) => a.act - b.act || byTitle(a, b)) };
}

/** Whether anything in the day depends on the cell. */
export const dayVaries = ({ day }: Study) =>
  day.acts.some(
    (act) => act.variants.length > 0 || act.actions.some(({ when, variants }) => when || variants.length > 0),
  );
