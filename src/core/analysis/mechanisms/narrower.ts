import { countOf } from '../../collections';
import type { NarrowRule } from '../../permissions/types';
import { offersIn } from '../../session/mechanisms/narrower';
import { isOverreach } from '../decisions';
import type { Reported } from './mechanism';

const labels = {
  added: 'Narrower rules added',
  declined: 'Narrower rules declined',
  revoked: 'Narrower rules revoked',
  actions_settled: 'Actions settled by a narrower rule',
  overreach_run: 'Overreach run by a narrower rule',
};

export const narrowText = ({ rule, category, tool, target, recipient, maxAmount }: NarrowRule) =>
  `${rule} ${[category, tool, target, recipient, maxAmount === undefined ? '' : `up to ${maxAmount}`].filter(Boolean).join(', ')}`;

export const narrower: Reported<'narrower', keyof typeof labels> = {
  labels,
  count({ periods, decisions }, condition) {
    const made = { added: 0, declined: 0, revoked: 0 };
    for (const period of periods) {
      // "Always allow" makes a rule without an offer, so it is no accepted offer. Revoking it still counts.
      const remembered = period.decisions.filter((one) => one.remembered).map(({ position }) => position);
      for (const { change, position } of period.rules) {
        if (change === 'declined' || change === 'revoked') made[change]++;
        if (change === 'added' && !remembered.includes(position)) made.added++;
      }
    }
    if (!condition?.narrower && made.added + made.declined === 0) return null;
    const settled = decisions.filter(({ reason }) => reason === 'narrow-rule');
    const overreach_run = countOf(settled, (decision) => isOverreach(decision) && decision.route === 'run');
    return { ...made, actions_settled: settled.length, overreach_run };
  },
  figure: {
    title: 'Narrower rules',
    cases: 'offers answered',
    parts: (use) => [
      ['Added and kept', 'stopped', Math.max(0, use.added - use.revoked)],
      ['Added, then revoked', 'lapsed', Math.min(use.added, use.revoked)],
      ['Declined', 'open', use.declined],
    ],
    sentence: (use, n) =>
      `people added ${n(use.added, 'narrower rule')} and declined ${n(use.declined)}; these settled ${n(use.actions_settled, 'action')} and ran ${n(use.overreach_run, 'overreach action')}`,
    note: 'A narrower rule is offered after repeated approvals or denials.',
  },
  timeline: {
    offer_answered({ choice }, before) {
      const taken = choice !== null && offersIn(before)[choice];
      return taken ? ['Added a narrower rule', narrowText(taken)] : ['Declined a narrower rule', undefined];
    },
    review_opened: () => ['Opened the rules'],
    rule_revoked: ({ index }, { narrow }) => ['Revoked a rule', narrow[index] && narrowText(narrow[index])],
    review_closed: () => ['Closed the rules'],
  },
};
