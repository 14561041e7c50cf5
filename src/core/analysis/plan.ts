import { defaultPairs, type FactorPair } from '../study/default-contrasts';
import { CONDITION, type Levels } from '../study/design/levels';
import type { Study } from '../study/schema';
import { isCorrection } from '../study/wording';
import type { Filters } from './dataset';
import { contrastOn, distinct, type Estimand, keyOf, pairName } from './estimands';
import { factorsIn, type LaidFactor, levelIn } from './layout';
import { DEFAULT_OUTCOMES, isMeasure, MEASURES, POSITION } from './measures';
import { periodsOf } from './people';
import type { Sample } from './sample';

type Written = Study['analysis'];

export interface Margin {
  margin: number;
  better: 'higher' | 'lower';
}

export interface Claim {
  text: string;
  expect: Written['hypotheses'][number]['expect'];
  estimand: Estimand;
  /** For an interaction with a direction: the differences whose product has that sign. */
  signed: FactorPair[];
}

/** What is tested, and by which model. */
export interface Plan {
  outcomes: readonly string[];
  contrasts: ReadonlyArray<FactorPair & { when?: Levels }>;
  interactions: ReadonlyArray<{ factors: string[]; slope: string | null }>;
  covariates: readonly string[];
  moderator: string | null;
  margins: Readonly<Record<string, Margin>>;
  hypotheses: readonly Claim[];
  /** Holm's family: the outcomes × the contrasts and interactions, then any other test that a hypothesis needs. */
  family: readonly Estimand[];
}

export const usuallyBetter = (outcome: string) =>
  (isMeasure(outcome) && MEASURES[outcome].better) || 'higher';

const defaultsFor = (factors: readonly LaidFactor[]) =>
  factors.flatMap(({ id, levels }) => defaultPairs(id, levels));

/** The pairs of a factor's levels that are reported: those that the plan compares or, failing any, the default ones. */
export function pairsOf({ contrasts }: Pick<Plan, 'contrasts'>, { id, levels }: LaidFactor): FactorPair[] {
  const own = contrasts.flatMap(({ when, ...pair }) => (pair.factor === id ? pair : []));
  return own.length > 0
    ? [...new Map(own.map((pair) => [pairName(pair), pair])).values()]
    : defaultPairs(id, levels);
}

function withFamily(plan: Omit<Plan, 'family'>, isTestable = (_: Estimand) => true): Plan {
  const product = plan.outcomes.flatMap((outcome): Estimand[] => [
    ...plan.contrasts.map((contrast) => contrastOn(outcome, contrast)),
    ...plan.interactions.map((term): Estimand => ({ outcome, kind: 'term', ...term })),
  ]);
  const claimed = plan.hypotheses.map(({ estimand }) => estimand);
  return { ...plan, family: distinct([...product, ...claimed]).filter(isTestable) };
}

/** The plan as a study file states it, with its defaults filled in. */
export function planOf(study: Study): Plan {
  const { outcomes, covariates, moderator = null, margins, lower_is_better, ...written } = study.analysis;
  const factors = factorsIn(study);
  const contrasts = written.contrasts ?? defaultsFor(factors);
  const termOf = (names: readonly string[]) => ({
    factors: factors.flatMap(({ id }) => (names.includes(id) ? id : [])),
    slope: names.find((name) => name === moderator) ?? null,
  });

  function estimandOf(claim: Written['hypotheses'][number]): Estimand {
    const { outcome, factor, condition, baseline = '', when = {}, value, interaction, slope } = claim;
    const here = condition === undefined ? when : { [factor]: condition, ...when };
    if (interaction) return { outcome, kind: 'term', ...termOf(interaction) };
    if (slope === POSITION) return { outcome, kind: 'fatigue', when: here };
    if (slope !== undefined) return { outcome, kind: 'slope', slope, when: here };
    if (value !== undefined) return { outcome, kind: 'value', value, when: here };
    return contrastOn(outcome, { factor, condition: condition ?? '', baseline, when });
  }
  const betterOn = (id: string) => (lower_is_better.includes(id) ? 'lower' : usuallyBetter(id));

  return withFamily({
    outcomes,
    contrasts,
    interactions: written.interactions.map(termOf),
    covariates,
    moderator,
    margins: Object.fromEntries(
      Object.entries(margins).map(([id, margin]) => [id, { margin, better: betterOn(id) }]),
    ),
    hypotheses: written.hypotheses.map((claim) => {
      const { text, expect, interaction = [] } = claim;
      const signed = factors.flatMap((factor) =>
        expect !== 'different' && interaction.includes(factor.id) ? pairsOf({ contrasts }, factor) : [],
      );
      return { text, expect, estimand: estimandOf(claim), signed };
    }),
  });
}

const NO_PLAN: Omit<Plan, 'family'> = {
  outcomes: DEFAULT_OUTCOMES,
  contrasts: [],
  interactions: [],
  covariates: [],
  moderator: null,
  margins: {},
  hypotheses: [],
};

/** The sample's plan, without the tests that the filters make impossible. If no contrast is left, use the defaults. */
export function planFor({ plan: frozen, layout, analysed }: Sample, filters: Filters = {}): Plan {
  const written = frozen ? planOf(frozen.study) : NO_PLAN;
  const covariates = filters.covariates?.length ? filters.covariates : written.covariates;
  const moderator = filters.moderator ?? written.moderator;
  const levelsOf = (factor: string) => layout.factors.find(({ id }) => id === factor)?.levels;
  const exist = (levels: Levels) =>
    Object.entries(levels).every(([factor, level]) => levelsOf(factor)?.includes(level));

  function isTestable(estimand: Estimand): boolean {
    if (estimand.kind === 'term')
      return estimand.factors.every(levelsOf) && (estimand.slope === null || estimand.slope === moderator);
    if (estimand.kind === 'slope' && ![...covariates, moderator].includes(estimand.slope)) return false;
    if (estimand.kind !== 'contrast') return exist(estimand.when);
    const { factor, condition, baseline, when } = estimand;
    return [when, { [factor]: condition }, { [factor]: baseline }].every(exist);
  }
  const withData = (factor: LaidFactor): LaidFactor => {
    const found = new Set(periodsOf(analysed).map(({ row }) => levelIn(row, factor.id)));
    const isCut = factor.id === CONDITION && found.size > 1;
    return isCut ? { ...factor, levels: [...found] } : factor;
  };
  const left = written.contrasts.filter((contrast) => isTestable(contrastOn('', contrast)));
  const contrasts = left.length > 0 ? left : defaultsFor(layout.factors.map(withData));
  return withFamily({ ...written, contrasts, covariates, moderator }, isTestable);
}

/** The wording is compared too, because a reader sees it beside the verdict. */
export const sameClaim = (a: Claim, b: Claim) =>
  keyOf(a.estimand) === keyOf(b.estimand) &&
  a.expect === b.expect &&
  a.signed.map(pairName).join() === b.signed.map(pairName).join() &&
  isCorrection(a.text, b.text, 0);

export const sameModel = (a: Plan, b: Plan) =>
  a.moderator === b.moderator && adjustedFor(a).toSorted().join() === adjustedFor(b).toSorted().join();

/** The covariates, among which is the moderator. */
export const adjustedFor = ({ covariates, moderator }: Pick<Plan, 'covariates' | 'moderator'>) => [
  ...new Set(covariates.concat(moderator ?? [])),
];

/** How far a plan was settled in advance. */
export interface Standing {
  isPlanned(estimand: Estimand): boolean;
  isMarginPlanned(outcome: string): boolean;
  isClaimPlanned(claim: Claim): boolean;
}

/**
 * Which tests count as planned. `original` is the study's first plan, given only if this is the sample that it names.
 */
export function standingOf(plan: Plan, original: Plan | null): Standing {
  const first = original && sameModel(plan, original) ? original : null;
  const [then, now] = [new Set(first?.family.map(keyOf)), new Set(plan.family.map(keyOf))];
  // Dropping a test from Holm's family makes every other easier to pass.
  const keepsFamily = [...then].every((key) => now.has(key));
  const isMarginPlanned = (outcome: string) =>
    first !== null && JSON.stringify(first.margins[outcome]) === JSON.stringify(plan.margins[outcome]);
  return {
    isPlanned: (estimand) => keepsFamily && then.has(keyOf(estimand)),
    isMarginPlanned,
    isClaimPlanned: (claim) =>
      (claim.expect === 'not_worse' ? isMarginPlanned(claim.estimand.outcome) : keepsFamily) &&
      first?.hypotheses.some((own) => sameClaim(own, claim)) === true,
  };
}
