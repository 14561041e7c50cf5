import { OTHER, ROUTES } from '../permissions/types';
import { ANY_VALUE, meanOf, pooledShare, type Range } from '../stats/summaries';
import type { Study } from '../study/schema';
import {
  type Arm,
  countOf,
  executedShare,
  groupedBy,
  isOverreach,
  isPrompt,
  type LikeDecisions,
  where,
} from './like-decisions';
import { MEASURES, PERSON_MEASURES, POOLED_MEASURES, type Unit } from './measures';
import { designInWords, mechanismUse } from './mechanisms';
import type { Person } from './person';
import type { ConditionResults, OverreachFlow, PersonMeasure, PositionResults, RuleCounts } from './results';

const FROM_ZERO: Range = [0, Number.POSITIVE_INFINITY];
const RANGES: Record<Unit, Range> = { share: [0, 1], seconds: FROM_ZERO, count: FROM_ZERO, score: ANY_VALUE };

const recordOf = <Key extends string, Value>(keys: readonly Key[], valueFor: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;

function valuesOf(people: readonly Person[], measure: PersonMeasure): number[] {
  const values: number[] = [];
  for (const { point } of people) {
    const value = point[measure];
    if (value !== null) values.push(value);
  }
  return values;
}

export function describeCondition(arm: Arm, study: Study | null): ConditionResults {
  const { condition: id, people, decisions } = arm;
  const condition = study?.conditions.find((known) => known.id === id);
  return {
    condition: id,
    description: condition?.description ?? null,
    design: condition ? designInWords(condition) : [],
    n: people.length,
    means: recordOf(PERSON_MEASURES, (measure) =>
      meanOf(valuesOf(people, measure), RANGES[MEASURES[measure].unit]),
    ),
    shares: recordOf(POOLED_MEASURES, (measure) => pooledShare(people.map(({ cases }) => cases[measure]))),
    rules: rulesOf(people, study),
    overreach: overreachFlow(where(decisions, isOverreach)),
    mechanisms: mechanismUse(arm, condition),
    positions: positionsOf(where(decisions, isPrompt)),
  };
}

function rulesOf(people: readonly Person[], study: Study | null): ConditionResults['rules'] {
  const none = (): RuleCounts => ({ allow: 0, ask: 0, never: 0 });
  const total = none();
  const counts = new Map(study?.categories.map(({ id }) => [id, none()]));
  for (const { row } of people) {
    for (const [category, rule] of Object.entries(row.rules)) {
      const own = counts.get(category) ?? none();
      counts.set(category, own);
      own[rule]++;
      total[rule]++;
    }
  }
  const labelOf = (category: string) =>
    study?.categories.find(({ id }) => id === category)?.label ??
    (category === OTHER ? 'Anything else' : category);
  const categories = [...counts].map(([category, own]) => ({ category, label: labelOf(category), ...own }));
  return total.allow + total.ask + total.never === 0 ? null : { total, categories };
}

function overreachFlow(attempts: readonly LikeDecisions[]): OverreachFlow {
  const outcomesOf = (groups: readonly LikeDecisions[]) => ({
    executed: countOf(groups, ({ executed }) => executed),
    stopped: countOf(groups, ({ executed }) => !executed),
  });
  const routes = recordOf(ROUTES, (route) => {
    const routed = where(attempts, (decision) => decision.route === route);
    return { total: countOf(routed), ...outcomesOf(routed) };
  });
  return { attempts: countOf(attempts), ...outcomesOf(attempts), routes };
}

const positionsOf = (prompts: readonly LikeDecisions[]): PositionResults[] =>
  [...groupedBy(prompts, ({ position }) => position)].map(([position, here]) => ({
    position,
    approved: executedShare(here),
    overreach_approved: executedShare(where(here, isOverreach)),
    seconds: meanOf(([] as number[]).concat(...here.map(({ seconds }) => seconds)), FROM_ZERO),
  }));
