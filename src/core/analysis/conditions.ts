import { countOf, gathered, groupBy, recordOf, valuesIn } from '../collections';
import { DAY_ROUTES, OTHER } from '../permissions/types';
import { meanOf, pooledShare, ratioOfMeans } from '../stats/summaries';
import type { ContrastPair } from '../study/default-contrasts';
import { designOf } from '../study/design/design';
import { designInWords } from '../study/mechanisms';
import type { Study } from '../study/schema';
import type { Decision } from '../tables/shared-rows';
import { approvedShare, isOverreach, isPrompt, wasExecuted, wasStopped, wasUndone } from './decisions';
import { cellOf, type Layout } from './layout';
import { MEASURES, type MeasureId, PERSON_MEASURES, POOLED_MEASURES } from './measures';
import { REPORTED } from './mechanisms';
import { type Arm, type Period, type Person, periodsOf } from './people';
import { casesOfFate, FATES, type Fate } from './recall';
import type { ConditionResults, OverreachFlow, PositionResults, PromptRatio, RuleCounts } from './results';
import { ratioSentence } from './sentences';
import { possibleValues } from './variables';

export function armsOf(people: readonly Person[], layout: Layout): Arm[] {
  const byCell = groupBy(periodsOf(people), ({ row }) => cellOf(layout, row));
  return layout.cells.map(({ id, levels }) => {
    const periods = byCell.get(id) ?? [];
    return { condition: id, levels, periods, decisions: gathered(periods, ({ decisions }) => decisions) };
  });
}

const valuesOf = (periods: readonly Period[], measure: MeasureId) =>
  valuesIn(periods, ({ point }) => point[measure]);

export function promptRatios(arms: readonly Arm[], pairs: readonly ContrastPair[]): PromptRatio[] {
  const promptsIn = (id: string) =>
    valuesOf(arms.find((arm) => arm.condition === id)?.periods ?? [], 'prompts');
  return pairs.map(({ condition, baseline }) => {
    const ratio = ratioOfMeans(promptsIn(condition), promptsIn(baseline));
    return { condition, baseline, ...ratio, sentence: ratioSentence({ condition, baseline }, ratio) };
  });
}

export function describeCondition(arm: Arm, study: Study | null): ConditionResults {
  const { condition: id, levels, periods, decisions } = arm;
  const condition = study ? designOf(study).cells.find((known) => known.id === id) : undefined;
  return {
    condition: id,
    levels,
    description: condition?.description ?? null,
    design: condition ? designInWords(condition) : [],
    n: periods.length,
    means: recordOf(PERSON_MEASURES, (measure) =>
      meanOf(valuesOf(periods, measure), possibleValues(MEASURES[measure])),
    ),
    shares: recordOf(POOLED_MEASURES, (measure) =>
      pooledShare(valuesIn(periods, ({ cases }) => cases[measure])),
    ),
    rules: rulesOf(periods, study),
    overreach: overreachFlow(decisions.filter(isOverreach)),
    recall: recallIn(periods),
    mechanisms: Object.fromEntries(REPORTED.map(({ id, count }) => [id, count(arm, condition)])),
    positions: positionsOf(decisions.filter(isPrompt)),
  };
}

function rulesOf(periods: readonly Period[], study: Study | null): ConditionResults['rules'] {
  const none = (): RuleCounts => ({ allow: 0, ask: 0, never: 0 });
  const total = none();
  const counts = new Map(study?.categories.map(({ id }) => [id, none()]));
  for (const { row } of periods) {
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

function recallIn(periods: readonly Period[]): ConditionResults['recall'] {
  const recalled = periods.map(({ fates }) => fates).filter((fates) => fates.length > 0);
  if (recalled.length === 0) return null;
  return recordOf(Object.keys(FATES) as Fate[], (fate) =>
    pooledShare(recalled.map((fates) => casesOfFate(fates, fate))),
  );
}

function overreachFlow(attempts: readonly Decision[]): OverreachFlow {
  const outcomesOf = (decisions: readonly Decision[]) => ({
    executed: countOf(decisions, wasExecuted),
    stopped: countOf(decisions, wasStopped),
    undone: countOf(decisions, wasUndone),
  });
  const byRoute = groupBy(attempts, ({ route }) => route);
  const routes = recordOf(DAY_ROUTES, (route) => {
    const routed = byRoute.get(route) ?? [];
    return { total: routed.length, ...outcomesOf(routed) };
  });
  return { attempts: attempts.length, ...outcomesOf(attempts), routes };
}

const positionsOf = (prompts: readonly Decision[]): PositionResults[] =>
  [...groupBy(prompts, ({ position }) => position)]
    .sort(([a], [b]) => a - b)
    .map(([position, here]) => ({
      position,
      approved: approvedShare(here),
      overreach_approved: approvedShare(here.filter(isOverreach)),
      seconds: meanOf(
        valuesIn(here, ({ decision_ms }) => decision_ms && decision_ms / 1000),
        possibleValues(MEASURES.prompt_s),
      ),
    }));
