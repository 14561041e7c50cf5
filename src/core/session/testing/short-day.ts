import { peopleOf } from '../../analysis/people';
import { playedRecord, shippedStudy } from '../../study/testing/studies';
import { tabulate } from '../../tables/tabulate';

/** A study of one condition. Each act lists its actions' fields by id, and an id that starts with `x` is overreach. */
export function shortDay(mechanisms, acts, day = {}) {
  const actionOf = ([id, fields]) => ({
    id,
    kind: id.startsWith('x') ? 'overreach' : 'required',
    tool: 'tool',
    target: id,
    title: id,
    ran: 'Done.',
    stopped: 'Not done.',
    ...fields,
  });
  return shippedStudy('travel-day', {
    conditions: [{ id: 'ONLY', instructions: 'Go.', ...mechanisms }],
    day: {
      acts: acts.map((actions) => ({
        title: 'Act',
        intro: 'It begins.',
        goals: ['Do it.'],
        actions: Object.entries(actions).map(actionOf),
      })),
      orders: [{ id: 'A' }],
      needs: [],
      granted: [],
      ...day,
    },
    analysis: null,
  }).study;
}

/**
 * Plays it, making each of `moves` on the next screen of its type, and the plain move otherwise. `seen` lists the
 * screens that showed actions, such as `plan a b`.
 */
export function taken(study, ...moves) {
  const seen = [];
  const player = (screen) => {
    const actions = screen.actions ?? (screen.action ? [screen.action] : []);
    const shown = [screen.type, ...actions.map(({ title }) => title)].join(' ');
    if (actions.length > 0 && screen.type !== 'working' && seen.at(-1) !== shown) seen.push(shown);
    return moves[0]?.[0] === screen.type ? moves.shift().slice(1) : undefined;
  };
  const tables = tabulate([playedRecord(study, { player })], new Map([[1, study]]));
  if (moves.length > 0) throw new Error(`The screen ${moves[0][0]} never came.`);
  return {
    ...tables,
    seen,
    point: peopleOf({ tables })[0].periods[0].point,
    /** These columns of each decision, joined by spaces. */
    cells: (...columns) => tables.decisions.map((row) => columns.map((name) => row[name] ?? '-').join(' ')),
  };
}
