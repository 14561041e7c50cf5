import {
  comparisonOf,
  contrastOn,
  distinct,
  type Estimand,
  keyOf,
  nameOf,
  questionOf,
} from '../../analysis/estimands';
import { obstacleTo } from '../../analysis/estimator';
import { factorsIn, type LaidFactor } from '../../analysis/layout';
import { POSITION } from '../../analysis/measures';
import { adjustedFor, type Claim, type Margin, type Plan, pairsOf, planOf } from '../../analysis/plan';
import { variablesOf } from '../../analysis/variables';
import { prepareDesign } from '../../stats/design';
import { type Question, weigh } from '../../stats/questions';
import { at } from '../../stats/vectors';
import { defaultPairs } from '../../study/default-contrasts';
import type { Cell } from '../../study/design/cells';
import { designOf } from '../../study/design/design';
import { crossed } from '../../study/design/levels';
import type { Study } from '../../study/schema';
import { hasPlainPlan, type Outcome, outcomesOf, testedOutcomes } from './outcomes';

/** Something whose size bears on power: what a test is about, or a covariate's slope. */
export interface Effect {
  id: string;
  /** What a researcher calls it by: `H2` where a hypothesis is about it, and otherwise `E1`, `E2` and so on. */
  handle: string;
  name: string;
  estimand: Estimand;
  /** The covariate, or `position`, whose slopes it compares. Null where it compares means. */
  slope: string | null;
  /** The sign that a hypothesis gives it, or 0. */
  direction: number;
  /** One for each degree of freedom, with each cell's weight in the answer. None where it has no data. */
  parts: Array<{ question: Question; weights: Record<string, number> }>;
  /** Why the analysis could not test it, whatever the sample. */
  obstacle: string | null;
}

/** One thing that the plan sets out to show. */
export interface PlannedTest {
  effect: Effect;
  /** Null for a test of Holm's family. */
  margin: Margin | null;
  /** The sample size must give this test its power: it tests a hypothesis or, with none, the plan's first outcome. */
  isGoal: boolean;
}

/** All that power takes from a study, before anything is assumed. It is plain data, which a worker can hand over. */
export interface Outlook {
  isPlain: boolean;
  hasPeriods: boolean;
  cells: Array<Pick<Cell, 'id' | 'levels' | 'ratio'>>;
  outcomes: Outcome[];
  effects: Effect[];
  /** Holm's family first, and then each margin. */
  tests: PlannedTest[];
}

const SIGNS: Partial<Record<Claim['expect'], number>> = { higher: 1, lower: -1 };

/** `factors` have only the levels at which the outcome has values. */
function questionsAbout(estimand: Estimand, plan: Plan, factors: LaidFactor[]): Question[] {
  if (estimand.kind === 'fatigue') return [{ at: estimand.when }];
  if (estimand.kind !== 'term') return [questionOf(estimand)];
  const pairs = factors
    .filter(({ id }) => estimand.factors.includes(id))
    .map((factor) => {
      const own = pairsOf(plan, factor).filter((pair) =>
        [pair.condition, pair.baseline].every((level) => factor.levels.includes(level)),
      );
      // A hypothesis takes its sign from the planned pair.
      return factor.levels.length === 2 && own.length === 1 ? own : defaultPairs(factor.id, factor.levels);
    });
  return crossed(pairs).map((own) => ({
    compare: own.map(comparisonOf),
    slope: estimand.slope ?? undefined,
  }));
}

function partsOf(study: Study, plan: Plan, estimand: Estimand, outcome: Outcome) {
  const cells = designOf(study).cells.filter(({ id }) => id in outcome.cells);
  const factors = factorsIn(study).map((factor) => ({
    ...factor,
    levels: factor.levels.filter((level) => cells.some(({ levels }) => levels[factor.id] === level)),
  }));
  const design = prepareDesign(cells, {
    factors: factors.map(({ id }) => ({ name: id, of: ({ levels }: Cell) => levels[id] ?? '' })),
  });
  const questions = questionsAbout(estimand, plan, factors);
  const parts = questions.flatMap((question) => {
    const found = weigh(design, { ...question, slope: undefined });
    if (typeof found === 'string') return [];
    const weights = design.cells.map(
      ({ levels }, cell) => [levels.join('/'), at(found.cells, cell)] as const,
    );
    return { question, weights: Object.fromEntries(weights.filter(([, weight]) => weight !== 0)) };
  });
  if (parts.length === 0 || parts.length < questions.length)
    return { parts: [], obstacle: 'Where it is tested, nobody would have a value for this outcome.' };
  const compared = parts.flatMap(({ question }) => question.compare ?? []).map(({ factor }) => factor);
  return { parts, obstacle: obstacleTo(outcome, factors, compared) };
}

/** The hypotheses' come first, in their own order. */
const rankOf = ({ handle }: Effect) =>
  handle.startsWith('H') ? Number(handle.slice(1)) : Number.MAX_SAFE_INTEGER;

function slopeIn(estimand: Estimand): string | null {
  if (estimand.kind === 'fatigue') return POSITION;
  return 'slope' in estimand ? estimand.slope : null;
}

export function outlookOf(study: Study): Outlook {
  const [plan, variables, outcomes] = [planOf(study), variablesOf(study), outcomesOf(study)];
  const { cells, periods } = designOf(study);
  const claimsOn = (estimand: Estimand) =>
    plan.hypotheses.filter((claim) => keyOf(claim.estimand) === keyOf(estimand));
  const withMargins = testedOutcomes(study)
    .filter((outcome) => plan.margins[outcome])
    .flatMap((outcome) =>
      distinct([
        ...plan.contrasts.map((contrast) => contrastOn(outcome, contrast)),
        ...plan.family.filter((test) => test.kind === 'contrast' && test.outcome === outcome),
      ]),
    );
  const adjustments = plan.family.flatMap(({ kind, outcome }) =>
    kind === 'fatigue'
      ? []
      : adjustedFor(plan).map((slope): Estimand => ({ outcome, kind: 'slope', slope, when: {} })),
  );

  let unnamed = 0;
  const effects = distinct([...plan.family, ...withMargins, ...adjustments]).flatMap((estimand): Effect[] => {
    const outcome = outcomes.find(({ id }) => id === estimand.outcome);
    if (!outcome) return [];
    const claims = claimsOn(estimand);
    return [
      {
        id: keyOf(estimand),
        handle: claims[0] ? `H${plan.hypotheses.indexOf(claims[0]) + 1}` : `E${++unnamed}`,
        name: nameOf(estimand, variables, plan.moderator),
        estimand,
        slope: slopeIn(estimand),
        direction: claims.map(({ expect }) => SIGNS[expect]).find(Boolean) ?? 0,
        ...partsOf(study, plan, estimand, outcome),
      },
    ];
  });
  const testOf = (estimand: Estimand, margin: Margin | null) =>
    effects
      .filter(({ id }) => id === keyOf(estimand))
      .map((effect): PlannedTest => {
        const isClaimed = claimsOn(estimand).some(
          ({ expect }) => (expect === 'not_worse') === (margin !== null),
        );
        const isFirst = margin === null && estimand.outcome === plan.outcomes[0] && !effect.obstacle;
        return { effect, margin, isGoal: plan.hypotheses.length > 0 ? isClaimed : isFirst };
      });

  return {
    isPlain: hasPlainPlan(study),
    hasPeriods: periods > 1,
    cells: cells.map(({ id, levels, ratio }) => ({ id, levels, ratio })),
    outcomes,
    effects: effects.toSorted((a, b) => rankOf(a) - rankOf(b)),
    tests: [
      ...plan.family.flatMap((estimand) => testOf(estimand, null)),
      ...withMargins.flatMap((estimand) => testOf(estimand, plan.margins[estimand.outcome] ?? null)),
    ],
  };
}

export function outcomeIn({ outcomes }: Pick<Outlook, 'outcomes'>, id: string): Outcome {
  const outcome = outcomes.find((one) => one.id === id);
  if (!outcome) throw new RangeError(`The plan does not test ${id}.`);
  return outcome;
}

/** The outcomes that something is tested on. */
export const testedIn = ({ outcomes, effects }: Outlook) =>
  outcomes.filter(({ id }) => effects.some(({ estimand }) => estimand.outcome === id));

/** The outcomes that have several values for each person. */
export const repeatedIn = ({ outcomes, effects, hasPeriods }: Outlook) =>
  outcomes.filter(
    ({ id, measured }) =>
      hasPeriods &&
      measured === 'period' &&
      effects.some(({ estimand }) => estimand.outcome === id && estimand.kind !== 'fatigue'),
  );
