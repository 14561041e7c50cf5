import type { Unit } from '../../analysis/measures';
import { CONDITION } from '../../study/design/levels';
import { type Expectations, expectedOf, sizeOf, withSizes, withSmallestSizes } from './effect-sizes';
import { widestSd } from './outcomes';
import { type Effect, type Outlook, outcomeIn, repeatedIn } from './outlook';

/** The assumptions that a researcher has entered, or taken from a pilot. The rest are derived from the study. */
export interface Stated {
  /** By cell, and then by outcome. */
  expected?: Record<string, Record<string, { mean?: number; sd?: number }>>;
  /** A size in SDs for every main test of a difference. */
  size?: number;
  /** The same for single effects, by their ids. */
  sizes?: Record<string, number>;
  correlations?: Record<string, number>;
}

export interface Assumptions {
  expectations: Expectations;
  /** By outcome: between one person's values in two periods. Empty where the day is one period. */
  correlations: Record<string, number>;
  /** The ids of the effects whose size nobody has chosen. */
  defaulted: string[];
}

/** Between what are usually called small (0.2) and medium (0.5). */
export const DEFAULT_SIZE = 0.4;
/** A slope gets half of a size, so that people one SD above and below the mean differ by the whole of it. */
const sizeFor = ({ slope }: Effect, size: number) => (slope === null ? size : size / 2);

/** A few yes-or-no decisions say less about a person than their times or ratings do. */
const DEFAULT_CORRELATIONS: Record<Unit, number> = { share: 0.3, count: 0.3, seconds: 0.5, score: 0.5 };

/** A default may not push a mean nearer than this to an end of its range, as a share of the range. */
const EDGE = 0.02;

function startingPoint({ cells, outcomes }: Outlook, { expected = {} }: Stated): Expectations {
  const inCell = (cell: string) =>
    outcomes.flatMap(({ id, cells: own }) =>
      own[cell] ? [[id, { ...own[cell].start, ...expected[cell]?.[id] }] as const] : [],
    );
  return Object.fromEntries(cells.map(({ id }) => [id, Object.fromEntries(inCell(id))]));
}

/** A mean that has moved towards an end leaves less room for people to differ. */
function keepPossible(outlook: Outlook, before: Expectations, after: Expectations, clampsMeans: boolean) {
  for (const { id, cells } of outlook.outcomes) {
    for (const [cell, { range }] of Object.entries(cells)) {
      const [was, is] = [expectedOf(before, cell, id), expectedOf(after, cell, id)];
      if (Math.abs(is.mean - was.mean) < 1e-9) continue;
      const [lowest, highest] = range;
      const edge = EDGE * (Number.isFinite(highest) ? highest - lowest : was.mean);
      if (clampsMeans) is.mean = Math.min(highest - edge, Math.max(lowest + edge, is.mean));
      is.sd = Math.min(is.sd, widestSd(range, is.mean));
    }
  }
  return after;
}

/** Whether the paper, or a value that the design fixes, already gives a contrast a difference in its direction. */
function isKnown(outlook: Outlook, effect: Effect, start: Expectations): boolean {
  const { estimand, direction, parts } = effect;
  if (estimand.kind !== 'contrast') return false;
  const { origin, cells } = outcomeIn(outlook, estimand.outcome);
  const isInPaper = origin === 'paper' && estimand.factor === CONDITION;
  const isByDesign = parts.some(({ weights }) =>
    Object.keys(weights).some((id) => cells[id]?.start.sd === 0),
  );
  const size = sizeOf(outlook, effect, start) ?? 0;
  return (isInPaper || isByDesign) && (direction ? size : Math.abs(size)) > 1e-9;
}

/** The main tests whose effect size is neither stated nor known. */
function leftOpen(outlook: Outlook, goals: Effect[], start: Expectations, { expected = {} }: Stated) {
  const isStated = (outcome: string) =>
    Object.values(expected).some((own) => own[outcome]?.mean !== undefined);
  return goals.filter(
    (effect) =>
      !outlook.isPlain &&
      (effect.slope !== null || !isStated(effect.estimand.outcome)) &&
      !isKnown(outlook, effect, start),
  );
}

/**
 * Sizes the main tests without giving the others an effect, since each extra significant test would ease Holm's
 * correction.
 */
function withGeneralSize(
  outlook: Outlook,
  start: Expectations,
  effects: Effect[],
  size: number,
): Expectations {
  const sized = withSmallestSizes(
    outlook,
    start,
    new Map(effects.map((effect) => [effect, sizeFor(effect, size)])),
  );
  const others = outlook.effects
    .filter(
      (effect) =>
        !effects.includes(effect) &&
        effects.some(({ estimand }) => estimand.outcome === effect.estimand.outcome),
    )
    .map((effect) => [effect, sizeOf(outlook, effect, start) ?? undefined] as const);
  return withSizes(
    outlook,
    sized,
    new Map([...effects.map((effect) => [effect, undefined] as const), ...others]),
  );
}

/** The starting figures, then those stated, then the sizes of the main tests, and last the sizes stated one by one. */
export function assume(outlook: Outlook, stated: Stated = {}): Assumptions {
  const start = startingPoint(outlook, stated);
  const goals = outlook.tests.flatMap(({ effect, isGoal, margin }) =>
    isGoal && !margin && !effect.obstacle ? effect : [],
  );
  const defaulted = leftOpen(outlook, goals, start, stated);
  const isChosen = stated.size !== undefined;
  const single = new Map(
    outlook.effects.flatMap((effect) => {
      const size = stated.sizes?.[effect.id];
      return size === undefined ? [] : [[effect, size] as const];
    }),
  );
  const planted = withGeneralSize(outlook, start, isChosen ? goals : defaulted, stated.size ?? DEFAULT_SIZE);
  const sized = keepPossible(outlook, start, planted, !isChosen);
  return {
    expectations: keepPossible(outlook, sized, withSizes(outlook, sized, single), false),
    correlations: Object.fromEntries(
      repeatedIn(outlook).map(({ id, unit }) => [
        id,
        stated.correlations?.[id] ?? DEFAULT_CORRELATIONS[unit],
      ]),
    ),
    defaulted: defaulted.flatMap((effect) => (isChosen || single.has(effect) ? [] : effect.id)),
  };
}
