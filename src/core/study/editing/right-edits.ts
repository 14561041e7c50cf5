import { permissionKey } from '../../permissions/scope';
import type { Permission } from '../../permissions/types';
import { textAt } from './data';

export type RightSet = 'needs' | 'granted';

/** One right ticked or unticked. Saving these, not the whole list, keeps a colleague's changes to other rights. */
export interface RightChange {
  name: RightSet;
  pair: Permission;
  isIn: boolean;
}

/** The tool and target of an action, need or grant, as one key. */
export const rightOf = (item: unknown) =>
  permissionKey({ tool: textAt(item, ['tool']), target: textAt(item, ['target']) });

/** The ticks that turn `current` into `wanted`. */
export function changesTo(current: readonly Permission[], name: RightSet, wanted: readonly Permission[]) {
  const missingFrom = (set: readonly Permission[], pairs: readonly Permission[], isIn: boolean) => {
    const keys = new Set(set.map(rightOf));
    return pairs
      .filter((pair) => !keys.has(rightOf(pair)))
      .map((pair): RightChange => ({ name, pair, isIn }));
  };
  return [...missingFrom(wanted, current, false), ...missingFrom(current, wanted, true)];
}

export function withChanges<Item>(list: readonly Item[], name: RightSet, changes: readonly RightChange[]) {
  const latest = new Map(
    changes.filter((change) => change.name === name).map((change) => [rightOf(change.pair), change]),
  );
  const present = new Set(list.map(rightOf));
  const added = [...latest].flatMap(([key, { pair, isIn }]) =>
    isIn && !present.has(key) ? { tool: pair.tool, target: pair.target } : [],
  );
  return [...list.filter((item) => latest.get(rightOf(item))?.isIn !== false), ...added];
}
