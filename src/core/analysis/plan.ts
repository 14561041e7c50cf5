import { type ContrastPair, defaultContrasts } from '../study/default-contrasts';
import type { Study } from '../study/schema';
import { DEFAULT_OUTCOMES, type Outcome } from '../tables/rows';
import type { Filters } from './dataset';
import { listed, people } from './format';
import { exclusionLabel, type Sample, versionOf, waveOf } from './sample';

/** What is tested on a sample, and how far that was settled in advance. */
export interface Plan {
  /** Holm's family is outcomes × pairs. */
  outcomes: readonly Outcome[];
  pairs: readonly ContrastPair[];
  margins: Partial<Record<Outcome, number>>;
  isPlanned(outcome: Outcome, pair: ContrastPair): boolean;
  /** Whether every version had this margin. */
  isMarginPlanned(outcome: Outcome): boolean;
  /** Whether every version had this hypothesis, and would have judged it in the same way. */
  isHypothesisPlanned(hypothesis: Hypothesis): boolean;
  deviations: string[];
}

type Hypothesis = Study['analysis']['hypotheses'][number];

export const samePair = (a: ContrastPair, b: ContrastPair) =>
  a.condition === b.condition && a.baseline === b.baseline;

export const plannedPairs = ({ analysis, conditions }: Study): ContrastPair[] =>
  analysis.contrasts ?? defaultContrasts(conditions.map(({ id }) => id));

const familyOf = (study: Study) =>
  study.analysis.outcomes
    .flatMap((outcome) =>
      plannedPairs(study).map(({ condition, baseline }) => `${outcome} ${condition} ${baseline}`),
    )
    .sort()
    .join();

const testsOf = (study: Study) => {
  const { outcomes, margins, hypotheses } = study.analysis;
  const claims = hypotheses.map(({ outcome, condition, baseline, expect }) => [
    outcome,
    condition,
    baseline,
    expect,
  ]);
  const pairs = plannedPairs(study).map(({ condition, baseline }) => [condition, baseline]);
  return JSON.stringify([outcomes, pairs, Object.entries(margins).sort(), claims]);
};

/** `whole` is the sample under the default filters, which is the one that the plan speaks of. */
export function planFor(sample: Sample, whole: Sample, filters: Filters): Plan {
  const { study, conditions, analysed } = sample;
  const withData = new Set(analysed.map(({ row }) => row.condition));
  const fallback = defaultContrasts(withData.size > 1 ? [...withData] : conditions);
  const declared = study ? plannedPairs(study) : fallback;
  const left = declared.filter(
    (pair) => conditions.includes(pair.condition) && conditions.includes(pair.baseline),
  );
  const pairs = left.length > 0 ? left : fallback;

  const taken = new Set(analysed.map(({ row }) => versionOf(row)));
  const followed = sample.versions.filter(({ version }) => taken.has(version));
  const isWhole =
    analysed.length === whole.analysed.length &&
    analysed.every((person, index) => person === whole.analysed[index]);
  const deviations = study
    ? [...planChanges(study, followed), ...sampleChanges(sample), ...(isWhole ? [] : filterChanges(filters))]
    : [];
  const studies = study ? [study, ...followed.map((version) => version.study)] : [];
  const alwaysHeld = (holds: (one: Study) => boolean) => isWhole && study !== null && studies.every(holds);
  const neverChanged = (part: (one: Study) => unknown) =>
    alwaysHeld((one) => study !== null && part(one) === part(study));
  const isMarginPlanned = (outcome: Outcome) => neverChanged(({ analysis }) => analysis.margins[outcome]);
  return {
    outcomes: study?.analysis.outcomes ?? DEFAULT_OUTCOMES,
    pairs,
    margins: study?.analysis.margins ?? {},
    isPlanned: (outcome, pair) =>
      alwaysHeld(
        (one) =>
          one.analysis.outcomes.includes(outcome) && plannedPairs(one).some((own) => samePair(own, pair)),
      ),
    isMarginPlanned,
    isHypothesisPlanned: (claim) =>
      (claim.expect === 'not_worse' ? isMarginPlanned(claim.outcome) : neverChanged(familyOf)) &&
      alwaysHeld(({ analysis }) =>
        analysis.hypotheses.some(
          (own) => own.outcome === claim.outcome && own.expect === claim.expect && samePair(own, claim),
        ),
      ),
    deviations,
  };
}

/** What a researcher can do to the sample after seeing results, without publishing a version. */
function sampleChanges({ assigned, analysed, reasonsAgainst }: Sample): string[] {
  const waves = [...new Set(analysed.map(({ row }) => waveOf(row)))].sort((a, b) => a - b);
  const byHand = assigned.filter(({ row }) => reasonsAgainst(row).join() === 'manual').length;
  return [
    waves.length > 1 &&
      `Waves ${listed(waves)} are pooled. The plan’s target is for one wave, and the models do not adjust for wave.`,
    byHand > 0 && `Excluded by hand, and by no rule of the plan: ${people(byHand)}.`,
  ].filter((text) => text !== false);
}

function planChanges(latest: Study, followed: Sample['versions']): string[] {
  const changed = (what: string, describe: (study: Study) => string) => {
    const earlier = followed.filter(({ study }) => describe(study) !== describe(latest));
    const numbers = listed(earlier.map(({ version }) => version));
    return earlier.length > 0 ? [`${what} changed after people had taken version ${numbers}.`] : [];
  };
  return [
    ...changed('The planned tests', testsOf),
    ...changed('The exclusion rules', ({ exclusions }) => JSON.stringify(Object.entries(exclusions).sort())),
    ...changed('The target size', ({ recruitment }) => String(recruitment.target)),
  ];
}

function filterChanges({ waves = [], versions = [], conditions = [], waived = [] }: Filters): string[] {
  const changes: Array<[string, ReadonlyArray<string | number>]> = [
    ['Waves chosen', waves],
    ['Versions chosen', versions],
    ['Conditions chosen', conditions],
    ['Exclusions not applied', waived.map((rule) => exclusionLabel(rule).toLowerCase())],
  ];
  return changes
    .filter(([, items]) => items.length > 0)
    .map(
      ([what, items]) =>
        `${what}: ${listed(items)}. This is not the planned sample, so every contrast is exploratory.`,
    );
}
