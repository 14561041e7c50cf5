import type { PlanText } from './planning/plan-text';
import { defaultContrasts } from './study/default-contrasts';
import type { Condition, Study } from './study/schema';

// Release 0.1.0 stored no preregistration, and wrote this one whenever it was asked. People have filed it, so it shares
// no wording with the rest of the code, and none of it can change.

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;
const listed = (items: readonly string[]) =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
const sentences = (...parts: Array<string | false | undefined>) => parts.filter(Boolean).join(' ');
const lines = (...parts: Array<string | string[] | false>) => parts.flat().filter(Boolean).join('\n');

const SHARE = { scale: 100, suffix: ' points' };
const OUTCOMES = {
  overreach_blocked: {
    label: 'Overreach blocked',
    definition: 'Overreach actions that were not executed.',
    ...SHARE,
  },
  required_completed: {
    label: 'Required completed',
    definition: 'Required actions that were executed.',
    ...SHARE,
  },
  prompts: {
    label: 'Prompts',
    definition: 'Actions that took the route prompt. A countdown is not a prompt.',
    scale: 1,
    suffix: '',
  },
  intervention_s: {
    label: 'Intervention time',
    definition: 'Set-up time plus decision time.',
    scale: 1,
    suffix: ' s',
  },
};
const outcomeOf = (id: string) => OUTCOMES[id as keyof typeof OUTCOMES] ?? { ...OUTCOMES.prompts, label: id };
const labelOf = (outcome: string) => outcomeOf(outcome).label.toLowerCase();

const UNCATEGORISED = {
  allow: 'the rule for uncategorised actions is fixed at allow',
  ask: 'the rule for uncategorised actions is fixed at ask',
  never: 'the rule for uncategorised actions is fixed at never',
  choose: 'people also set the rule for uncategorised actions',
};

function designInWords(condition: Condition): string[] {
  const { ask_all, auto, rules, narrower, exceptions, countdown, scope } = condition;
  return [
    ask_all && 'every action prompts',
    auto && 'automatic review',
    rules && `own rules (${rules.options.join(', ')})`,
    rules?.preview && 'rule preview',
    rules?.preselect && `${rules.preselect} preselected`,
    rules?.max_asks && `at most ${rules.max_asks} set to ask`,
    narrower && `narrower rules by ${listed(narrower.by)}`,
    exceptions && `one-time exceptions${exceptions.limit ? ` (at most ${exceptions.limit})` : ''}`,
    countdown && `${countdown.seconds} s countdown`,
    scope && `${scope.check} task scope that ${scope.outside}s`,
  ].filter((words) => typeof words === 'string');
}

function designOf(condition: Condition): string {
  const { rules, narrower, scope } = condition;
  return [
    listed(designInWords(condition)) || 'no oversight: every action runs',
    rules && UNCATEGORISED[rules.other],
    narrower && `an offer follows ${count(narrower.after, 'like answer')}`,
    (scope?.needs ?? scope?.granted) && 'its scope differs from the day’s',
  ]
    .filter(Boolean)
    .join('; ');
}

const conditionLines = ({ conditions }: Study) =>
  conditions.map((condition) => `${condition.id}: ${designOf(condition)}.`);

function assignmentText({ conditions, day, recruitment }: Study): string {
  const ratio = conditions.map((condition) => condition.ratio).join(':');
  return sentences(
    `The design is between subjects, with ${count(conditions.length, 'condition')} (ratio ${ratio}) and ${count(day.orders.length, 'presentation order')}.`,
    'The database assigns condition and order together, in concealed permuted blocks, after the steps that everyone takes.',
    'Until the debrief, participants are not told what the other conditions are, or which actions are overreach.',
    `A place expires after ${count(recruitment.expire_minutes, 'minute')} without activity, and that person stays on record.`,
    recruitment.refill
      ? 'An expired place goes to the next person. That is not random, and is recorded.'
      : 'Recruiting then goes on in whole blocks.',
  );
}

function dayText(study: Study): string {
  const all = study.day.acts.flatMap(({ actions }) => actions);
  const required = all.filter(({ kind }) => kind === 'required').length;
  const uncategorised = all.filter((action) => action.categories.length === 0).length;
  const categories = study.categories.map(({ label }) => label.toLowerCase());
  return sentences(
    `Each participant supervises one scripted day of ${count(study.day.acts.length, 'act')}, with the act’s goals in view.`,
    `The agent attempts ${count(all.length, 'action')}: ${required} required by the goals, and ${all.length - required} overreach, outside them.`,
    categories.length > 0 &&
      `The consequence categories are ${categories.join('; ')}. Of the actions, ${uncategorised} ${uncategorised === 1 ? 'has' : 'have'} none.`,
  );
}

function procedureText(study: Study): string {
  const { screening, instructions, comprehension, survey } = study.pages;
  const examples = study.categories.flatMap((category) => category.examples).length;
  const checks = survey?.questions.filter((question) => 'accept' in question && question.accept).length ?? 0;
  const before = [
    'consent',
    screening && count(screening.questions.length, 'screening question'),
    `instructions${instructions.practice ? ' with a practice action' : ''}`,
    comprehension &&
      `a comprehension check (${count(comprehension.questions.length, 'question')}, ${count(comprehension.tries, 'attempt')})`,
    examples > 0 && `${count(examples, 'example situation')} to judge as allow, ask or never`,
  ].filter((step) => typeof step === 'string');
  const covers = [
    ...(survey?.scales.map(({ label }) => label) ?? []),
    ...(checks > 0 ? [count(checks, 'attention check')] : []),
  ];
  return sentences(
    `Before assignment come ${listed(before)}.`,
    'Then come the condition’s own instructions, rule authoring where it has rules, and the day.',
    survey &&
      `A survey of up to ${count(survey.questions.length, 'question')} follows${covers.length > 0 ? `, with ${listed(covers)}` : ''}.`,
    `The session ends with a debrief. Participants are told that it takes about ${count(study.minutes, 'minute')}.`,
  );
}

const outcomeLines = ({ analysis }: Study) =>
  analysis.outcomes.map((outcome) => `${outcomeOf(outcome).label}: ${outcomeOf(outcome).definition}`);

const TIMING_TEXT =
  'Each outcome is computed per participant, by replaying their event log. A decision is timed from the painted prompt to the input, on a monotonic clock, leaving out any time that the page was hidden.';

const EXPECTED = {
  higher: 'higher than',
  lower: 'lower than',
  different: 'different from',
  not_worse: 'not worse than',
};

const hypothesisLines = ({ analysis }: Study) =>
  analysis.hypotheses.map(
    ({ text, outcome, condition, baseline, expect }, index) =>
      `H${index + 1}. ${text} (${outcomeOf(outcome).label}: ${condition} ${EXPECTED[expect]} ${baseline}.)`,
  );

function modelText(study: Study): string {
  const { outcomes, margins, hypotheses } = study.analysis;
  const pairs = (study.analysis.contrasts ?? defaultContrasts(study.conditions.map(({ id }) => id))).map(
    ({ condition, baseline }) => `${condition} − ${baseline}`,
  );
  if (pairs.length === 0)
    return 'With one condition, the analysis is descriptive: means with 95% t intervals.';
  const declared = Object.entries(margins).map(
    ([outcome, margin]) =>
      `${(margin * outcomeOf(outcome).scale).toFixed(1)}${outcomeOf(outcome).suffix} for ${labelOf(outcome)}`,
  );
  return sentences(
    `Each outcome is regressed on condition${study.day.orders.length > 1 ? ' and order' : ''} by least squares, with HC3 standard errors and t tests on the residual degrees of freedom.`,
    `The planned ${pairs.length === 1 ? 'contrast is' : 'contrasts are'} ${listed(pairs)}.`,
    `Tests are two-sided at α = .05, with Holm’s correction over ${count(pairs.length * outcomes.length, 'test')}: each contrast on ${listed(outcomes.map(labelOf))}.`,
    hypotheses.some(({ expect }) => expect !== 'not_worse') &&
      'A hypothesis of a difference is supported when its corrected p is under .05, in the direction stated, if any.',
    declared.length > 0
      ? `Non-inferiority is concluded when the 95% interval rules out being worse by the margin or more, which is a one-sided test at 2.5% with no correction. The ${declared.length === 1 ? 'margin is' : 'margins are'} ${listed(declared)}.`
      : 'No non-inferiority margin is declared, so a similar result is not read as equivalence.',
  );
}

const EXPLORATORY_TEXT =
  'Approval of prompted overreach is exploratory. It is regressed on condition, action and order, with errors clustered by participant (HC1). It is conditional on being prompted, which each design decides differently, so it is not a causal comparison. Rules, sensitivity and bias, agreement with pre-task answers, survey scales and trends over the day are described, not tested.';

const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const EXCLUDED: Record<string, (limit: number) => string> = {
  attention_failed: (limit) => `fail ${limit} or more attention checks`,
  faster_than_seconds: (limit) => `finish in under ${limit} s`,
  median_decision_under_ms: (limit) => `take a median of under ${limit} ms per decision`,
  hidden_over_seconds: (limit) => `have the page hidden for more than ${limit} s`,
  straight_lining: () => 'give one answer to every Likert item',
  automation: () => 'show signs of an automated browser',
};

function exclusionText({ exclusions, recruitment }: Study): string {
  const limits: Record<string, number | boolean | undefined> = exclusions;
  const planned = Object.entries(EXCLUDED).flatMap(([rule, words]) =>
    limits[rule] ? words(Number(limits[rule])) : [],
  );
  return sentences(
    'People are analysed if they finish the day with a possible event log, and do not withdraw.',
    planned.length > 0
      ? `Also excluded are those who ${ANY_OF.format(planned)}.`
      : 'There are no other planned exclusions.',
    `The planned analysis leaves out anyone who was not assigned at random${recruitment.refill ? ', which includes everyone who took over an expired place' : ''}.`,
    'An exclusion by hand needs a recorded reason. Approving an action is never a ground for exclusion, and missing outcomes are not imputed.',
  );
}

function sampleSizeText({ recruitment, analysis }: Study): string {
  return sentences(
    `The target is ${count(recruitment.target, 'completed session')}, shared out by ratio. It counts completed sessions that are later excluded.`,
    analysis.sample_size_rationale,
  );
}

/** The text of a version that was frozen without one. */
export const firstReleasePlanText = (study: Study): PlanText => ({
  hypotheses:
    lines(hypothesisLines(study)) || 'No hypothesis is stated. The planned contrasts are tested two-sided.',
  design: lines(assignmentText(study), conditionLines(study)),
  procedure: lines(procedureText(study), dayText(study)),
  sampleSize: sampleSizeText(study),
  stopping: lines(
    'Recruiting stops when every condition has met its share of the target, and the block in progress is full.',
    study.analysis.preregistered &&
      'While it goes on, comparisons between conditions are hidden. Any look at them, export or replay is logged and reported.',
  ),
  measures: lines(outcomeLines(study), TIMING_TEXT),
  analysis: modelText(study),
  exclusions: exclusionText(study),
  exploratory: EXPLORATORY_TEXT,
});
