import { type Player, play } from '../session/play';
import type { Screen } from '../session/screen';
import type { SessionState } from '../session/state';
import type { Cell } from '../study/design/cells';
import type { SessionView } from '../study/view/types';

export interface Still {
  caption: string;
  view: SessionView;
  state: SessionState;
  /** Those that have this screen. */
  cells: Cell[];
}

/** A screen's caption, and what tells it from others with that caption. */
export type Sighting = { caption: string; look?: unknown };
export type Spotter = (screen: Screen, state: SessionState) => Sighting | false | undefined;

export const keyOf = ({ caption, look }: Sighting) => JSON.stringify([caption, look]);

/** Collects each distinct screen once, with the cells that show it. */
export function album() {
  const stills = new Map<string, Still>();
  return {
    has: (sighting: Sighting) => stills.has(keyOf(sighting)),
    /** Plays a session, keeps the screens that are new, and returns the keys of all that it saw. */
    collect(view: SessionView, player: Player, spot: Spotter) {
      const keys = new Set<string>();
      play(view, (screen, state) => {
        const seen = spot(screen, state);
        const key = seen && keyOf(seen);
        if (key && !stills.has(key)) stills.set(key, { caption: seen.caption, view, state, cells: [] });
        if (key) keys.add(key);
        return player(screen, state);
      });
      return keys;
    },
    credit(keys: Iterable<string>, cell: Cell) {
      for (const key of keys) {
        const { cells = [] } = stills.get(key) ?? {};
        if (!cells.includes(cell)) cells.push(cell);
      }
    },
    all: () => [...stills.values()],
  };
}
