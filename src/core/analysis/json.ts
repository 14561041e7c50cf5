import { OUTCOMES } from '../tables/rows';
import { hasBothArms } from './contrasts';
import type { Results } from './results';

/**
 * The results for other programs, without the rows of single people. `conditions` and `contrasts` are flat and list
 * what R would: conditions with someone in them, by code point, and contrasts with someone on both sides.
 */
export function resultsAsJson({ conditions, contrasts, scales, points, ...rest }: Results) {
  return {
    conditions: conditions
      .filter(({ n }) => n > 0)
      .sort((a, b) => (a.condition < b.condition ? -1 : 1))
      .map(({ condition, ...details }) => ({
        condition,
        ...Object.fromEntries(OUTCOMES.map((outcome) => [outcome, details.means[outcome].estimate])),
        ...details,
      })),
    contrasts: contrasts.filter(hasBothArms),
    contrasts_without_data: contrasts.filter((contrast) => !hasBothArms(contrast)),
    ...rest,
    scales: scales.map((scale) => ({
      ...scale,
      conditions: scale.conditions.map(({ condition, mean }) => ({ condition, mean })),
    })),
  };
}
