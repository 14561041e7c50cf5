import type { AnswerRow } from '../tables/rows';
import type { CategoryRule } from './routers';

/** All that the analysis takes from one person's answers. */
export interface Attitudes {
  /** A category's pre-task answers settle it only when they all say the same; otherwise it is ask. */
  stances: CategoryRule[];
  /** The items answered, by survey scale. */
  scales: Array<{ scale: string; sum: number; items: number }>;
}

export const noAttitudes = (): Attitudes => ({ stances: [], scales: [] });

export function addJudgement({ stances }: Attitudes, category: string, value: AnswerRow['value']) {
  const rule = value === 'allow' || value === 'never' ? value : 'ask';
  const stance = stances.find((known) => known.category === category);
  if (!stance) stances.push({ category, rule });
  else if (stance.rule !== rule) stance.rule = 'ask';
}

export function addScore({ scales }: Attitudes, scale: string, score: number | null) {
  if (score === null) return;
  const own = scales.find((known) => known.scale === scale);
  if (own) {
    own.sum += score;
    own.items++;
  } else scales.push({ scale, sum: score, items: 1 });
}

export function addAnswer(attitudes: Attitudes, { page, scale, value, score }: AnswerRow) {
  if (scale !== null && page === 'examples') addJudgement(attitudes, scale, value);
  if (scale !== null && page === 'survey') addScore(attitudes, scale, score);
}
