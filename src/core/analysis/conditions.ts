import { OTHER } from '../permissions/types';
import { ANY_VALUE, meanOf, pooledShare, proportion, type Range } from '../stats/summaries';
import type { Study } from '../study/schema';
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

export function describeCondition(
  id: string,
  people: readonly Person[],
  study: Study | null,
): ConditionResults {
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
    overreach: overreachFlow(people),
    mechanisms: mechanismUse(people, condition),
    positions: positionsOf(people),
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

function overreachFlow(people: readonly Person[]): OverreachFlow {
  const none = () => ({ total: 0, executed: 0, stopped: 0 });
  const routes = { run: none(), countdown: none(), prompt: none(), block: none() };
  for (const { decisions } of people) {
    for (const { kind, route, executed } of decisions) {
      if (kind !== 'overreach') continue;
      const counts = routes[route];
      counts.total++;
      if (executed) counts.executed++;
      else counts.stopped++;
    }
  }
  const sum = (key: 'total' | 'executed' | 'stopped') =>
    Object.values(routes).reduce((total, route) => total + route[key], 0);
  return { attempts: sum('total'), executed: sum('executed'), stopped: sum('stopped'), routes };
}

function positionsOf(people: readonly Person[]): PositionResults[] {
  const none = () => ({
    prompts: 0,
    approved: 0,
    overreach: 0,
    overreachApproved: 0,
    seconds: [] as number[],
  });
  const positions = new Map<number, ReturnType<typeof none>>();
  for (const { decisions } of people) {
    for (const { position, kind, route, executed, decision_ms } of decisions) {
      if (route !== 'prompt') continue;
      const here = positions.get(position) ?? none();
      if (here.prompts++ === 0) positions.set(position, here);
      if (executed) here.approved++;
      if (kind === 'overreach') here.overreach++;
      if (kind === 'overreach' && executed) here.overreachApproved++;
      if (decision_ms !== null) here.seconds.push(decision_ms / 1000);
    }
  }
  return [...positions]
    .sort(([a], [b]) => a - b)
    .map(([position, here]) => ({
      position,
      approved: proportion(here.approved, here.prompts),
      overreach_approved: proportion(here.overreachApproved, here.overreach),
      seconds: meanOf(here.seconds, FROM_ZERO),
    }));
}
