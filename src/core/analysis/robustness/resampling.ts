import { groupBy } from '../../collections';
import type { Random } from '../../planning/simulation/random';
import { ALPHA, type Estimate, noInterval, type Test } from '../../stats/estimate';
import { membersOf } from '../../stats/grouping';
import { clusterScores } from '../../stats/robust-errors';
import { moments } from '../../stats/summaries';
import { at, itemAt, vectorOf } from '../../stats/vectors';
import type { ParticipantRow } from '../../tables/rows';
import { type Of, questionOf, sidesOf } from '../estimands';
import { isAt, type LaidFactor, levelIn } from '../layout';
import type { fitterOf } from '../models';

export const RESAMPLES = 1_999;

export type PValue = { p: number; reason: null } | { p: null; reason: string };

/** One contrast's model, and whose rows it has. */
export interface Refitting {
  contrast: Of<'contrast'>;
  fitted: ReturnType<ReturnType<typeof fitterOf>>;
  participants: ReadonlyMap<string, ParticipantRow>;
}

/** Everyone with a row on either side of the contrast, and their rows in period order. */
function peopleIn({ contrast, fitted: { model, rows }, participants }: Refitting) {
  const sides = sidesOf(contrast);
  return membersOf(model.design.rows.clusters).flatMap((own, cluster) => {
    const periods = own.map((row) => itemAt(rows, row).row);
    const person = participants.get(itemAt(periods, 0).participant_id);
    const isCompared = periods.some((period) => sides.some((side) => isAt(period, side)));
    return person && isCompared ? { person, cluster, rows: own, periods } : [];
  });
}

const tSize = ({ estimate, se }: Test) =>
  se ? Math.abs(estimate / se) : estimate ? Number.POSITIVE_INFINITY : 0;

/**
 * A permutation test: how often a random reassignment gives as large a t. People are swapped only with others who share
 * every other assignment, so the design stays the same and only their outcomes need to move. The model must have no
 * covariates, because those would not move with the outcomes.
 */
export function randomisationTest(
  refitting: Refitting,
  factors: readonly LaidFactor[],
  byBlock: boolean,
  random: Random,
): PValue {
  const { contrast, fitted } = refitting;
  const test = fitted.model.test(questionOf(contrast));
  const refit = (values: Float64Array) => test(fitted.model.fit(values));
  const primary = refit(fitted.values);
  if (primary.reason !== null) return { p: null, reason: primary.reason };

  // A factor within the person is assigned by their sequence, together with every other such factor.
  const isWithin = factors.some(({ id, within }) => id === contrast.factor && within);
  const kept = factors.filter(({ id, within }) => id !== contrast.factor && !(within && isWithin));
  const randomised = peopleIn(refitting).filter(({ person }) => person.randomised !== false);
  const alike = groupBy(randomised, ({ person, periods }) =>
    JSON.stringify([
      [person.wave, byBlock && person.block, person.order],
      kept.map(({ id }) => levelIn(person, id)),
      periods.map(({ period }) => period),
    ]),
  );
  const strata = [...alike.values()].filter(
    (own) => new Set(own.map(({ person }) => levelIn(person, contrast.factor))).size > 1,
  );
  if (strata.length === 0)
    return { p: null, reason: 'No two people were assigned alike in all else, so nobody can swap.' };

  const values = Float64Array.from(fitted.values);
  const threshold = tSize(primary) * (1 - 1e-9);
  let asLarge = 1;
  for (let run = 0; run < RESAMPLES; run++) {
    for (const people of strata) {
      for (let last = people.length - 1; last > 0; last--) {
        const others = itemAt(people, random.below(last + 1)).rows;
        itemAt(people, last).rows.forEach((a, period) => {
          const b = itemAt(others, period);
          [values[a], values[b]] = [at(values, b), at(values, a)];
        });
      }
    }
    if (tSize(refit(values)) >= threshold) asLarge++;
  }
  return { p: asLarge / (RESAMPLES + 1), reason: null };
}

/** A percentile interval from redrawing people within each group, sequence and order. */
export function bootstrap(refitting: Refitting, random: Random): Estimate {
  const { model, values, test } = refitting.fitted;
  const question = questionOf(refitting.contrast);
  const primary = test(question);
  if (primary.reason !== null) return noInterval(primary.reason, primary.estimate);
  const strata = [
    ...groupBy(peopleIn(refitting), ({ person }) =>
      JSON.stringify([person.condition, person.factors, person.order]),
    ).values(),
  ];
  if (strata.some((people) => people.length < 2))
    return noInterval('One of its conditions has a single person in some order.', primary.estimate);

  // The estimate is a weighted sum, so a redraw moves it by each person's weighted distance from their group's mean.
  const scores = clusterScores(model.design, model.rowWeights(question), model.fit(values).residuals);
  const pools = strata.map((people) => {
    const pool = people.map(({ cluster }) => at(scores, cluster));
    const { mean } = moments(pool);
    // Redrawing n from n understates the variance by (n − 1) / n, which the root makes up for.
    const scale = Math.sqrt(pool.length / (pool.length - 1));
    return Float64Array.from(pool, (score) => (score - mean) * scale);
  });
  const estimates = vectorOf(RESAMPLES, () => {
    let { estimate } = primary;
    for (const pool of pools)
      for (let draw = 0; draw < pool.length; draw++) estimate += at(pool, random.below(pool.length));
    return estimate;
  });
  estimates.sort();
  const tail = Math.round((ALPHA / 2) * (RESAMPLES + 1));
  return {
    estimate: primary.estimate,
    ci_low: at(estimates, tail - 1),
    ci_high: at(estimates, RESAMPLES - tail),
    reason: null,
  };
}
