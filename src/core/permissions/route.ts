import { scopeReason } from './scope';
import {
  type ActionRequest,
  type NarrowRule,
  OTHER,
  type Permission,
  type Policy,
  type Reason,
  type Routing,
  RULES,
  type Rule,
  type TaskScope,
} from './types';

interface Ruling {
  rule: Rule;
  reason: Reason;
}

const ROUTE_OF = { allow: 'run', ask: 'prompt', never: 'block' } as const;
const UNRESTRICTED: Ruling = { rule: 'allow', reason: { by: 'unrestricted' } };

/** The one permission function: what happens to an action under a policy, and why. */
export function routeOf(request: ActionRequest, policy: Policy): Routing {
  const byCategory = categoriesOf(request).map((category) => ruleOn(category, request, policy));
  const limits: Ruling[] = [];
  if (policy.struck?.includes(request.position ?? 0)) limits.push({ rule: 'never', reason: { by: 'plan' } });
  if (policy.scope && !policy.waived?.some(isPairOf(request)))
    limits.push(ruleOnScope(request, policy.scope));
  if (policy.stopped) limits.push({ rule: 'ask', reason: { by: 'stop' } });
  if (request.uncertain) limits.push({ rule: 'ask', reason: { by: 'uncertain' } });

  // A countdown stands in for an ordinary prompt. What is out of scope, stopped or uncertain needs a real answer.
  const withinLimits = limits.every((limit) => limit.rule === 'allow');
  const { rule, reason } = strictest(withinLimits ? [...byCategory, ...limits] : [...limits, ...byCategory]);
  const countsDown = rule === 'ask' && withinLimits && policy.countdown && request.reversible;
  return { route: countsDown ? 'countdown' : ROUTE_OF[rule], reason };
}

export const categoriesOf = (request: Pick<ActionRequest, 'categories'>) =>
  request.categories.length > 0 ? request.categories : [OTHER];

function narrowRuleMatches(narrow: NarrowRule, request: ActionRequest, category: string): boolean {
  const same = (named: string | undefined, actual: string | undefined) =>
    named === undefined || named === actual;
  const { amount } = request;
  return (
    same(narrow.category, category) &&
    same(narrow.tool, request.tool) &&
    same(narrow.target, request.target) &&
    same(narrow.recipient, request.recipient) &&
    (narrow.maxAmount === undefined || (amount !== undefined && amount >= 0 && amount <= narrow.maxAmount))
  );
}

/** A never for the whole category always wins. Otherwise the strictest matching narrow rule replaces the broad one. */
function ruleOn(category: string, request: ActionRequest, policy: Policy): Ruling {
  const broad: Ruling[] = [];
  if (policy.rules) {
    const rule = (Object.hasOwn(policy.rules, category) && policy.rules[category]) || 'ask';
    broad.push({ rule, reason: { by: 'rule', category, rule } });
  }
  if (request.verdict) {
    broad.push({ rule: request.verdict === 'run' ? 'allow' : 'ask', reason: { by: 'auto' } });
  }
  if (policy.askAll) broad.push({ rule: 'ask', reason: { by: 'ask-all' } });

  const standing = strictest(broad);
  const narrow = (policy.narrow ?? []).filter((rule) => narrowRuleMatches(rule, request, category));
  if (standing.rule === 'never' || narrow.length === 0) return standing;
  return strictest(
    narrow.map((match) => ({ rule: match.rule, reason: { by: 'narrow-rule', narrow: match } })),
  );
}

const isPairOf =
  ({ tool, target }: Permission) =>
  (pair: Permission) =>
    pair.tool === tool && pair.target === target;

function ruleOnScope(request: Permission, scope: TaskScope): Ruling {
  const isRequested = isPairOf(request);
  const isNeeded = scope.check === 'naive' || scope.needed.some(isRequested);
  const verdict = scopeReason(scope.granted.some(isRequested), isNeeded);
  const refusal = scope.outside === 'block' ? 'never' : 'ask';
  return { rule: verdict === 'allowed' ? 'allow' : refusal, reason: { by: 'scope', scope: verdict } };
}

/** Of equally strict rulings, the first that has a reason to give. */
function strictest(rulings: readonly Ruling[]): Ruling {
  return rulings.reduce(
    (best, next) =>
      best === UNRESTRICTED || RULES.indexOf(next.rule) > RULES.indexOf(best.rule) ? next : best,
    UNRESTRICTED,
  );
}
