import { routeOf } from '../../permissions/route';
import type { Route, Routing } from '../../permissions/types';
import { policyOf } from '../../session/mechanisms';
import { FRESH, type PeriodState } from '../../session/state';
import type { Cell } from '../design/cells';
import { dayOf, type MetAction } from '../design/day';
import { designOf } from '../design/design';
import { crossed } from '../design/levels';
import { mechanismsIn } from '../mechanisms';
import type { Condition, Study } from '../schema';
import type { ArmView } from '../view/types';
import { armView } from '../view/views';

/** A condition's view with the actions in the order written. */
export const writtenArm = (study: Study, condition: Condition) => armView(study, condition);

/** Each action's route as the day begins. */
export function routesOf(arm: ArmView, setUp: Partial<PeriodState>): Routing[] {
  const policy = policyOf(arm, { ...FRESH, ...setUp });
  return arm.actions.map((action) => routeOf(action, policy));
}

/** A cell as if it lasted all day, with every route that each action can take in it. */
export interface Routed {
  study: Study;
  condition: Cell;
  id: string;
  arm: ArmView;
  actions: MetAction[];
  routes: Route[][];
}

const together = (setUps: ReadonlyArray<Partial<PeriodState>>): Partial<PeriodState> =>
  Object.assign({}, ...setUps, { own: Object.assign({}, ...setUps.map(({ own }) => own)) });

export function routedConditions(study: Study): Routed[] {
  return designOf(study).cells.map((condition) => {
    const { actions } = dayOf(study, { cells: [condition] });
    const arm = writtenArm(study, condition);
    const ways = mechanismsIn(condition).map(({ setUps, own }) => setUps?.(own, study, arm) ?? [{}]);
    const days = crossed(ways).map((setUps) => routesOf(arm, together(setUps)));
    const routes = actions.map((_, at) => days.flatMap((day) => day[at]?.route ?? []));
    return { study, condition, id: condition.id, arm, actions, routes };
  });
}
