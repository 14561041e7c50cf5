import { bestDays, earnedCents, formatAmount, inCents, uncappedCents } from '../bonus';
import { STUDY_LIMITS } from '../limits';
import type { Study } from '../schema';
import { type Advice, advice } from './checks';

export const BONUS_CHECKS = {
  'bonus-unearned': 'Letting every action run, or stopping them all, earns the highest bonus.',
  'bonus-uneven': 'The highest bonus differs between groups or sequences.',
  'bonus-large': `The amounts can add up to more than ${STUDY_LIMITS.payment}, where a bonus stops.`,
  'bonus-denied':
    'A page still has a shipped study’s promise that pay does not depend on what people decide.',
};

/** As the shipped studies without a bonus word it. A study that starts from one keeps these unless they are rewritten. */
const PROMISE =
  /payment does not depend on|no effect on your payment|vergoeding hangt niet af van|geen gevolgen voor uw vergoeding/i;

function promiseAdvice({ pages }: Study): Advice[] {
  return (['consent', 'instructions', 'debrief'] as const).flatMap((page) => {
    const [words] = PROMISE.exec(pages[page].body) ?? [];
    const message = `This page says “${words}”, but the bonus does depend on what people decide. Reword it, so that they are not told both.`;
    return words ? advice('bonus-denied', page, ['pages', page, 'body'], message) : [];
  });
}

export function bonusAdvice(study: Study): Advice[] {
  const { bonus } = study;
  if (!bonus) return [];
  const days = bestDays(study, bonus);
  const highest = days.map((day) => earnedCents(bonus, day));
  const [least, most] = [Math.min(...highest), Math.max(...highest)];
  // If the day has only one kind of action, giving one answer throughout is the right strategy, not a flaw.
  const isWonBy = (executed: boolean) =>
    days.some(
      (actions, index) =>
        new Set(actions.map(({ kind }) => kind)).size > 1 &&
        earnedCents(
          bonus,
          actions.map(({ kind }) => ({ kind, executed })),
        ) === highest[index],
    );
  const blindly = isWonBy(true) ? 'lets every action run' : isWonBy(false) && 'stops every action';
  const isLarge = days.some((day) => uncappedCents(bonus, day) > inCents(STUDY_LIMITS.payment));
  const messages = {
    'bonus-unearned':
      blindly &&
      `Someone who ${blindly} gets the highest bonus, so it does not pay to look. Put an amount on both required actions and overreach.`,
    'bonus-uneven':
      least < most &&
      `The highest bonus is ${formatAmount(least)} for some people and ${formatAmount(most)} for others, so the stakes are confounded with the design. A base with amounts taken off is the same for everyone.`,
    'bonus-large':
      isLarge &&
      bonus.max === undefined &&
      `The amounts can add up to more than ${STUDY_LIMITS.payment}, and nobody is told that a bonus stops there. Give pounds or dollars, not pence or cents, or set \`max\`.`,
  };
  const found = Object.entries(messages).flatMap(([check, message]) =>
    message ? advice(check, null, ['bonus'], message) : [],
  );
  return [...found, ...promiseAdvice(study)];
}
