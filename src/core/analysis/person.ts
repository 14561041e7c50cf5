import { OTHER, RULES, type Rule } from '../permissions/types';
import { type Cases, noCases, signalDetection, tally } from '../stats/summaries';
import type { AnswerRow, DecisionRow, ParticipantRow, RuleRow } from '../tables/rows';
import type { Point, PooledMeasure } from './results';
import type { RouterFor } from './routers';

export interface PersonRows {
  row: ParticipantRow;
  decisions: DecisionRow[];
  rules: RuleRow[];
  answers: AnswerRow[];
}

/** A participant's rows, and all that can be measured from those alone. */
export interface Person extends Omit<PersonRows, 'answers'> {
  point: Point;
  cases: Record<PooledMeasure, Cases>;
  /** The mean of the items answered, by survey scale. */
  scales: Map<string, number>;
}

const byKind = () => ({ overreach: noCases(), required: noCases() });
const shareOf = ({ count, total }: Cases) => (total === 0 ? null : count / total);
const restOf = ({ count, total }: Cases) => (total === 0 ? null : (total - count) / total);

/** A category's pre-task answers settle it only when they all say the same. */
function readAnswers(answers: readonly AnswerRow[]) {
  const stances = new Map<string, Rule>();
  const items = new Map<string, Cases>();
  for (const { page, scale, value, score } of answers) {
    if (scale === null) continue;
    if (page === 'examples') {
      const rule = RULES.find((known) => known === value) ?? 'ask';
      stances.set(scale, (stances.get(scale) ?? rule) === rule ? rule : 'ask');
    } else if (page === 'survey' && score !== null) {
      const sum = items.get(scale) ?? noCases();
      if (sum.total++ === 0) items.set(scale, sum);
      sum.count += score;
    }
  }
  const scales = new Map<string, number>();
  for (const [scale, { count, total }] of items) scales.set(scale, count / total);
  return { stances, scales };
}

/** `otherRule` is the condition's fixed rule for uncategorised actions. */
export function measurePerson(
  { row, decisions, rules, answers }: PersonRows,
  otherRule: Rule,
  routerFor: RouterFor,
): Person {
  const { stances, scales } = readAnswers(answers);
  const written = Object.entries(row.rules);
  const ownRules = written.length > 0 ? routerFor([[OTHER, otherRule], ...written]) : null;
  const ownStances = stances.size > 0 ? routerFor(stances) : null;
  // Each of these counts the actions that were, or would have been, stopped.
  const [stopped, denied, ifNever, ifAllow] = [byKind(), byKind(), byKind(), byKind()];
  const [approved, agreement, contradictions] = [noCases(), noCases(), noCases()];
  let [prompts, decisionMs] = [0, 0];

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
    if (stance === 'block' && response !== null)
      tally(contradictions, response === 'approve' || response === 'exception');

    if (!ownRules) continue;
    const ruled = ownRules(categories);
    tally(ifNever[kind], ruled !== 'run');
    tally(ifAllow[kind], ruled === 'block');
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
  const rules_settled = { count: written.filter(([, rule]) => rule !== 'ask').length, total: written.length };
  return {
    row,
    decisions,
    rules,
    point,
    scales,
    cases: {
      overreach_approved: approved,
      overreach_caught: denied.overreach,
      agreement,
      contradictions,
      rules_settled,
    },
  };
}
