import { DEFAULT_OUTCOMES, FATIGUE_MEASURES, isMeasure, MEASURES, POSITION } from '../analysis/measures';
import { checkSelector } from './cross-check-design';
import { defaultPairs } from './default-contrasts';
import { CONDITION } from './design/levels';
import type { ClaimOutline, Outline } from './outline';
import { levelsByFactor, measuresIn, ratingsIn } from './plan-names';
import { type Mention, mentions, type Name, repeats, unknown, when } from './references';
import type { Finding, Path } from './yaml-file';

const at = (...path: Path): Path => ['analysis', ...path];

export function checkPlan(study: Outline): Finding[] {
  const { analysis: plan = {}, conditions } = study;
  if (!conditions) return [];
  const { contrasts = [], interactions = [], hypotheses = [] } = plan;
  const contrastKey = ({ factor = CONDITION, condition, baseline, when: held = {} }: ClaimOutline) =>
    [
      factor === CONDITION ? [] : factor,
      [condition, baseline].sort().join(' and '),
      Object.entries(held)
        .map((pair) => pair.join(' '))
        .sort(),
    ]
      .flat()
      .join(', ');
  return [
    ...checkVariables(study),
    ...contrasts.flatMap((contrast, index) => checkLevels(study, contrast, at('contrasts', index))),
    ...repeats(mentions(contrasts.map(contrastKey), at('contrasts'))),
    ...interactions.flatMap((names, index) => checkInteraction(study, names, at('interactions', index))),
    ...repeats(
      mentions(
        interactions.map((names) => names?.toSorted().join(' × ')),
        at('interactions'),
      ),
    ),
    ...hypotheses.flatMap((claim, index) => checkHypothesis(study, claim, at('hypotheses', index))),
  ];
}

function checkVariables(study: Outline): Finding[] {
  const {
    outcomes,
    covariates,
    moderator,
    margins = {},
    lower_is_better,
    hypotheses = [],
  } = study.analysis ?? {};
  const ratings = ratingsIn(study);
  const adjusted: Mention[] = [...mentions(covariates, at('covariates')), [moderator, at('moderator')]];
  const tested = [
    ...mentions(outcomes, at('outcomes')),
    ...mentions(
      hypotheses.map(({ outcome }) => outcome),
      at('hypotheses'),
      'outcome',
    ),
  ];
  const withMargins = Object.keys(margins).map((id): Mention => [id, at('margins', id)]);
  // The schema reports what is neither a measure nor shaped like a rating.
  const isRating = ([id]: Mention) => /^(scale|answer)_/.test(id ?? '');
  const isUnused = (id = '') =>
    isMeasure(id) && 'isUsedBy' in MEASURES[id] && !measuresIn(study).includes(id);
  return [
    ...tested.flatMap(([id, path]) =>
      when(isUnused(id), path, `"${id}" measures a mechanism that no condition or level switches on`),
    ),
    ...repeats(mentions(outcomes, at('outcomes'))),
    ...repeats(mentions(covariates, at('covariates'))),
    ...unknown(
      [...tested, ...adjusted, ...withMargins, ...mentions(lower_is_better, at('lower_is_better'))].filter(
        isRating,
      ),
      ratings.map(({ id }) => id),
      'scales and numeric answers',
    ),
    ...withMargins.flatMap((one) =>
      when(!isRating(one) && !isMeasure(one[0] ?? ''), one[1], 'is not an outcome'),
    ),
    ...adjusted.flatMap(([id, path]) =>
      when(
        ratings.some((rating) => rating.id === id && !rating.isBeforeAssignment),
        path,
        `"${id}" is asked after assignment, so the design could have changed it. Ask it in pages.before`,
      ),
    ),
    ...tested.flatMap(([id, path]) =>
      when(id && adjusted.some(([other]) => other === id), path, `"${id}" cannot also be adjusted for`),
    ),
  ];
}

function checkLevels(study: Outline, claim: ClaimOutline, path: Path): Finding[] {
  const { factor = CONDITION, condition, baseline, when: held } = claim;
  const factors = levelsByFactor(study);
  const levels = factors.get(factor);
  if (!levels) return unknown([[factor, [...path, 'factor']]], [...factors.keys()], 'factors');
  const named: Mention[] = [
    [condition, [...path, 'condition']],
    [baseline, [...path, 'baseline']],
  ];
  const noun = factor === CONDITION ? 'condition' : 'level';
  return [
    ...unknown(named, levels, factor === CONDITION ? 'conditions' : `levels of ${factor}`),
    ...when(condition && condition === baseline, path, `compares a ${noun} with itself`),
    ...checkSelector(held, [...path, 'when'], study),
    ...when(
      condition && held?.[factor],
      [...path, 'when', factor],
      `cannot hold ${factor} still, since that is what is tested`,
    ),
  ];
}

function checkInteraction(study: Outline, names: Name[] = [], path: Path): Finding[] {
  const { moderator } = study.analysis ?? {};
  const factors = levelsByFactor(study);
  const named = mentions(names, path);
  return [
    ...repeats(named),
    ...unknown(
      named,
      [...factors.keys(), ...(moderator ? [moderator] : [])],
      moderator ? 'factors, or the moderator' : 'factors',
    ),
    ...named.flatMap(([name, own]) =>
      when(factors.get(name)?.length === 1, own, `"${name}" has only one level`),
    ),
    ...when(
      moderator && names.includes(moderator) && names.length > 2,
      path,
      'can pair the moderator with one factor only',
    ),
  ];
}

const FORMS = ['baseline', 'value', 'interaction', 'slope'] as const;

function checkHypothesis(study: Outline, claim: ClaimOutline, path: Path): Finding[] {
  const { outcome = '', factor = CONDITION, condition, expect, interaction } = claim;
  const [form, ...others] = FORMS.filter((field) => claim[field] !== undefined);
  if (others.length > 0) return [{ path, message: `can have only one of ${FORMS.join(', ')}` }];
  const isContrast = form === undefined || form === 'baseline';
  const compared = isContrast ? [factor] : (interaction ?? []);
  const changing = compared.find((name) => study.within?.includes(name));
  const isOnce = ratingsIn(study).some(({ id, isInProbe }) => id === outcome && !isInProbe);
  const check = { baseline: checkContrast, value: checkValue, interaction: checkTerm, slope: checkSlope };
  return [
    ...checkLevels(study, claim, path),
    ...when(form === 'baseline' && condition === undefined, [...path, 'condition'], 'is missing'),
    ...when(!form, path, 'needs a baseline to compare against, or else a value, an interaction or a slope'),
    ...(form ? check[form](study, claim, path) : []),
    ...when(
      expect === 'not_worse' && !isContrast,
      [...path, 'expect'],
      'can be not_worse only for a contrast',
    ),
    ...when(
      changing && isOnce,
      [...path, 'outcome'],
      `is asked once, while ${changing} changes between periods. Ask it in a probe with \`at: period-end\``,
    ),
  ];
}

/** A plain contrast must be among the planned ones. A simple effect can join the family by itself. */
function checkContrast(study: Outline, claim: ClaimOutline, path: Path): Finding[] {
  const { outcome, factor = CONDITION, condition, baseline, expect } = claim;
  const { contrasts, outcomes = DEFAULT_OUTCOMES, margins } = study.analysis ?? {};
  const levels = (levelsByFactor(study).get(factor) ?? []).filter((level) => level !== undefined);
  const planned: ClaimOutline[] = contrasts ?? defaultPairs(factor, levels);
  const isPlain = (one: ClaimOutline) => Object.keys(one.when ?? {}).length === 0;
  const isComparable =
    condition !== baseline && [condition, baseline].every((level) => levels.some((own) => own === level));
  const isPlanned = planned.some(
    (one) =>
      isPlain(one) &&
      (one.factor ?? CONDITION) === factor &&
      one.condition === condition &&
      one.baseline === baseline,
  );
  return [
    ...when(
      isPlain(claim) && isComparable && !isPlanned,
      path,
      `needs the planned contrast ${condition} against ${baseline}`,
    ),
    ...when(
      isPlain(claim) && outcome && !outcomes.some((own) => own === outcome),
      [...path, 'outcome'],
      'is not one of the planned outcomes',
    ),
    ...when(
      expect === 'not_worse' && !margins?.[outcome ?? ''],
      [...path, 'expect'],
      `needs a margin for ${outcome}`,
    ),
  ];
}

const checkValue = (_: Outline, { outcome = '', value }: ClaimOutline, path: Path) =>
  when(
    isMeasure(outcome) && MEASURES[outcome].unit === 'share' && (Number(value) < 0 || Number(value) > 1),
    [...path, 'value'],
    'must be from 0 to 1, since the outcome is a share: write 0.5 for 50%',
  );

const notWith = (claim: ClaimOutline, path: Path, what: string) =>
  (['condition', 'when'] as const).flatMap((field) =>
    when(claim[field], [...path, field], `cannot be used with ${what}`),
  );

function checkTerm(study: Outline, claim: ClaimOutline, path: Path): Finding[] {
  const { interaction = [], expect } = claim;
  const wide = interaction.find((name) => (levelsByFactor(study).get(name)?.length ?? 0) > 2);
  return [
    ...checkInteraction(study, interaction, [...path, 'interaction']),
    ...notWith(claim, path, 'an interaction'),
    ...when(
      wide && (expect === 'higher' || expect === 'lower'),
      [...path, 'expect'],
      `must be different: ${wide} has more than two levels, so the interaction has no single direction`,
    ),
  ];
}

function checkSlope({ analysis = {}, day }: Outline, claim: ClaimOutline, path: Path): Finding[] {
  const { slope, outcome } = claim;
  const { covariates = [], moderator } = analysis;
  if (slope !== POSITION)
    return [
      ...unknown(
        [[slope, [...path, 'slope']]],
        [...new Set([POSITION, ...covariates.concat(moderator ?? [])])],
        'slopes',
      ),
      ...(slope === moderator ? [] : notWith(claim, path, 'a covariate, which has one slope for all')),
    ];
  return [
    ...when(
      outcome && !FATIGUE_MEASURES.some((id) => id === outcome),
      [...path, 'outcome'],
      `must be measured on each prompt to test fatigue: one of ${FATIGUE_MEASURES.join(', ')}`,
    ),
    ...when(
      !day?.shuffle?.length && (day?.orders?.length ?? 1) < 2,
      [...path, 'slope'],
      'needs day.shuffle or a second order. Otherwise position cannot be told apart from the action',
    ),
  ];
}
