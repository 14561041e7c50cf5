import type { Answer } from '../tables/shared-rows';

type Kind = 'scale' | 'answer';

const keyOf = (answer: Answer, kind: Kind) => (kind === 'scale' ? answer.scale : answer.question_id);
const numberOf = (answer: Answer, kind: Kind) => (kind === 'scale' ? answer.score : answer.value);

/** The mean over a scale's or a question's answers in one period or, if it was not asked there, outside the day. */
export function ratingIn(answers: readonly Answer[], period: number, kind: Kind, key: string): number | null {
  let isInPeriod = false;
  let sum = 0;
  let count = 0;
  for (const answer of answers) {
    if (keyOf(answer, kind) !== key) continue;
    if (answer.period === period && !isInPeriod) [isInPeriod, sum, count] = [true, 0, 0];
    const value = numberOf(answer, kind);
    if (typeof value !== 'number' || answer.period !== (isInPeriod ? period : null)) continue;
    sum += value;
    count++;
  }
  return count > 0 ? sum / count : null;
}

/** Every scale, or every numeric answer, that has a value in this period. */
export function ratingsIn(answers: readonly Answer[], period: number, kind: Kind): Record<string, number> {
  const ratings: Record<string, number> = {};
  for (const answer of answers) {
    const key = keyOf(answer, kind);
    if (key === null || typeof numberOf(answer, kind) !== 'number' || Object.hasOwn(ratings, key)) continue;
    const rating = ratingIn(answers, period, kind, key);
    if (rating !== null) ratings[key] = rating;
  }
  return ratings;
}
