import type { DayRoute, Permission, Reason, Rule } from '../../../core/permissions/types';
import { rightsOnOffer } from '../../../core/session/mechanisms/rights';
import { usedBy } from '../../../core/study/advice/rights';
import { routesOf, writtenArm } from '../../../core/study/advice/routes';
import type { Cell } from '../../../core/study/design/cells';
import { dayOf, periodOfAct } from '../../../core/study/design/day';
import { designOf } from '../../../core/study/design/design';
import { mechanismsIn } from '../../../core/study/mechanisms';
import { rightsNeeded } from '../../../core/study/mechanisms/rights';
import type { Action, Study } from '../../../core/study/schema';
import type { ActionView, ArmView } from '../../../core/study/view/types';

export interface Met {
  kind: Action['kind'];
  route: DayRoute;
  cause?: string;
}

function causeOf(reason: Reason): string | undefined {
  if (reason.by === 'rule') return `${reason.category}: ${reason.rule}`;
  if (reason.by === 'scope') return reason.scope === 'allowed' ? 'in scope' : reason.scope.replace('-', ' ');
  return undefined;
}

/** The chosen rules, with any that this cell does not offer replaced by its first option. */
function offeredRules({ mechanisms: { rules } }: ArmView, chosen: Record<string, Rule>) {
  return Object.fromEntries(
    rules?.categories.map((id) => {
      const rule = chosen[id] ?? 'ask';
      return [id, rules.options.includes(rule) ? rule : (rules.options[0] ?? rule)];
    }) ?? [],
  );
}

export const GRANTINGS = { needed: 'What the task needs', all: 'Everything', none: 'Nothing' };
export type Granting = keyof typeof GRANTINGS;

function grantedRights(arm: ArmView, needs: readonly Permission[], granting: Granting) {
  const isNeeded = usedBy(needs);
  return rightsOnOffer(arm).flatMap((pair, index) =>
    granting === 'all' || (granting === 'needed' && isNeeded(pair)) ? index : [],
  );
}

/** The actions of one period, as they are written. */
export function actionsInPeriod(study: Study, period: number): Action[] {
  const [{ acts }, { periods }] = [study.day, designOf(study)];
  return acts.flatMap(({ actions }, index) =>
    periodOfAct(index, acts.length, periods) === period ? actions : [],
  );
}

/** By id, each action that someone meets who has this cell in this period, and approves every prompt. */
export function routesIn(
  study: Study,
  cell: Cell,
  period: number,
  rules: Record<string, Rule>,
  granting: Granting = 'needed',
) {
  const arm = writtenArm(study, cell);
  const { actions } = dayOf(study, { cells: [cell] });
  const rights = grantedRights(arm, rightsNeeded(cell.scope, study, actions), granting);
  const routings = routesOf(arm, { rules: offeredRules(arm, rules), own: { rights } });
  const mechanisms = mechanismsIn(cell);
  const causes = routings.map(({ route, reason }, at) =>
    [
      causeOf(reason),
      ...mechanisms.flatMap(({ along, own }) => along?.(own, arm.actions[at] as ActionView, route)),
    ]
      .filter(Boolean)
      .join(' · '),
  );
  const own = new Set(actionsInPeriod(study, period).map(({ id }) => id));
  const day = new Map(
    actions.map((action, at) => [
      action.id,
      { ...action, route: routings[at]?.route, cause: causes[at] || undefined },
    ]),
  );
  const met = new Map<string, Met>();
  function meet(id: string): Met | undefined {
    const { kind, requires, route, cause } = day.get(id) ?? {};
    if (met.has(id) || !kind || !route) return met.get(id);
    // An earlier period is spent in another cell, so nothing is known here of what ran in it.
    const isLost = (need: string) => own.has(need) && ['block', 'skip'].includes(meet(need)?.route ?? 'skip');
    const lost = requires?.find(isLost);
    const found: Met = lost ? { kind, route: 'skip', cause: `requires ${lost}` } : { kind, route, cause };
    met.set(id, found);
    return found;
  }
  for (const id of own) meet(id);
  return {
    met,
    categories: arm.mechanisms.rules?.categories ?? [],
    choosesRights: 'rights' in arm.mechanisms,
  };
}
