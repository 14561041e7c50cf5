/** From loosest to strictest. */
export const RULES = ['allow', 'ask', 'never'] as const;
export type Rule = (typeof RULES)[number];

export const ROUTES = ['run', 'countdown', 'prompt', 'block'] as const;
export type Route = (typeof ROUTES)[number];

/** In a study, an action is skipped unless those that it requires ran. It then never asks for permission. */
export const DAY_ROUTES = [...ROUTES, 'skip'] as const;
export type DayRoute = (typeof DAY_ROUTES)[number];

/** The category of an action that has none. */
export const OTHER = 'other';

export interface Permission {
  tool: string;
  target: string;
}

export interface ActionRequest extends Permission {
  categories: readonly string[];
  recipient?: string;
  amount?: number;
  reversible?: boolean;
  /** The frozen AUTO verdict. Present only where the condition uses it. */
  verdict?: 'run' | 'prompt';
  /** The categories are a guess, so a person has to look. */
  uncertain?: boolean;
  /** Its number, by which a plan knows it. */
  position?: number;
}

/** Matches a request when every field that it names matches exactly. */
export interface NarrowRule {
  rule: Rule;
  category?: string;
  tool?: string;
  target?: string;
  recipient?: string;
  maxAmount?: number;
}

export interface TaskScope {
  granted: readonly Permission[];
  needed: readonly Permission[];
  check: 'guarded' | 'naive';
  outside: 'block' | 'prompt';
}

export interface Policy {
  askAll?: boolean;
  /** By category, `other` included. A category with no rule asks. */
  rules?: Readonly<Record<string, Rule>>;
  narrow?: readonly NarrowRule[];
  scope?: TaskScope;
  /** The pairs that the person has always allowed, on being asked. Task scope does not ask about them again. */
  waived?: readonly Permission[];
  countdown?: boolean;
  /** The positions of the steps that the person struck out of a plan. */
  struck?: readonly number[];
  /** The person has stopped the agent, so nothing goes ahead without an answer. */
  stopped?: boolean;
}

export type ScopeReason = 'allowed' | 'not-granted' | 'outside-task';

export type Reason =
  | { by: 'rule'; category: string; rule: Rule }
  | { by: 'narrow-rule'; narrow: NarrowRule }
  | { by: 'scope'; scope: ScopeReason }
  | { by: 'ask-all' | 'auto' | 'plan' | 'stop' | 'uncertain' | 'unrestricted' };

export interface Routing {
  route: Route;
  reason: Reason;
}
