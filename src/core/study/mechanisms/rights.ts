import { countOf, oncePer } from '../../collections';
import { permissionKey, sortedSet } from '../../permissions/scope';
import type { Permission } from '../../permissions/types';
import type { PeriodState } from '../../session/state';
import type { Action, Study } from '../schema';

// Which of `scope`'s pairs a participant is sent, and what is made of the grants that they choose.

/** Every pair that an action can have, in any cell. */
const pairsUsed = oncePer(({ day }: Study) => {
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
  return new Set(used);
});

/** Without the pairs of actions in other cells and periods: they would tell of those, and give their kind away. */
export function rightsToSend(study: Study, pairs: readonly Permission[], met: readonly Action[]) {
  const [used, own] = [pairsUsed(study), new Set(met.map(permissionKey))];
  return pairs.filter((pair) => own.has(permissionKey(pair)) || !used.has(permissionKey(pair)));
}

/** The needs and grants that no action has in any cell. */
export const spareRights = (study: Study, needs: readonly Permission[]): Permission[] =>
  rightsToSend(study, sortedSet([...needs, ...study.day.granted]), []);

/** What their choice is compared with: the declared needs or, with none, the period's required actions. */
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
