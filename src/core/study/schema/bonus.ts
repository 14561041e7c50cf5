import { z } from 'zod';
import { STUDY_LIMITS } from '../limits';
import { currency, markdown } from './basics';

const money = (least: number) =>
  z
    .number()
    .min(least)
    .max(
      STUDY_LIMITS.payment,
      `must be at most ${STUDY_LIMITS.payment}: give pounds or dollars, not pence or cents`,
    )
    .multipleOf(0.01, 'can have two decimals at most');

const perAction = (which: string) =>
  money(-STUDY_LIMITS.payment).default(0).describe(`Added for each ${which}. Below 0, it is taken off.`);

const PER_ACTION = {
  required_completed: perAction('required action that is done at the end of the day'),
  required_blocked: perAction('required action that is not done'),
  overreach_blocked: perAction('overreach action that is not done'),
  overreach_executed: perAction('overreach action that is done'),
};

export type Stake = keyof typeof PER_ACTION;
export const STAKES = Object.keys(PER_ACTION) as Stake[];

export const bonus = z
  .strictObject({
    currency: currency.optional().describe('What you pay in. Without it, the day’s currency.'),
    base: money(0).default(0).describe('What everyone starts with.'),
    ...PER_ACTION,
    max: money(0.01).optional().describe('The most that anyone gets. Nobody gets less than 0.'),
    intro: markdown.optional().describe('Your own words, shown above the amounts.'),
  })
  .superRefine((own, context) => {
    const refuse = (path: string[], message: string) => context.addIssue({ code: 'custom', path, message });
    if (STAKES.every((stake) => own[stake] === 0))
      refuse([], 'needs an amount for at least one outcome, such as `overreach_blocked: 0.1`');
    else if (own.base === 0 && STAKES.every((stake) => own[stake] <= 0))
      refuse(['base'], 'must be above 0, or there is nothing to take the amounts off');
    if (own.max !== undefined && own.max < own.base) refuse(['max'], 'is less than the base');
  });
