import { countOf, sumOf } from '../collections';
import { periodOf } from '../session/periods';
import { play } from '../session/play';
import { reduce } from '../session/reduce';
import { stepOf } from '../session/screen';
import { INITIAL_STATE } from '../session/state';
import { actionsOf } from '../study/contents';
import { designOf, type Group } from '../study/design/design';
import type { Study } from '../study/schema';
import { simulatedPlace } from './simulation/arm';
import { syntheticPlayer } from './simulation/player';
import { seededRandom } from './simulation/random';

/** What a cell asks of the average person in it. */
export interface Workload {
  /** The decisions put to them. */
  prompts: number;
  /** From its instructions to the end of its period. */
  minutes: number;
  /** Their whole session, with any other periods and all that comes before and after the day. */
  sessionMinutes: number;
}

/** For the consent page and the debrief, which lie outside a session's log. */
export const UNLOGGED_MINUTES = 1;

/** Fewer people are played where there are many groups or a long day, so that no study takes long. */
const MOST = { people: 200, actionsInAll: 40_000 };

function workloadIn(study: Study, group: Group, people: number): Array<[string, Workload]> {
  const places = designOf(study).places.filter((place) => place.group === group.id);
  const firstOrder = places.filter(({ order }) => order === places[0]?.order);
  const rounds = Math.ceil(people / firstOrder.length);
  const sessions = firstOrder.flatMap((place) => {
    const dayWith = simulatedPlace(study, place);
    return Array.from({ length: rounds }, (_, seed) => {
      const arm = dayWith(seed);
      // The same people take every place, at average speed, so that cells differ by their design and not by chance.
      const player = syntheticPlayer(arm, { ...seededRandom(seed), factor: () => 1 });
      const ms = new Map<number | undefined, number>();
      let [state, since] = [INITIAL_STATE, 0];
      for (const event of play(arm.view, player)) {
        const period = periodOf(stepOf(arm.view, state));
        ms.set(period, (ms.get(period) ?? 0) + event.t - since);
        [state, since] = [reduce(arm.view, state, event), event.t];
      }
      const { acts = [], actions = [] } = arm.view.arm ?? {};
      const decided = state.actions.flatMap(({ position, response }) =>
        response ? acts[(actions[position - 1]?.act ?? 0) - 1]?.period : [],
      );
      return { cells: place.cells, ms, decided, total: since };
    });
  });
  const mean = (of: (session: (typeof sessions)[number]) => number) => sumOf(sessions, of) / sessions.length;
  return group.cells.map((cell) => [
    cell.id,
    {
      prompts: mean(({ cells, decided }) => countOf(decided, (period) => period === cells.indexOf(cell) + 1)),
      minutes: mean(({ cells, ms }) => ms.get(cells.indexOf(cell) + 1) ?? 0) / 60_000,
      sessionMinutes: mean(({ total }) => total) / 60_000 + UNLOGGED_MINUTES,
    },
  ]);
}

/** By the cell's id, from synthetic participants with the simulator's default behaviour. */
export function workloadOf(study: Study): Map<string, Workload> {
  const { groups } = designOf(study);
  const people = Math.min(MOST.people, MOST.actionsInAll / (groups.length * actionsOf(study).length));
  return new Map(groups.flatMap((group) => workloadIn(study, group, people)));
}
