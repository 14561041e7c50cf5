import { ALPHA, type Estimate, type JointTest } from '../stats/estimate';
import type { ContrastPair } from '../study/default-contrasts';
import { oneThanOther } from './claims';
import { DOUBTS } from './doubts';
import { pairName, sidesOf, where } from './estimands';
import type { Setting } from './estimator';
import { capitalised, type Format, formatNumber, formatValue, listed, people, statedP } from './format';
import { isMeasure, MEASURES } from './measures';
import type { Contrast, Finding, InteractionPart, Slope, TermResult, ValueTest } from './results';
import { type Variables, variableIn } from './variables';

export const LATE_MARGIN = 'That margin was set after people had taken part, so this test is exploratory.';

export const intervalInWords = ({ ci_low, ci_high }: { ci_low: number; ci_high: number }, format: Format) =>
  `95% CI ${formatNumber(ci_low, format)} to ${formatNumber(ci_high, format)}`;

export const statedF = ({ f, df1, df2 }: JointTest & { reason: null }) =>
  `F(${df1}, ${df2}) = ${formatNumber(f, 'score')}`;

type Corrected = { p: number; p_holm: number | null };

const evidence = ({ p, p_holm }: Corrected) =>
  p_holm === null ? statedP(p) : `Holm-adjusted ${statedP(p_holm)}`;

/** What follows a result that is not clear. A long list of results can say it once instead. */
export const CAVEATS = [
  ', which does not show that there is none',
  ' That does not show that it did not.',
] as const;

const unclear = (noun: string) => `The data shows no clear ${noun}${CAVEATS[0]}.`;

function caution({ p, p_holm }: Corrected, ifUnclear: string): string[] {
  if (p >= ALPHA) return [ifUnclear];
  return p_holm !== null && p_holm >= ALPHA ? ['This does not survive Holm’s correction.'] : [];
}

/** "20.1 points lower", or null for what rounds to nothing. */
function amount(estimate: number, format: Format, [up, down] = ['higher', 'lower']): [string, string] | null {
  const size = formatValue(Math.abs(estimate), format);
  return size === formatValue(0, format) ? null : [size, estimate < 0 ? down : up];
}

function change(estimate: number, format: Format): string {
  const [size, verb] = amount(estimate, format, ['rose', 'fell']) ?? [];
  return size ? `${verb} by ${size}` : `changed by ${formatValue(0, format)}`;
}

/** "In POLICY, trust…", or "Trust…" where no level is named. */
const opening = (here: string, rest: string) => capitalised(here ? `${here}, ${rest}` : rest);

const untested = (found: string, reason: string) => `${found}, but this cannot be tested. ${reason}`;

function contrastSentences(contrast: Contrast, { variables, plan }: Setting): string[] {
  const { outcome, factor, condition, baseline, estimate, format, at_moderator, non_inferiority } = contrast;
  const { subject } = variableIn(variables, outcome);
  const [one, other] = sidesOf(contrast).map(where);
  if (estimate === null) {
    const here = where(contrast.when);
    const [name] = pairName({ factor, condition, baseline }).split(' − ');
    return [
      `${name === condition ? name : capitalised(name ?? '')} cannot be compared with ${baseline} on ${subject}${here && ` ${here}`}. ${contrast.reason}`,
    ];
  }
  const difference =
    amount(estimate, format)?.join(' ').concat(' than') ?? `${estimate === 0 ? '' : 'about '}the same as`;
  const among =
    at_moderator === null
      ? ''
      : `at ${formatValue(at_moderator, 'score')} on ${variableIn(variables, plan.moderator ?? '').label} and `;
  const found = opening(`${among}${one}`, `${subject} was ${difference} ${other}`);
  if (contrast.reason !== null) return [untested(found, contrast.reason)];

  const parts = [
    `${found} (${intervalInWords(contrast, format)}, ${evidence(contrast)}).`,
    ...caution(contrast, non_inferiority ? 'The data shows no clear difference.' : unclear('difference')),
  ];
  if (non_inferiority) {
    const { shown, better, margin, planned } = non_inferiority;
    const isPlain = isMeasure(outcome) && MEASURES[outcome].better === better;
    const worse = isPlain ? 'worse' : { higher: 'lower', lower: 'higher' }[better];
    const by = `${worse} by more than the declared margin of ${formatValue(margin, format)}`;
    parts.push(`${condition} ${shown ? 'is not' : 'could be'} ${by}.`);
    if (contrast.planned && !planned) parts.push(LATE_MARGIN);
  }
  return parts;
}

function slopeSentences(slope: Slope, { variables }: Setting): string[] {
  const { subject } = variableIn(variables, slope.outcome);
  const here = where(slope.when);
  const along = slope.kind === 'slope' ? variableIn(variables, slope.slope).label : null;
  if (slope.estimate === null)
    return [
      `${opening(here, `a change in ${subject} ${along ? `with ${along}` : 'over the day'}`)} cannot be estimated. ${slope.reason}`,
    ];
  const step = along ? `for each unit of ${along}` : 'every ten actions, adjusted for the action';
  const found = opening(here, `${subject} ${change(slope.estimate, slope.format)} ${step}`);
  if (slope.reason !== null) return [untested(found, slope.reason)];
  return [
    `${found} (${intervalInWords(slope, slope.format)}, ${evidence(slope)}).`,
    ...caution(slope, unclear('trend')),
  ];
}

function valueSentences(test: ValueTest, { variables }: Setting): string[] {
  const { estimate, value, format } = test;
  const start = opening(where(test.when), variableIn(variables, test.outcome).subject);
  const stated = formatValue(value, format);
  if (estimate === null) return [`${start} cannot be compared with ${stated}. ${test.reason}`];
  const found = `${start} was ${formatValue(estimate, format)}`;
  if (test.reason !== null) return [`${found}, but this cannot be tested against ${stated}. ${test.reason}`];
  return [
    `${found} (${intervalInWords(test, format)}), against the stated ${stated} (${evidence(test)}).`,
    ...caution(test, unclear('difference')),
  ];
}

type Worded = Pick<TermResult, 'outcome' | 'slope' | 'format'>;

function partInWords({ pairs, name }: InteractionPart, estimate: number, term: Worded, variables: Variables) {
  const { outcome, slope, format } = term;
  const { subject } = variableIn(variables, outcome);
  const [first, second, ...more] = pairs;
  const start = first && `The difference ${pairName(first)} in ${subject}`;
  if (slope !== null)
    return `${start} ${change(estimate, format)} for each unit of ${variableIn(variables, slope).label}`;
  const difference = amount(estimate, format);
  return second && more.length === 0 && difference
    ? `${start} was ${difference.join(' ')} ${oneThanOther(second)}`
    : `The interaction ${name} in ${subject} was ${formatValue(estimate, format, { signed: true })}`;
}

export function partSentence(part: InteractionPart, term: Worded, variables: Variables): string {
  if (part.estimate === null) return `The interaction ${part.name} cannot be estimated. ${part.reason}`;
  const found = partInWords(part, part.estimate, term, variables);
  return part.reason === null
    ? `${found} (${intervalInWords(part, term.format)}, ${statedP(part.p)}).`
    : untested(found, part.reason);
}

function termSentences(term: TermResult, { variables }: Setting): string[] {
  const { subject } = variableIn(variables, term.outcome);
  const [first, ...others] = term.factors.concat(
    term.slope === null ? [] : variableIn(variables, term.slope).label,
  );
  const noun = others.length > 0 ? 'interaction' : 'effect';
  if (term.reason !== null)
    return [`The ${noun} of ${term.name} on ${subject} cannot be tested. ${term.reason}`];

  const test = `${statedF(term)}, ${evidence(term)}`;
  const [part, ...more] = term.parts;
  if (part?.reason === null && more.length === 0 && term.df1 === 1) {
    const found = partInWords(part, part.estimate, term, variables);
    return [`${found} (${intervalInWords(part, term.format)}, ${test}).`, ...caution(term, unclear(noun))];
  }
  const [what, on] =
    others.length > 0 ? [`the effect of ${first} on ${subject}`, listed(others)] : [subject, first];
  return term.p < ALPHA
    ? [`${capitalised(what)} depended on ${on} (${test}).`, ...caution(term, '')]
    : [`There is no clear sign that ${what} depended on ${on} (${test}).${CAVEATS[1]}`];
}

/** What became of a test when each doubtful kind of session was left out. */
export const withoutSentences = ({ without, format, kind }: Finding): string[] =>
  without.map((test) => {
    const start = `Without the ${people(test.left_out)} who ${test.left_out === 1 ? 'was' : 'were'} ${DOUBTS[test.doubt].were}`;
    if (test.reason !== null) return `${start}, it cannot be tested.`;
    if ('f' in test) return `${start}, ${statedF(test)}, uncorrected ${statedP(test.p)}.`;
    const noun = { contrast: 'difference', value: 'mean' }[kind as string] ?? 'slope';
    const value = formatValue(test.estimate, format, { signed: kind !== 'value' });
    return `${start}, the ${noun} is ${value} (${intervalInWords(test, format)}).`;
  });

function ownSentences(finding: Finding, setting: Setting): string[] {
  switch (finding.kind) {
    case 'contrast':
      return contrastSentences(finding, setting);
    case 'term':
      return termSentences(finding, setting);
    case 'value':
      return valueSentences(finding, setting);
    default:
      return slopeSentences(finding, setting);
  }
}

export function sentenceOf(finding: Finding, setting: Setting): string {
  const parts = ownSentences(finding, setting);
  if (finding.reason !== null) return parts.join(' ');
  const { outcome, kind } = finding;
  const isConditional = kind === 'contrast' && isMeasure(outcome) && MEASURES[outcome].ofPrompt;
  return [
    ...parts,
    ...withoutSentences(finding),
    ...(isConditional ? ['This is conditional on being prompted, and is not causal.'] : []),
  ].join(' ');
}

export function ratioSentence({ condition, baseline }: ContrastPair, ratio: Estimate): string {
  if (ratio.estimate === null)
    return `${condition}’s prompts have no ratio to ${baseline}’s. ${ratio.reason}`;
  const found = `${condition} brought ${formatValue(ratio.estimate, 'ratio')} times as many prompts as ${baseline}`;
  return ratio.reason === null
    ? `${found} (${intervalInWords(ratio, 'ratio')}).`
    : `${found}. ${ratio.reason}`;
}
