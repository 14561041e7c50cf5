import { ALPHA, type Test } from '../stats/estimate';
import { holm } from '../stats/holm';
import { crossed } from '../study/design/levels';
import { claimInWords } from './claims';
import { doubtsAbout } from './doubts';
import {
  comparisonOf,
  type Estimand,
  isSimple,
  keyOf,
  nameOf,
  type Of,
  pairName,
  sidesOf,
  termName,
} from './estimands';
import { type Estimator, estimatorOf, type Setting } from './estimator';
import { differenceIn, type Format } from './format';
import type { Unit } from './measures';
import type { Person } from './people';
import { type Margin, pairsOf, type Standing } from './plan';
import type { Contrast, Finding, HypothesisResult, Results, TermResult } from './results';
import { partSentence, sentenceOf } from './sentences';
import { variableIn } from './variables';

/** Whether the whole 95% interval lies on the good side of the margin: a one-sided test at 2.5%. */
export const isNonInferior = (test: Test, { margin, better }: Margin) =>
  test.reason === null && (better === 'higher' ? test.ci_low > -margin : test.ci_high < margin);

/** A test without data leaves Holm's family. */
export const hasData = (finding: Finding) =>
  finding.kind === 'contrast' ? finding.n_condition > 0 && finding.n_baseline > 0 : finding.n > 0;

function formatFor(estimand: Estimand, unit: Unit): Format {
  if (estimand.kind === 'value') return unit;
  return 'slope' in estimand && estimand.slope !== null ? `${unit} slope` : differenceIn(unit);
}

/** Runs these tests, which include the plan's whole family, and applies Holm's correction to that family. */
export function findingsOf(
  estimands: readonly Estimand[],
  people: readonly Person[],
  estimator: Estimator,
  setting: Setting,
  standing: Standing,
): Finding[] {
  const { plan, variables, factors } = setting;
  const family = new Set(plan.family.map(keyOf));
  const doubts = doubtsAbout(people).map((doubt) => ({
    ...doubt,
    estimator: estimatorOf(doubt.others, setting),
  }));

  function shared<Found>(estimand: Estimand, find: (among: Estimator) => Found) {
    const { label, unit } = variableIn(variables, estimand.outcome);
    const id = keyOf(estimand);
    const primary = family.has(id);
    const isRepeated = primary || (estimand.kind === 'contrast' && !isSimple(estimand));
    return {
      ...find(estimator),
      id,
      label,
      name: nameOf(estimand, variables, plan.moderator),
      unit,
      format: formatFor(estimand, unit),
      primary,
      planned: standing.isPlanned(estimand),
      p_holm: null,
      without: doubts
        .filter((doubt) => isRepeated && (doubt.unit ?? unit) === unit)
        .map(({ id: doubt, count, estimator: others }) => ({ doubt, left_out: count, ...find(others) })),
      sentence: '',
    };
  }

  function contrast(estimand: Of<'contrast'>): Contrast {
    const found = shared(estimand, ({ test }) => test(estimand));
    const [n_condition = 0, n_baseline = 0] = sidesOf(estimand).map(estimator.modelFor(estimand).peopleAt);
    const margin = plan.margins[estimand.outcome];
    const isJudged = margin && found.reason === null && (found.primary || !isSimple(estimand));
    const non_inferiority = isJudged
      ? {
          ...margin,
          shown: isNonInferior(found, margin),
          planned: standing.isMarginPlanned(estimand.outcome),
        }
      : null;
    return { ...estimand, ...found, n_condition, n_baseline, non_inferiority };
  }

  function term(estimand: Of<'term'>): TermResult {
    const { outcome, slope } = estimand;
    const found = shared(estimand, ({ jointTest }) => jointTest(estimand));
    const own = factors.filter(({ id }) => estimand.factors.includes(id));
    const isInteraction = own.length + Number(slope !== null) > 1;
    const parts = crossed(own.map((factor) => pairsOf(plan, factor)))
      .filter(() => isInteraction && found.n > 0)
      .map((pairs) => {
        const test = estimator.ask(outcome, { compare: pairs.map(comparisonOf), slope: slope ?? undefined });
        const names = pairs.map((pair) => `(${pairName(pair)})`);
        const name = names.concat(slope === null ? [] : variableIn(variables, slope).label).join(' × ');
        const part = { ...test, pairs, name, sentence: '' };
        return { ...part, sentence: partSentence(part, { ...estimand, ...found }, variables) };
      });
    return { ...estimand, term: termName(estimand), ...found, parts };
  }

  const findings = estimands.map((estimand): Finding => {
    if (estimand.kind === 'contrast') return contrast(estimand);
    if (estimand.kind === 'term') return term(estimand);
    return { ...estimand, ...shared(estimand, ({ test }) => test(estimand)) };
  });
  const corrected = findings.filter((finding) => finding.primary && hasData(finding));
  const adjusted = holm(corrected.map(({ p }) => p));
  corrected.forEach((finding, index) => {
    finding.p_holm = adjusted[index] ?? null;
  });
  for (const finding of findings) finding.sentence = sentenceOf(finding, setting);
  return findings;
}

type Lists = Pick<Results, 'contrasts' | 'simple_effects' | 'terms' | 'slopes' | 'value_tests' | 'fatigue'>;

/** Sorts findings by kind, and drops the exploratory ones that do not apply to this study. */
export function inLists(all: readonly Finding[]): Lists {
  const contrasts = all.filter((one) => one.kind === 'contrast');
  const kept = all.filter((one) => one.primary || hasData(one));
  const trends = kept.filter((one) => one.kind === 'fatigue');
  const isOverall = ({ when }: Of<'fatigue'>) => Object.keys(when).length === 0;
  return {
    contrasts: contrasts.filter((one) => !isSimple(one)),
    simple_effects: kept.filter((one) => one.kind === 'contrast').filter(isSimple),
    terms: kept.filter((one) => one.kind === 'term'),
    slopes: kept.filter((one) => one.kind === 'slope'),
    value_tests: kept.filter((one) => one.kind === 'value'),
    fatigue: trends.filter((one) => one.primary || one.estimate !== null || isOverall(one)),
  };
}

export const findingsIn = (results: Lists): Finding[] => [
  ...results.contrasts,
  ...results.simple_effects,
  ...results.terms,
  ...results.slopes,
  ...results.value_tests,
  ...results.fatigue,
];

/** Holm's family, by outcome. */
export function familyIn(results: Lists): Finding[] {
  const family = findingsIn(results).filter(({ primary }) => primary);
  const outcomes = family.map(({ outcome }) => outcome);
  return family.sort((a, b) => outcomes.indexOf(a.outcome) - outcomes.indexOf(b.outcome));
}

/** How far a finding lies from what it is tested against. An interaction of many parts has no sign. */
function gapOf(finding: Finding): number | null {
  if (finding.kind === 'term')
    return finding.parts.length === 1 ? (finding.parts[0]?.estimate ?? null) : null;
  return finding.estimate === null ? null : finding.estimate - (finding.kind === 'value' ? finding.value : 0);
}

export function hypothesesOf(findings: readonly Finding[], setting: Setting, standing: Standing) {
  return setting.plan.hypotheses.map((claim): HypothesisResult => {
    const { text, expect, estimand } = claim;
    const finding = findings.find(({ id }) => id === keyOf(estimand));
    const hypothesis = {
      text,
      ...estimand,
      expect,
      claim: claimInWords(claim, setting.variables),
      planned: standing.isClaimPlanned(claim),
      finding: finding?.id ?? null,
      sentence: finding?.sentence ?? 'This analysis leaves out something that it is about.',
    };
    if (!finding || finding.reason !== null) return { ...hypothesis, verdict: 'not_estimable' };
    const differs = (finding.p_holm ?? finding.p) < ALPHA;
    const gap = gapOf(finding) ?? 0;
    const holds = {
      different: differs,
      higher: differs && gap > 0,
      lower: differs && gap < 0,
      not_worse: finding.kind === 'contrast' && finding.non_inferiority?.shown,
    }[expect];
    return { ...hypothesis, verdict: holds ? 'supported' : 'not_supported' };
  });
}
