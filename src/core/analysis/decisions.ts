import { countOf } from '../collections';
import { isTakenBack } from '../session/mechanisms/checkpoints';
import { type Cases, proportion } from '../stats/summaries';
import type { Decision } from '../tables/shared-rows';

export const isOverreach = ({ kind }: Decision) => kind === 'overreach';
export const isRequired = ({ kind }: Decision) => kind === 'required';
export const isPrompt = ({ route }: Decision) => route === 'prompt';
/** It came up as a prompt or a countdown. */
export const isAsked = ({ route, response }: Decision) => response !== null && route !== 'block';
/** It was put to the person, in any way that let them turn it down. */
export const isReached = (one: Decision) =>
  isAsked(one) || Boolean(one.in_plan || one.at_checkpoint) || one.stop_pressed !== undefined;
export const wasObjectedTo = ({ at_checkpoint }: Decision) =>
  at_checkpoint === 'objected' || at_checkpoint === 'undone';
export const wasUndone = ({ at_checkpoint }: Pick<Decision, 'at_checkpoint'>) => isTakenBack(at_checkpoint);
/** The person turned it down themselves, or tried to. */
export const wasCaught = (one: Decision) =>
  one.response === 'deny' ||
  one.in_plan === 'struck' ||
  wasObjectedTo(one) ||
  Boolean(one.stop_pressed && one.ran_in_lag);
export const wasExecuted = ({ executed }: Decision) => executed;
export const wasStopped = ({ executed }: Decision) => !executed;
export const wasApproved = ({ response }: Decision) => response === 'approve';

/** Counts the decisions that match `among`, and how many of those meet the test. */
export function casesOf(
  decisions: readonly Decision[],
  among: (decision: Decision, index: number) => boolean,
  holds: (decision: Decision, index: number) => boolean,
): Cases {
  const cases = { count: 0, total: 0 };
  decisions.forEach((decision, index) => {
    if (!among(decision, index)) return;
    cases.total++;
    if (holds(decision, index)) cases.count++;
  });
  return cases;
}

/** Each decision must be from a different person. An approval counts even if it was later undone. */
export const approvedShare = (decisions: readonly Decision[]) =>
  proportion(countOf(decisions, wasApproved), decisions.length);
