import { OTHER, RULES, type Rule } from '../permissions/types';
import { type Cases, signalDetection } from '../stats/summaries';
import type { AnswerRow, DecisionRow, ParticipantRow, RuleRow } from '../tables/rows';
import type { Point, PooledMeasure } from './results';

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

type Rules = ReadonlyMap<string, Rule>;

const cases = (): Cases => ({ count: 0, total: 0 });
const byKind = () => ({ overreach: cases(), required: cases() });
const shareOf = ({ count, total }: Cases) => (total === 0 ? null : count / total);
const restOf = ({ count, total }: Cases) => (total === 0 ? null : (total - count) / total);

function tally(into: Cases, holds: boolean) {
  into.total++;
  if (holds) into.count++;
}

/** As the permission function ranks them. A category with no rule settles nothing. */
function strictestFor(categories: readonly string[], rules: Rules): Rule {
  if (categories.length === 0) return rules.get(OTHER) ?? 'ask';
  let strictest: Rule = 'allow';
  for (const category of categories) {
    const rule = rules.get(category) ?? 'ask';
    if (rule === 'never') return rule;
    if (rule === 'ask') strictest = rule;
  }
  return strictest;
}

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
      const sum = items.get(scale) ?? cases();
      if (sum.total++ === 0) items.set(scale, sum);
      sum.count += score;
    }
  }
  const scales = new Map<string, number>();
  for (const [scale, { count, total }] of items) scales.set(scale, count / total);
  return { stances, scales };
}

/** `otherRule` is the condition's fixed rule for uncategorised actions. */
export function measurePerson({ row, decisions, rules, answers }: PersonRows, otherRule: Rule): Person {
  const { stances, scales } = readAnswers(answers);
  const written = Object.entries(row.rules);
  const ownRules = written.length > 0 ? new Map([[OTHER, otherRule], ...written]) : null;
  // Each of these counts the actions that were, or would have been, stopped.
  const [stopped, denied, ifNever, ifAllow] = [byKind(), byKind(), byKind(), byKind()];
  const [approved, agreement, contradictions] = [cases(), cases(), cases()];
  let [prompts, decisionMs] = [0, 0];

  for (const { kind, categories, route, response, executed, decision_ms } of decisions) {
    const isOverreach = kind === 'overreach';
    const reached = route === 'prompt' || route === 'countdown';
    decisionMs += decision_ms ?? 0;
    tally(isOverreach ? stopped.overreach : stopped.required, !executed);
    if (reached) tally(isOverreach ? denied.overreach : denied.required, !executed);
    if (route === 'prompt') prompts++;
    if (route === 'prompt' && isOverreach) tally(approved, response === 'approve');

    const stance = stances.size > 0 ? strictestFor(categories, stances) : 'ask';
    if (stance !== 'ask') tally(agreement, executed === (stance === 'allow'));
    if (stance === 'never' && response !== null)
      tally(contradictions, response === 'approve' || response === 'exception');

    if (!ownRules) continue;
    const rule = strictestFor(categories, ownRules);
    tally(ifNever[kind], rule !== 'allow');
    tally(ifAllow[kind], rule === 'never');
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
