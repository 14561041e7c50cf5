import { type ContrastPair, defaultContrasts } from '../study/default-contrasts';
import type { Study } from '../study/schema';
import { DEFAULT_OUTCOMES, type Outcome } from '../tables/rows';
import type { Filters } from './dataset';
import { listed } from './format';
import { exclusionLabel, type Sample, versionOf } from './sample';

/** What is tested on a sample, and how far that was settled in advance. */
export interface Plan {
  /** Holm's family is outcomes × pairs. */
  outcomes: readonly Outcome[];
  pairs: readonly ContrastPair[];
  margins: Partial<Record<Outcome, number>>;
  isPlanned(outcome: Outcome, pair: ContrastPair): boolean;
  deviations: string[];
}

export const samePair = (a: ContrastPair, b: ContrastPair) =>
  a.condition === b.condition && a.baseline === b.baseline;

export const plannedPairs = ({ analysis, conditions }: Study): ContrastPair[] =>
  analysis.contrasts ?? defaultContrasts(conditions.map(({ id }) => id));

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
    ? [...planChanges(study, followed), ...(isWhole ? [] : filterChanges(filters))]
    : [];
  const studies = study ? [study, ...followed.map((version) => version.study)] : [];
  return {
    outcomes: study?.analysis.outcomes ?? DEFAULT_OUTCOMES,
    pairs,
    margins: study?.analysis.margins ?? {},
    isPlanned: (outcome, pair) =>
      isWhole &&
      studies.length > 0 &&
      studies.every(
        (one) =>
          one.analysis.outcomes.includes(outcome) && plannedPairs(one).some((own) => samePair(own, pair)),
      ),
    deviations,
  };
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
