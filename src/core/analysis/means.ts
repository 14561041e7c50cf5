import { noInterval } from '../stats/estimate';
import { crossed, type Levels } from '../study/design/levels';
import type { Estimator, Setting } from './estimator';
import { lowAndHigh } from './explored';
import { eachLevel, type LaidFactor, varying } from './layout';
import type { Mean } from './results';
import { possibleValues, variableIn } from './variables';

const cellsOf = (factors: readonly LaidFactor[]): Levels[] =>
  crossed(factors.map(({ id, levels }) => levels.map((level) => [id, level] as const))).map((picks) =>
    Object.fromEntries(picks),
  );

/** Each factor's levels, each pair of factors' combinations, and each cell. */
function placesIn(all: readonly LaidFactor[]): Levels[] {
  const factors = varying(all);
  const pairs = factors.flatMap((one, index) => factors.slice(index + 1).map((other) => [one, other]));
  return [
    ...eachLevel(factors),
    ...pairs.flatMap(cellsOf),
    ...(factors.length > 2 || factors.length === 0 ? cellsOf(factors) : []),
  ];
}

/** What the figures draw: the model's means, beside those observed. */
export function meansOf(outcome: string, { modelOf }: Estimator, { factors, variables }: Setting): Mean[] {
  const { test, observed, model } = modelOf(outcome);
  const range = possibleValues(variableIn(variables, outcome));
  // A linear model knows no bounds, and would give a share of more than 100%.
  const cut = (value: number) => Math.max(range[0], Math.min(range[1], value));
  const meanAt = (when: Levels, at_moderator: number | null): Mean => {
    const { estimate, ci_low, ci_high, reason } = test({ at: when, moderator: at_moderator ?? undefined });
    return {
      outcome,
      when,
      at_moderator,
      ...(reason === null
        ? { estimate: cut(estimate), ci_low: cut(ci_low), ci_high: cut(ci_high), reason }
        : noInterval(reason, estimate === null ? null : cut(estimate))),
      observed: observed(when, range),
    };
  };
  return [
    ...placesIn(factors).map((when) => meanAt(when, null)),
    ...eachLevel(factors).flatMap((when) => lowAndHigh(model.design.moderator).map((at) => meanAt(when, at))),
  ];
}
