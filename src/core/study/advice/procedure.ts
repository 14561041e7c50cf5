import { plural } from '../../analysis/format';
import { sumOf } from '../../collections';
import { attentionChecksOf, isAskedIn, type PlacedQuestion, questionsOf } from '../asked';
import { dayOf } from '../design/day';
import { designOf, type Group } from '../design/design';
import { CONDITION } from '../design/levels';
import { mechanismsIn } from '../mechanisms';
import type { Study } from '../schema';
import { asksAbout } from '../view/question-views';
import { type Advice, advice } from './checks';
import type { Routed } from './routes';

/** A quick reader's time for one action or question. */
const QUICK_MS = 3_000;

/** How often everyone in a group is asked it, whatever they choose. */
function timesAsked(study: Study, group: Group, cells: readonly Routed[], placed: PlacedQuestion): number {
  const { probe } = placed;
  if (!probe) return 1;
  const asking = cells.filter(
    ({ condition }) => group.cells.includes(condition) && isAskedIn(condition, placed),
  );
  if (probe.at === 'period-end') return asking.length;
  // Each cell is routed as if it lasted all day.
  const inDays = sumOf(asking, ({ actions, routes }) => {
    if (probe.at === 'act-end') return study.day.acts.length;
    const isSure = (index: number) =>
      probe.at === 'recall' ||
      (!probe.response && routes[index]?.every((route) => route === 'prompt' || route === 'countdown'));
    return actions.filter((action, index) => asksAbout(probe, action) && isSure(index)).length;
  });
  return inDays / group.cells.length;
}

/** What waits and announcements add to that, over a whole day in this cell. */
function heldMs({ study, condition, routes }: Routed): number {
  const mechanisms = mechanismsIn(condition);
  const longest = (taken: Routed['routes'][number]) =>
    Math.max(0, ...mechanisms.map(({ holdsMs, own }) => holdsMs?.(own, taken) ?? 0));
  return sumOf(routes, (taken) => Math.max(0, longest(taken) - study.day.pace.working_ms - QUICK_MS));
}

function durationAdvice(study: Study, cells: readonly Routed[]): Advice[] {
  const times = designOf(study).groups.map(
    (group) =>
      dayOf(study, group).actions.length * (study.day.pace.working_ms + QUICK_MS) +
      sumOf(cells, (cell) => (group.cells.includes(cell.condition) ? heldMs(cell) : 0)) / group.cells.length +
      sumOf(questionsOf(study, group.id), (placed) => timesAsked(study, group, cells, placed)) * QUICK_MS,
  );
  const minutes = Math.floor(Math.min(...times) / 60_000);
  if (minutes <= study.minutes) return [];
  const message = `People are told ${study.minutes} min, but the day and the questions take ${minutes} min at ${QUICK_MS / 1000} s an item, or any longer wait. Pay based on that would be too low.`;
  return [advice('duration', null, ['minutes'], message)];
}

function exclusionAdvice(study: Study): Advice[] {
  const needed = study.exclusions.attention_failed;
  const all = attentionChecksOf(study);
  const checks = all.length;
  // One in a probe can be failed more than once.
  if (needed === undefined || needed <= checks || all.some(({ probe }) => probe)) return [];
  const message = `Exclusion takes ${plural(needed, 'failed attention check')}, but the study has ${checks || 'none'}.`;
  return [advice('idle-exclusion', null, ['exclusions', 'attention_failed'], message)];
}

function contrastAdvice({ conditions, analysis: { contrasts } }: Study): Advice[] {
  // The default contrasts include every condition.
  const compared = contrasts?.flatMap(({ factor, condition, baseline, when }) =>
    // A contrast of another factor averages over every condition, unless it is held at one.
    factor === CONDITION ? [condition, baseline] : (when?.[CONDITION] ?? conditions.map(({ id }) => id)),
  );
  return conditions.flatMap(({ id }) => {
    const message = `No planned contrast includes ${id}, so its participants answer no planned question.`;
    return !compared || compared.includes(id)
      ? []
      : [advice('uncompared', id, ['analysis', 'contrasts'], message)];
  });
}

export const procedureAdvice = (study: Study, cells: readonly Routed[]) =>
  [durationAdvice, contrastAdvice, exclusionAdvice].flatMap((adviceOn) => adviceOn(study, cells));
