import { permissionKey, sortedSet } from '../../permissions/scope';
import type { Permission } from '../../permissions/types';
import type { Path } from '../yaml-file';
import { advice, firstFew } from './checks';

/** Whether any of these actions has a need's or grant's tool and target. */
export function usedBy(actions: readonly Permission[]) {
  const used = new Set(actions.map(permissionKey));
  return (pair: Permission) => used.has(permissionKey(pair));
}

/**
 * Needs and grants that match no action, after a removal or a typo. They would still count as kept or excess rights.
 */
export function unusedRights(
  sets: { needs?: Permission[]; granted?: Permission[] },
  actions: readonly Permission[],
  id: string | null,
  path: Path,
) {
  const isUsed = usedBy(actions);
  const unused = (['needs', 'granted'] as const).flatMap((name) =>
    (sets[name] ?? []).flatMap((pair, index) => (isUsed(pair) ? [] : { pair, at: [...path, name, index] })),
  );
  const pairs = sortedSet(unused.map(({ pair }) => pair)).map(({ tool, target }) => `${tool} on ${target}`);
  const message = `The needs or grants of ${id ?? 'the day'} name what no action does: ${firstFew(pairs)}. Remove them, or correct the tool and target.`;
  return unused[0] && advice('unused-right', id, unused[0].at, message);
}
