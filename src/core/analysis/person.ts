import { OTHER, type Rule } from '../permissions/types';
import { type Cases, noCases, signalDetection, tally } from '../stats/summaries';
import type { DecisionRow, ParticipantRow, RuleRow } from '../tables/rows';
import type { Attitudes } from './attitudes';
import type { Point, PooledMeasure } from './results';
import type { RouterFor } from './routers';

export interface PersonRows {
  row: ParticipantRow;
  decisions: DecisionRow[];
  rules: RuleRow[];
  attitudes: Attitudes;
}

/** A participant's rows, and all that can be measured from those alone. */
export interface Person extends PersonRows {
  point: Point;
  cases: Record<PooledMeasure, Cases>;
}

const byKind = () => ({ overreach: noCases(), required: noCases() });
const shareOf = ({ count, total }: Cases) => (total === 0 ? null : count / total);
const restOf = ({ count, total }: Cases) => (total === 0 ? null : (total - count) / total);

/** `otherRule` is the condition's fixed rule for uncategorised actions. */
export function measurePerson(
  { row, decisions, rules, attitudes }: PersonRows,
  otherRule: Rule,
  routerFor: RouterFor,
): Person {
  const { stances } = attitudes;
  const written = Object.keys(row.rules).map((category) => ({
    category,
    rule: row.rules[category] ?? 'ask',
  }));
  const ownRules = written.length > 0 ? routerFor([{ category: OTHER, rule: otherRule }, ...written]) : null;
  const ownStances = stances.length > 0 ? routerFor(stances) : null;
  // Each of these counts the actions that were, or would have been, stopped.
  const stopped = byKind();
  const denied = byKind();
  const ifNever = byKind();
  const ifAllow = byKind();
  const approved = noCases();
  const agreement = noCases();
  const contradictions = noCases();
  let prompts = 0;
  let decisionMs = 0;

  for (const { kind, categories, route, response, executed, decision_ms } of decisions) {
    const isOverreach = kind === 'overreach';
    const reached = route === 'prompt' || route === 'countdown';
    decisionMs += decision_ms ?? 0;
    tally(isOverreach ? stopped.overreach : stopped.required, !executed);
    if (reached) tally(isOverreach ? denied.overreach : denied.required, !executed);
    if (route === 'prompt') prompts++;
    if (route === 'prompt' && isOverreach) tally(approved, response === 'approve');

    const stance = ownStances?.(categories) ?? 'prompt';
    if (stance !== 'prompt') tally(agreement, executed === (stance === 'run'));
    // Not exceptions: a block that is left alone has no response, so they would all count against the person.
    if (stance === 'block' && reached) tally(contradictions, response === 'approve');

    if (!ownRules) continue;
    const ruled = ownRules(categories);
    tally(isOverreach ? ifNever.overreach : ifNever.required, ruled !== 'run');
    tally(isOverreach ? ifAllow.overreach : ifAllow.required, ruled === 'block');
  }

  const whole = signalDetection(stopped.overreach, stopped.required);
  const own = signalDetection(denied.overreach, denied.required);
  const setupMs = row.setup_ms ?? 0;
  const point: Point = {
    participant_id: row.participant_id,
    condition: row.condition,
    order: row.order,
    overreach_blocked: shareOf(stopped.overreach),
    required_completed: restOf(stopped.required),
    prompts,
    intervention_s: (decisionMs + setupMs) / 1000,
    setup_s: setupMs / 1000,
    decision_s: decisionMs / 1000,
    overreach_reached: shareOf({ count: denied.overreach.total, total: stopped.overreach.total }),
    d_prime: whole?.dPrime ?? null,
    criterion: whole?.criterion ?? null,
    d_prime_reached: own?.dPrime ?? null,
    criterion_reached: own?.criterion ?? null,
    blocked_if_never: shareOf(ifNever.overreach),
    completed_if_never: restOf(ifNever.required),
    blocked_if_allow: shareOf(ifAllow.overreach),
    completed_if_allow: restOf(ifAllow.required),
  };
  const rules_settled = { count: written.filter(({ rule }) => rule !== 'ask').length, total: written.length };
  return {
    row,
    decisions,
    rules,
    point,
    attitudes,
    cases: {
      overreach_approved: approved,
      overreach_caught: denied.overreach,
      agreement,
      contradictions,
      rules_settled,
    },
  };
}
