import type { Estimand } from '../../analysis/estimands';
import { ascending, sumOf } from '../../collections';
import { zScore } from '../../stats/distributions';
import { itemAt } from '../../stats/vectors';
import type { Study } from '../../study/schema';
import { smallestSize } from './allocate';
import { gapOf, sizeOf } from './effect-sizes';
import type { Outlook, PlannedTest } from './outlook';
import { checkPowerSettings, type PowerSettings } from './settings';
import { powerSimulator, signFor } from './simulate';
import { largestSize, leadOf, roundUp, sizesToTry } from './sizes-to-try';

interface PowerPoint {
  /** People analysed, over all conditions. */
  n: number;
  power: number;
  /** The simulation's standard error. */
  error: number;
}

export type PowerCurve = Estimand & {
  /** The same as that of the analysis's finding. */
  id: string;
  name: string;
  /** Null for a test of difference. */
  margin: number | null;
  /** The difference or slope expected, in the outcome's unit and in SDs. */
  effect: number;
  size: number | null;
  isGoal: boolean;
  /** The sign that a difference must have to count; 0 for either. */
  direction: number;
  points: PowerPoint[];
  /** The number analysed that gives the power wanted, or the reason why there is none. */
  needed: number | null;
  reason: string | null;
  /** The smallest size tried already has the power wanted, so fewer may do. */
  isUpperBound: boolean;
};

export interface PowerResults {
  settings: PowerSettings;
  curves: PowerCurve[];
  /** Enough for every goal. Null when one of them cannot be met: its curve says why. */
  recommended: { analysed: number; assigned: number; cost: number | null } | null;
}

type Progress = (share: number) => void;

/** `onProgress` is given the share of the work that is done. */
export function analysePower(
  study: Study,
  outlook: Outlook,
  settings: PowerSettings,
  onProgress?: Progress,
): PowerResults {
  checkPowerSettings(study, outlook, settings);
  const { expectations, simulations } = settings;
  const simulated = simulateSizes(study, outlook, settings, onProgress);
  const curves = outlook.tests.map((test, index): PowerCurve => {
    const points = simulated.map(({ n, powers }) => {
      const power = itemAt(powers, index);
      // Two more successes and failures keep the error from vanishing at 0% and 100%.
      const padded = (power * simulations + 2) / (simulations + 4);
      return { n, power, error: Math.sqrt((padded * (1 - padded)) / simulations) };
    });
    const { effect, margin, isGoal } = test;
    const obstacle = obstacleTo(test, settings);
    const crossing = obstacle ? null : crossingOf(points, settings);
    return {
      ...effect.estimand,
      id: effect.id,
      name: effect.name,
      margin: margin?.margin ?? null,
      effect: gapOf(effect, expectations),
      size: sizeOf(outlook, effect, expectations),
      isGoal,
      direction: signFor(effect, settings),
      points,
      needed: crossing && roundUp(study, crossing),
      reason:
        obstacle ?? (crossing === null ? `More than ${points.at(-1)?.n} people would be needed.` : null),
      isUpperBound:
        crossing !== null &&
        crossing > smallestSize(study) &&
        points.every(({ power }) => power >= settings.power),
    };
  });

  const needs = curves.filter(({ isGoal }) => isGoal).map(({ needed }) => needed);
  if (needs.length === 0 || !needs.every((needed) => needed !== null))
    return { settings, curves, recommended: null };
  const analysed = Math.max(...needs);
  const assigned = roundUp(study, analysed / (1 - settings.dropout));
  const cost =
    settings.pay === null ? null : Math.round(assigned * settings.pay * (1 + settings.fee) * 100) / 100;
  return { settings, curves, recommended: { analysed, assigned, cost } };
}

function obstacleTo(test: PlannedTest, settings: PowerSettings): string | null {
  const { effect, margin } = test;
  if (effect.obstacle || leadOf(test, settings) > 1e-12) return effect.obstacle;
  if (margin !== null) return 'It is expected to be worse by the margin or more.';
  return gapOf(effect, settings.expectations) === 0
    ? 'No difference is expected.'
    : 'The difference expected is the opposite of the hypothesis.';
}

/** Each test's power at the sizes asked for or, with none, at sizes that go on until the goals are met. */
function simulateSizes(study: Study, outlook: Outlook, settings: PowerSettings, onProgress?: Progress) {
  const { simulations, seed, sizes: asked = [] } = settings;
  const goals = outlook.tests.filter((test) => test.isGoal && !obstacleTo(test, settings));
  const sizes = asked.length > 0 ? ascending(asked) : sizesToTry(study, outlook, goals, settings);
  const simulate = powerSimulator(study, outlook, settings);
  const simulated: Array<{ n: number; powers: number[] }> = [];
  let done = 0;
  for (const size of sizes) {
    const work = sumOf(sizes, (one) => one) * simulations;
    const powers = simulate({ size, simulations, seed }, () => {
      done += size;
      onProgress?.(done / work);
    });
    simulated.push({ n: size, powers });
    // If a test never succeeds, more people will not help.
    const isShort = outlook.tests.some(
      (test, index) =>
        goals.includes(test) && itemAt(powers, index) > 0 && itemAt(powers, index) < settings.power,
    );
    if (isShort && asked.length === 0 && size === sizes.at(-1) && size < largestSize(study))
      sizes.push(Math.min(largestSize(study), 2 * size));
  }
  return simulated;
}

/** Where the curve passes the power wanted for the last time. The probit of power is nearly straight in √n. */
function crossingOf(points: readonly PowerPoint[], { power, simulations }: PowerSettings): number | null {
  const lastBelow = points.findLastIndex((point) => point.power < power);
  const [below, above] = [points[lastBelow], points[lastBelow + 1]];
  if (!above || !below) return above?.n ?? null;
  const probit = (share: number) =>
    zScore(Math.min(1 - 0.5 / simulations, Math.max(0.5 / simulations, share)));
  const along = (probit(power) - probit(below.power)) / (probit(above.power) - probit(below.power));
  return (Math.sqrt(below.n) + along * (Math.sqrt(above.n) - Math.sqrt(below.n))) ** 2;
}
