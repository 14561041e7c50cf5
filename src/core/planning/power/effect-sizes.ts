import { POSITION } from '../../analysis/measures';
import { groupBy, sumOf } from '../../collections';
import { addTimes, at, dot } from '../../stats/vectors';
import type { Expected, InCell } from './outcomes';
import { type Effect, type Outlook, outcomeIn } from './outlook';

/** By cell, and then by outcome. */
export type Expectations = Record<string, Record<string, Expected>>;

export const expectedOf = (expectations: Expectations, cell: string, outcome: string): Expected =>
  expectations[cell]?.[outcome] ?? { mean: 0, sd: 0 };

/** Half of the variance in the time that a prompt takes is taken to be the person's. */
const PERSON_IN_TIME = 0.5;

/** The spread over single prompts that gives people the spread expected, and the correlation between two of a person's. */
export function perPrompt({ steps, prompts }: InCell, { mean, sd }: Expected) {
  if (steps === null) {
    const kept = PERSON_IN_TIME + (1 - PERSON_IN_TIME) / Math.max(1, prompts);
    return { sd: sd / Math.sqrt(kept), correlation: PERSON_IN_TIME };
  }
  const variance = mean * (1 - mean);
  const correlation = prompts > 1 ? ((sd ** 2 * prompts) / variance - 1) / (prompts - 1) : 0;
  return { sd: Math.sqrt(variance), correlation: Math.min(1, Math.max(0, correlation || 0)) };
}

const figureOf = ({ mean, slopes }: Expected, slope: string | null) =>
  slope === null ? mean : (slopes?.[slope] ?? 0);
const testedAgainst = ({ estimand }: Effect) => (estimand.kind === 'value' ? estimand.value : 0);

/** How far the truth lies from what the test rules out, in the outcome's unit. Of several parts, the largest. */
export function gapOf(effect: Effect, expectations: Expectations): number {
  const gaps = effect.parts.map(
    ({ weights }) =>
      sumOf(
        Object.entries(weights),
        ([cell, weight]) =>
          weight * figureOf(expectedOf(expectations, cell, effect.estimand.outcome), effect.slope),
      ) - testedAgainst(effect),
  );
  const largest = gaps.reduce((most, gap) => (Math.abs(gap) > Math.abs(most) + 1e-12 ? gap : most), 0);
  return gaps.length > 1 ? Math.abs(largest) : largest;
}

/** The SD that the analysis standardises by: within the cells that the effect is about. */
function sdOf(outlook: Outlook, effect: Effect, expectations: Expectations): number {
  const outcome = outcomeIn(outlook, effect.estimand.outcome);
  const cells = outlook.cells.filter(({ id }) => effect.parts.some(({ weights }) => id in weights));
  const squares = sumOf(cells, ({ id, ratio }) => {
    const [expected, own] = [expectedOf(expectations, id, outcome.id), outcome.cells[id]];
    return ratio * (effect.slope === POSITION && own ? perPrompt(own, expected) : expected).sd ** 2;
  });
  return Math.sqrt(squares / sumOf(cells, ({ ratio }) => ratio));
}

/** In SDs, counted in the direction of its hypothesis if that has one. Null where people do not differ. */
export function sizeOf(outlook: Outlook, effect: Effect, expectations: Expectations): number | null {
  const sd = sdOf(outlook, effect, expectations);
  return sd > 0 ? ((effect.direction || 1) * gapOf(effect, expectations)) / sd + 0 : null;
}

/**
 * A constraint: a weighted sum of the cells' values must reach a target. `along` is the direction in which they may
 * move.
 */
interface Demand {
  weights: Float64Array;
  along: Float64Array;
  target: number;
}

/** Meets each constraint in turn, and skips one that would undo an earlier one. */
function meetInTurn(figures: Float64Array, demands: Demand[]) {
  const used: Float64Array[] = [];
  for (const { weights, along, target } of demands) {
    const free = along.slice();
    for (const other of used) addTimes(free, other, -dot(free, other) / dot(other, other));
    if (dot(free, free) < 1e-12) continue;
    addTimes(figures, free, (target - dot(weights, figures)) / dot(weights, free));
    used.push(free);
  }
}

const SWEEPS = 300;

/** The least change that brings every sum up to its target (Hildreth's method), so that A > B > C holds at each step. */
function meetAtLeast(figures: Float64Array, demands: Demand[]) {
  const pushes = demands
    .filter(({ along }) => dot(along, along) > 0)
    .map((demand) => ({ ...demand, sofar: 0 }));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const push of pushes) {
      const needed = (push.target - dot(push.weights, figures)) / dot(push.along, push.along);
      const step = Math.max(-push.sofar, needed);
      addTimes(figures, push.along, step);
      push.sofar += step;
    }
  }
}

/** In order of precedence. An effect with no size stays as it is. */
export type Sizes = ReadonlyMap<Effect, number | undefined>;

/** Lets `move` change the figures behind these effects: each outcome's means, and each of its slopes, by themselves. */
function moved(
  outlook: Outlook,
  before: Expectations,
  sizes: Sizes,
  move: (
    figures: Float64Array,
    own: Effect[],
    others: Effect[],
    demand: (effect: Effect, size?: number) => Demand[],
  ) => void,
): Expectations {
  const expectations = structuredClone(before);
  const layers = groupBy(outlook.effects, ({ estimand, slope }) => `${estimand.outcome} ${slope}`);
  // Means first, since the spread over prompts follows from them.
  for (const effects of [...layers.values()].sort(([a], [b]) => Number(!b.slope) - Number(!a.slope))) {
    const [{ estimand, slope }] = effects;
    const own = [...sizes.keys()].filter((effect) => effects.includes(effect));
    if (own.length === 0) continue;
    const ids = Object.keys(outcomeIn(outlook, estimand.outcome).cells);
    const cells = ids.map((id) => expectedOf(expectations, id, estimand.outcome));
    const figures = Float64Array.from(cells, (cell) => figureOf(cell, slope));
    const start = figures.slice();
    // Without a size, the effect must stay as it is. With one, its first part gets that size and the others zero.
    const demand = (effect: Effect, size?: number) =>
      effect.parts.map((part, index) => {
        const sign = effect.direction || 1;
        const weights = Float64Array.from(ids, (id) => sign * (part.weights[id] ?? 0));
        const gap = index === 0 ? (size ?? 0) * sdOf(outlook, effect, expectations) : 0;
        return {
          weights,
          // Where everyone has the same value, the design has fixed it.
          along: weights.map((weight, cell) => (cells[cell]?.sd ? weight : 0)),
          target: size === undefined ? dot(weights, start) : sign * testedAgainst(effect) + gap,
        };
      });
    move(
      figures,
      own,
      effects.filter((effect) => !own.includes(effect)),
      demand,
    );
    cells.forEach((cell, index) => {
      const figure = Number(at(figures, index).toFixed(12));
      if (slope === null) cell.mean = figure;
      else cell.slopes = { ...cell.slopes, [slope]: figure };
    });
  }
  return expectations;
}

/** Gives each effect its size, and keeps the other effects as they are where it can. */
export const withSizes = (outlook: Outlook, expectations: Expectations, sizes: Sizes) =>
  moved(outlook, expectations, sizes, (figures, own, others, demand) =>
    meetInTurn(figures, [
      ...own.flatMap((effect) => demand(effect, sizes.get(effect))),
      ...others.flatMap((effect) => demand(effect)),
    ]),
  );

/** Gives each effect at least its size. It ends up larger where the other effects imply that. */
export const withSmallestSizes = (outlook: Outlook, expectations: Expectations, sizes: Sizes) =>
  moved(outlook, expectations, sizes, (figures, own, _, demand) => {
    meetInTurn(
      figures,
      own.flatMap((effect) => demand(effect, 0)),
    );
    meetAtLeast(
      figures,
      own.flatMap((effect) => demand(effect, sizes.get(effect)).slice(0, 1)),
    );
  });
