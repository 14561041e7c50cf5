import { groupBy, sumOf } from '../collections';
import type { Summary } from '../stats/estimate';
import { cronbachAlpha, meanOf } from '../stats/summaries';
import { scalesOf } from '../study/asked';
import type { Study } from '../study/schema';
import type { Answer } from '../tables/shared-rows';
import { cellOf, type Layout } from './layout';
import type { Arm, Period, Person } from './people';
import { possibleValues, readerOf, type Variable, type Variables } from './variables';

export interface Reliability {
  /** Cronbach's. Null beside a reason. */
  alpha: number | null;
  reason: string | null;
  items: number;
  /** How many scores have every item: one for each person or, for a scale in a probe, each person and period. */
  n: number;
}

export interface ScaleResults extends Pick<Variable, 'label' | 'range' | 'measured'> {
  scale: string;
  credit: string | null;
  reliability: Reliability;
  conditions: Array<{ condition: string; mean: Summary; scores: number[] }>;
}

/** A scale, or a numeric question on none, that probes asked more than once. */
export interface RatingOverDay extends Pick<Variable, 'id' | 'label' | 'range'> {
  /** `occasion` counts the times that a person was asked, from 1. */
  points: Array<{ condition: string; occasion: number; mean: Summary }>;
}

const SCALE = 'scale_';

function reliabilityOf(people: readonly Person[], scale: string, isInProbe: boolean): Reliability {
  const items = new Map<string, number>();
  const scores: number[][] = [];
  for (const { answers, periods } of people) {
    for (const period of isInProbe ? periods.map(({ row }) => row.period) : [null]) {
      const [sums, counts]: [number[], number[]] = [[], []];
      for (const answer of answers) {
        if (answer.scale !== scale || answer.score === null || answer.period !== period) continue;
        const item = items.get(answer.question_id) ?? items.set(answer.question_id, items.size).size - 1;
        sums[item] = (sums[item] ?? 0) + answer.score;
        counts[item] = (counts[item] ?? 0) + 1;
      }
      scores.push(sums.map((sum, item) => sum / (counts[item] ?? 1)).filter(Number.isFinite));
    }
  }
  const complete = items.size > 0 ? scores.filter((own) => own.length === items.size) : [];
  return { ...cronbachAlpha(complete), items: items.size, n: complete.length };
}

export function scaleResults(
  people: readonly Person[],
  arms: readonly Arm[],
  study: Study | null,
  variables: Variables,
) {
  const declared = study ? scalesOf(study) : [];
  return [...variables.values()].flatMap(({ id, label, range, measured }): ScaleResults[] => {
    if (!id.startsWith(SCALE)) return [];
    const scale = id.slice(SCALE.length);
    const conditions = arms.map(({ condition, periods }) => {
      const scores = periods.map(readerOf(id)).filter((score) => score !== null);
      return { condition, mean: meanOf(scores, range ?? undefined), scores };
    });
    const known = declared.find((one) => one.id === scale);
    if (!known && conditions.every(({ mean }) => mean.n === 0)) return [];
    const reliability = reliabilityOf(people, scale, measured === 'period');
    return [{ scale, label, credit: known?.credit ?? null, range, measured, reliability, conditions }];
  });
}

/** The position of the last action that an answer is about. */
function momentOf({ action_id, act }: Answer, { decisions }: Period): number {
  const about = decisions.filter((one) =>
    action_id ? one.action_id === action_id : (act ?? one.act) === one.act,
  );
  return Math.max(...about.map(({ position }) => position));
}

export function ratingsOverDay(
  people: readonly Person[],
  layout: Layout,
  variables: Variables,
): RatingOverDay[] {
  const ratings: Array<{ id: string; condition: string; occasion: number; value: number }> = [];
  const idOf = ({ scale, question_id }: Answer) => (scale === null ? `answer_${question_id}` : SCALE + scale);
  for (const { answers, periods } of people) {
    const probed = answers.filter(({ page, value }) => page === 'probe' && typeof value === 'number');
    for (const [id, own] of probed.length > 0 ? groupBy(probed, idOf) : []) {
      const occasions = [
        ...groupBy(own, (one) => `${one.probe} ${one.period} ${one.act} ${one.action_id}`).values(),
      ]
        .flatMap((items) => {
          const period = periods.find(({ row }) => row.period === items[0].period);
          return period ? { items, period, moment: momentOf(items[0], period) } : [];
        })
        .sort((a, b) => a.moment - b.moment);
      occasions.forEach(({ items, period }, index) => {
        const value = sumOf(items, ({ score, value }) => score ?? Number(value)) / items.length;
        ratings.push({ id, condition: cellOf(layout, period.row), occasion: index + 1, value });
      });
    }
  }
  const byVariable = groupBy(ratings, ({ id }) => id);
  return [...variables.values()].flatMap((variable) => {
    const { id, label, range } = variable;
    const own = byVariable.get(id);
    if (!own?.some(({ occasion }) => occasion > 1)) return [];
    const byCell = groupBy(own, ({ condition }) => condition);
    const points = layout.cells.flatMap(({ id: condition }) =>
      [...groupBy(byCell.get(condition) ?? [], ({ occasion }) => occasion)]
        .sort(([a], [b]) => a - b)
        .map(([occasion, here]) => ({
          condition,
          occasion,
          mean: meanOf(
            here.map(({ value }) => value),
            possibleValues(variable),
          ),
        })),
    );
    return { id, label, range, points };
  });
}
