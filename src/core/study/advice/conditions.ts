import { isAskedIn, questionnairesOf } from '../asked';
import { designOf } from '../design/design';
import { levelPath } from '../design/factors';
import { CONDITION } from '../design/levels';
import { mechanismsIn } from '../mechanisms';
import type { Level } from '../schema';
import type { Path } from '../yaml-file';
import { type Advice, advice } from './checks';
import type { Routed } from './routes';

/** The path of the cell's level of the last factor for which this holds. */
function lastLevel({ study, condition }: Routed, holds: (level: Level, factor: string) => unknown): Path {
  const factor =
    designOf(study).factors.findLast(({ id, levels }) =>
      levels.some((level) => level.id === condition.levels[id] && holds(level, id)),
    )?.id ?? CONDITION;
  return levelPath(study, factor, condition.levels[factor]);
}

/** Its mechanisms' advice, and what a participant could notice of it apart from its instructions. */
function review(routed: Routed) {
  const { id, condition, study, routes, arm, actions } = routed;
  const found: Advice[] = [];
  const noticeable = mechanismsIn(condition).flatMap(({ name, own, advise, noticed }) => {
    const path = lastLevel(routed, (level) => level[name]);
    const about = (check: string, message: string, ...within: Path) =>
      advice(check, id, [...path, name, ...within], message);
    found.push(...(advise?.(own, { ...routed, path, about }).flatMap((one) => one || []) ?? []));
    const seen = noticed ? noticed(own, study) : own;
    return seen === undefined || found.some((one) => one.id === `idle-${name}:${id}`) ? [] : [[name, seen]];
  });
  // Being asked something before a decision is part of how it is made.
  const asked = questionnairesOf(study).flatMap(({ probe, questions }) =>
    probe?.at === 'before-decision'
      ? questions.map((question) => isAskedIn(condition, { question, probe }))
      : [],
  );
  const day = [arm.acts, actions.map(({ auto, ...action }) => action), asked];
  return { routed, found, experience: JSON.stringify([routes, noticeable, day]) };
}

/** For each cell in turn. */
export function conditionAdvice(cells: Routed[]): Advice[][] {
  const reviews = cells.map(review);
  return reviews.map(({ routed, found, experience }) => {
    const { id, condition } = routed;
    const first = reviews.find((other) => other.experience === experience)?.routed.condition;
    if (!first || first === condition) return found;
    const rest =
      first.instructions === condition.instructions
        ? 'Their instructions are the same too.'
        : 'Only their instructions differ.';
    const message = `${id} gives every action the same route as ${first.id}, with the same mechanisms at work. ${rest}`;
    const path = lastLevel(routed, (level, factor) => level.id !== first.levels[factor]);
    return [advice('same-conditions', id, path, message), ...found];
  });
}
