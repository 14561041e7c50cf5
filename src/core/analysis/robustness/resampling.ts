import { groupBy } from '../../collections';
import { ALPHA, type Estimate, noInterval, type Test } from '../../stats/estimate';
import { membersOf } from '../../stats/grouping';
import { clusterScores } from '../../stats/robust-errors';
import { moments } from '../../stats/summaries';
import { at, indexAt, itemAt } from '../../stats/vectors';
import type { ParticipantRow } from '../../tables/rows';
import { type Of, questionOf, sidesOf } from '../estimands';
import { isAt, type LaidFactor, levelIn } from '../layout';
import type { fitterOf } from '../models';
import { RESAMPLES, type Resampler, settled } from './draws';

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
): Resampler<PValue> {
  const { contrast, fitted } = refitting;
  const test = fitted.model.test(questionOf(contrast));
  const values = Float64Array.from(fitted.values);
  const refit = fitted.model.refitter(values);
  const primary = test(refit());
  if (primary.reason !== null) return settled({ p: null, reason: primary.reason });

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
    return settled({ p: null, reason: 'No two people were assigned alike in all else, so nobody can swap.' });

  const shuffles = strata.map((people) => ({
    rows: Int32Array.from(people.flatMap(({ rows }) => rows)),
    periods: itemAt(people, 0).rows.length,
  }));
  const threshold = tSize(primary) * (1 - 1e-9);
  let asLarge = 1;
  return {
    limits: Int32Array.from(strata.flatMap((people) => people.slice(1).map((_, n) => people.length - n))),
    take(draws) {
      shuffle(values, shuffles, draws);
      if (tSize(test(refit())) >= threshold) asLarge++;
    },
    result: () => ({ p: asLarge / (RESAMPLES + 1), reason: null }),
  };
}

/** Fisher and Yates's shuffle in each stratum, whose `rows` are listed person by person. */
function shuffle(
  values: Float64Array,
  strata: Array<{ rows: Int32Array; periods: number }>,
  draws: Int32Array,
) {
  let next = 0;
  for (const { rows, periods } of strata) {
    for (let last = rows.length - periods; last > 0; last -= periods) {
      const other = indexAt(draws, next++) * periods;
      for (let period = 0; period < periods; period++) {
        const a = indexAt(rows, last + period);
        const b = indexAt(rows, other + period);
        const kept = at(values, a);
        values[a] = at(values, b);
        values[b] = kept;
      }
    }
  }
}

/** A percentile interval from redrawing people within each group, sequence and order. */
export function bootstrap(refitting: Refitting): Resampler<Estimate> {
  const { model, values, test } = refitting.fitted;
  const question = questionOf(refitting.contrast);
  const primary = test(question);
  if (primary.reason !== null) return settled(noInterval(primary.reason, primary.estimate));
  const strata = [
    ...groupBy(peopleIn(refitting), ({ person }) =>
      JSON.stringify([person.condition, person.factors, person.order]),
    ).values(),
  ];
  if (strata.some((people) => people.length < 2))
    return settled(noInterval('One of its conditions has a single person in some order.', primary.estimate));

  // The estimate is a weighted sum, so a redraw moves it by each person's weighted distance from their group's mean.
  const scores = clusterScores(model.design, model.rowWeights(question), model.fit(values).residuals);
  const pools = strata.map((people) => {
    const pool = people.map(({ cluster }) => at(scores, cluster));
    const { mean } = moments(pool);
    // Redrawing n from n understates the variance by (n − 1) / n, which the root makes up for.
    const scale = Math.sqrt(pool.length / (pool.length - 1));
    return Float64Array.from(pool, (score) => (score - mean) * scale);
  });
  const estimates = new Float64Array(RESAMPLES);
  return {
    limits: Int32Array.from(strata.flatMap((people) => people.map(() => people.length))),
    take(draws, run) {
      estimates[run] = withDrawn(primary.estimate, pools, draws);
    },
    result() {
      estimates.sort();
      const tail = Math.round((ALPHA / 2) * (RESAMPLES + 1));
      return {
        estimate: primary.estimate,
        ci_low: at(estimates, tail - 1),
        ci_high: at(estimates, RESAMPLES - tail),
        reason: null,
      };
    },
  };
}

function withDrawn(estimate: number, pools: Float64Array[], draws: Int32Array) {
  let [sum, next] = [estimate, 0];
  for (const pool of pools)
    for (let draw = 0; draw < pool.length; draw++) sum += at(pool, indexAt(draws, next++));
  return sum;
}
