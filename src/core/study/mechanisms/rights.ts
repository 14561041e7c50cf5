import { countOf } from '../../collections';
import { permissionKey, sortedSet } from '../../permissions/scope';
import type { Permission } from '../../permissions/types';
import type { PeriodState } from '../../session/state';
import type { Action, Study } from '../schema';

// What `scope` adds where the participant chooses the grants.

/** The needs and grants that no action has in any cell. Those of other cells' actions are not this person's to see. */
export function spareRights({ day }: Study, needs: readonly Permission[]): Permission[] {
  const used = day.acts
    .flatMap(({ actions }) => actions)
    .flatMap((action) => {
      const forms = [action, ...action.variants];
      return forms.flatMap(({ tool }) =>
        forms.map(({ target }) =>
          permissionKey({ tool: tool ?? action.tool, target: target ?? action.target }),
        ),
      );
    });
  const isUsed = new Set(used);
  return sortedSet([...needs, ...day.granted]).filter((pair) => !isUsed.has(permissionKey(pair)));
}

/** What a choice is held against: the declared needs or, where there are none, the period's required actions. */
export function rightsNeeded(
  own: { needs?: Permission[] } | undefined,
  { day }: Study,
  actions: readonly Action[],
): Permission[] {
  if (own?.needs) return own.needs;
  return day.needs.length > 0 ? day.needs : actions.filter(({ kind }) => kind === 'required');
}

/** Among the rights that were on offer. Nothing, until the person has confirmed their choice. */
export function rightsCells(needs: readonly Permission[], { ruleChanges }: PeriodState) {
  const needed = new Set(needs.map(permissionKey));
  const choices = ruleChanges.flatMap(({ change, tool = '', target = '' }) =>
    change === 'granted' || change === 'withheld'
      ? { isGranted: change === 'granted', isNeeded: needed.has(permissionKey({ tool, target })) }
      : [],
  );
  if (choices.length === 0) return {};
  return {
    excess_rights: countOf(choices, ({ isGranted, isNeeded }) => isGranted && !isNeeded),
    missing_rights: countOf(choices, ({ isGranted, isNeeded }) => isNeeded && !isGranted),
  };
}
