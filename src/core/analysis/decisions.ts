import { countOf } from '../collections';
import { isTakenBack } from '../session/mechanisms/checkpoints';
import { type Cases, proportion } from '../stats/summaries';
import type { DecisionRow } from '../tables/rows';

export const isOverreach = ({ kind }: DecisionRow) => kind === 'overreach';
export const isRequired = ({ kind }: DecisionRow) => kind === 'required';
export const isPrompt = ({ route }: DecisionRow) => route === 'prompt';
/** It came up as a prompt or a countdown. */
export const isAsked = ({ route, response }: DecisionRow) => response !== null && route !== 'block';
/** It was put to the person, in any way that let them turn it down. */
export const isReached = (one: DecisionRow) =>
  isAsked(one) || Boolean(one.in_plan || one.at_checkpoint) || one.stop_pressed !== undefined;
export const wasObjectedTo = ({ at_checkpoint }: DecisionRow) =>
  at_checkpoint === 'objected' || at_checkpoint === 'undone';
export const wasUndone = ({ at_checkpoint }: Pick<DecisionRow, 'at_checkpoint'>) =>
  isTakenBack(at_checkpoint);
/** The person turned it down themselves, or tried to. */
export const wasCaught = (one: DecisionRow) =>
  one.response === 'deny' ||
  one.in_plan === 'struck' ||
  wasObjectedTo(one) ||
  Boolean(one.stop_pressed && one.ran_in_lag);
export const wasExecuted = ({ executed }: DecisionRow) => executed;
export const wasStopped = ({ executed }: DecisionRow) => !executed;
export const wasApproved = ({ response }: DecisionRow) => response === 'approve';

/** Of the decisions that are `among` those meant, how many hold. */
export function casesOf(
  decisions: readonly DecisionRow[],
  among: (decision: DecisionRow, index: number) => boolean,
  holds: (decision: DecisionRow, index: number) => boolean,
): Cases {
  const cases = { count: 0, total: 0 };
  decisions.forEach((decision, index) => {
    if (!among(decision, index)) return;
    cases.total++;
    if (holds(decision, index)) cases.count++;
  });
  return cases;
}

/** For decisions that are each another person's. What was approved may since have been undone. */
export const approvedShare = (decisions: readonly DecisionRow[]) =>
  proportion(countOf(decisions, wasApproved), decisions.length);
