import { sumOf } from '../../../core/collections';
import { formatAmount } from '../../../core/study/bonus';
import { STUDY_LIMITS } from '../../../core/study/limits';
import type { Person } from './reconcile';

/** "1.50" or "1,5" as 150. Empty is 0, and null is no amount that can be paid. */
export function centsOf(text: string): number | null {
  const match = /^(\d*)(?:[.,](\d{1,2}))?$/.exec(text.trim());
  if (!match) return null;
  const cents = Number(match[1]) * 100 + Number((match[2] ?? '').padEnd(2, '0'));
  return cents <= STUDY_LIMITS.payment * 100 ? cents : null;
}

export interface Amounts {
  /** For everyone who finished, on top of the reward. */
  bonusCents: number;
  /** The study's reward, for those who are owed it. With 0 they are left out, and stay unpaid. */
  rewardCents: number;
}

/** Someone who finished twice, under two spellings of their ID, gets the bonus of the first time that has one. */
function earnedBy({ sessions }: Person) {
  const all = sessions.flatMap(({ earned }) => earned ?? []);
  return all.find(({ cents }) => cents !== null) ?? all[0];
}

/** What to paste into Prolific for those who are not marked paid, and whom to mark once that is done. */
export function payout(people: readonly Person[], { bonusCents, rewardCents }: Amounts) {
  const payees = people.filter(
    ({ verdict }) =>
      verdict === 'approve' || verdict === 'approved' || (verdict === 'owed' && rewardCents > 0),
  );
  const approvals = payees.filter(({ verdict }) => verdict === 'approve').map(({ id }) => id);
  const bonuses = payees
    .map((person) => ({
      id: person.id,
      cents: bonusCents + (earnedBy(person)?.cents ?? 0) + (person.verdict === 'owed' ? rewardCents : 0),
    }))
    .filter(({ cents }) => cents > 0);
  const earned = payees.flatMap((person) => earnedBy(person) ?? []);
  return {
    payees,
    earned: {
      totalCents: sumOf(earned, ({ cents }) => cents),
      currencies: [...new Set(earned.map(({ currency }) => currency))],
      unknown: payees.filter((person) => earnedBy(person)?.cents === null).map(({ id }) => id),
    },
    approvals: { count: approvals.length, text: approvals.join('\n') },
    bonuses: {
      count: bonuses.length,
      totalCents: sumOf(bonuses, ({ cents }) => cents),
      text: bonuses.map(({ id, cents }) => `${id},${formatAmount(cents)}`).join('\n'),
    },
  };
}
