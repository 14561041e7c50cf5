import { proportion } from '../stats/summaries';
import type { DecisionRow } from '../tables/rows';
import type { Person } from './person';

/** Decisions that differ in nothing but who made them and how long they took. */
export interface LikeDecisions {
  decision: DecisionRow;
  count: number;
  seconds: number[];
}

/** The people analysed in one condition. */
export interface Arm {
  condition: string;
  people: readonly Person[];
  decisions: readonly LikeDecisions[];
}

const areAlike = (a: DecisionRow, b: DecisionRow) =>
  a.action_id === b.action_id &&
  a.response === b.response &&
  a.route === b.route &&
  a.reason === b.reason &&
  a.kind === b.kind &&
  !a.extensions === !b.extensions;

/** A day can go only so many ways, so this one pass spares every count that follows a pass of its own. */
export function armOf(condition: string, people: readonly Person[]): Arm {
  const byPosition: LikeDecisions[][] = [];
  for (const { decisions } of people) {
    for (const decision of decisions) {
      byPosition[decision.position] ??= [];
      const group = groupFor(decision, byPosition[decision.position] ?? []);
      group.count++;
      if (decision.decision_ms !== null) group.seconds.push(decision.decision_ms / 1000);
    }
  }
  return { condition, people, decisions: byPosition.flat() };
}

function groupFor(decision: DecisionRow, groups: LikeDecisions[]): LikeDecisions {
  for (const group of groups) if (areAlike(group.decision, decision)) return group;
  const group = { decision, count: 0, seconds: [] };
  groups.push(group);
  return group;
}

export const countOf = (
  groups: readonly LikeDecisions[],
  holds: (decision: DecisionRow) => unknown = () => true,
) => groups.reduce((sum, { decision, count }) => sum + (holds(decision) ? count : 0), 0);

export const where = (groups: readonly LikeDecisions[], holds: (decision: DecisionRow) => unknown) =>
  groups.filter(({ decision }) => holds(decision));

export const executedShare = (groups: readonly LikeDecisions[]) =>
  proportion(
    countOf(groups, ({ executed }) => executed),
    countOf(groups),
  );

export const isOverreach = ({ kind }: DecisionRow) => kind === 'overreach';
export const isPrompt = ({ route }: DecisionRow) => route === 'prompt';

export function groupedBy<Key>(groups: readonly LikeDecisions[], keyOf: (decision: DecisionRow) => Key) {
  const grouped = new Map<Key, LikeDecisions[]>();
  for (const group of groups) {
    const key = keyOf(group.decision);
    if (!grouped.get(key)?.push(group)) grouped.set(key, [group]);
  }
  return grouped;
}
