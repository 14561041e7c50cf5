import { oncePer } from '../../collections';
import type { Policy, TaskScope } from '../../permissions/types';
import type { ArmView } from '../../study/view/types';
import { FRESH, type PeriodState } from '../state';
import { type Checkpoints, checkpoints } from './checkpoints';
import { type Countdown, countdown } from './countdown';
import { type Delay, delay } from './delay';
import { type Details, details } from './details';
import { type Exceptions, exceptions } from './exceptions';
import type { Hooks, Mechanism } from './mechanism';
import { type Narrower, narrower } from './narrower';
import { type Plan, plan } from './plan';
import { type Remember, remember } from './remember';
import { type Rights, rights } from './rights';
import { type Rules, rules } from './rules';
import { type Stop, stop } from './stop';

/** Each mechanism's `view`, and any `event`, `screen`, `state` and `step` before the day that it adds. */
export interface Parts {
  askAll: { view: true };
  rules: Rules;
  narrower: Narrower;
  exceptions: Exceptions;
  countdown: Countdown;
  scope: { view: TaskScope & { quiet?: true } };
  rights: Rights;
  plan: Plan;
  checkpoints: Checkpoints;
  stop: Stop;
  delay: Delay;
  details: Details;
  remember: Remember;
}

export type Name = keyof Parts;
export type Part<Kind extends string, Of extends Name = Name> = Extract<
  Parts[Of],
  Record<Kind, unknown>
>[Kind];
export type Mechanisms = { [Of in Name]?: Parts[Of]['view'] };

/** Each is shown the screen that those before it chose, so a plan or a checkpoint comes before an announcement. */
const MECHANISMS: { [Of in Name]: Mechanism<Parts[Of]['view']> } = {
  askAll: (askAll) => ({ policy: () => ({ askAll }) }),
  rules,
  // Before `narrower`, which then offers no rule that was just made.
  remember,
  narrower,
  exceptions,
  countdown,
  scope: (scope) => ({ policy: () => ({ scope }) }),
  rights,
  plan,
  checkpoints,
  stop,
  delay,
  details,
};

/** The mechanisms that an arm uses. */
export const hooksOf: (arm: ArmView) => Hooks[] = oncePer((arm) =>
  Object.entries(MECHANISMS).flatMap(([name, mechanism]): Hooks[] => {
    const own = arm.mechanisms[name as Name];
    return own ? [mechanism(own as never, arm, (state) => policyOf(arm, state))] : [];
  }),
);

/** The state that a new period starts from, with nothing left of the period before. */
export const afresh = (arm: ArmView): PeriodState =>
  Object.assign({}, FRESH, ...hooksOf(arm).map(({ start }) => start));

/** An arm's mechanisms and what the person has settled, as the permission function takes them. */
export function policyOf(arm: ArmView, state: PeriodState): Policy {
  const policy = { narrow: state.narrow };
  for (const hooks of hooksOf(arm)) Object.assign(policy, hooks.policy?.(state));
  return policy;
}
