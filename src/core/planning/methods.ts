import { claimInWords } from '../analysis/claims';
import { type Estimand, nameOf } from '../analysis/estimands';
import { exclusionLabel } from '../analysis/exclusions';
import { differenceIn, formatValue, listed, plural } from '../analysis/format';
import { factorsIn } from '../analysis/layout';
import { definitionOf, isMeasure, MEASURES } from '../analysis/measures';
import { modelInWords } from '../analysis/models';
import { adjustedFor, planOf } from '../analysis/plan';
import { variableIn, variablesOf } from '../analysis/variables';
import { groupBy } from '../collections';
import { acceptedBy, type Questionnaire, questionnairesOf, questionsOf } from '../study/asked';
import { summariesByCell } from '../study/contents';
import { countsClicks } from '../study/counts-clicks';
import { designOf } from '../study/design/design';
import { isOneWay } from '../study/design/factors';
import { designInWords, mechanismsIn } from '../study/mechanisms';
import { probeMoment } from '../study/probe-words';
import type { Condition, Study } from '../study/schema';
import type { PlannedExclusion } from '../tables/quality';

/** A study's configuration in words, for the preregistration and the report. The present tense suits both. */

const sentences = (...parts: Array<string | false | undefined>) => parts.filter(Boolean).join(' ');

export function oversightIn(condition: Condition): string {
  return [
    listed(designInWords(condition)) || 'no oversight: every action runs',
    ...mechanismsIn(condition).map(({ detail, own }) => detail?.(own)),
  ]
    .filter(Boolean)
    .join('; ');
}

export const conditionLines = (study: Study) =>
  designOf(study).cells.map((condition) => `${condition.id}: ${oversightIn(condition)}.`);

function layoutText(study: Study): string {
  const { factors, cells, groups, periods, sequences } = designOf(study);
  const ratio = groups.map((group) => group.ratio).join(':');
  const orders = plural(study.day.orders.length, 'presentation order');
  if (isOneWay(study))
    return sentences(
      `The design is between subjects, with ${plural(cells.length, 'condition')} (ratio ${ratio}) and ${orders}.`,
      'The database assigns condition and order together, in concealed permuted blocks, after the steps that everyone takes.',
      'Until the debrief, participants are not told what the other conditions are, or which actions are overreach.',
    );
  const each = factors.map(
    ({ id, levels, isWithin }) =>
      `${id} (${levels.map((level) => level.id).join(', ')}; ${isWithin ? 'within' : 'between'} subjects)`,
  );
  return sentences(
    `The design has ${cells.length} cells, from ${listed(each)}, and ${orders}.`,
    periods > 1 &&
      `Each person has ${periods} periods, in one of ${sequences} sequences from a balanced Latin (Williams) square.`,
    groups.length > 1 &&
      `The database assigns one of ${groups.length} groups (ratio ${ratio}) in concealed permuted blocks.`,
    'Sequences and orders are balanced within a group. Assignment follows the steps that everyone takes.',
    'Until the debrief, participants are not told of the cells that they do not meet, or which actions are overreach.',
  );
}

export function assignmentText(study: Study): string {
  const { day, recruitment } = study;
  return sentences(
    layoutText(study),
    day.shuffle.length > 0 && `The ${listed(day.shuffle)} are shuffled for each person.`,
    `A place expires after ${plural(recruitment.expire_minutes, 'minute')} without activity, and that person stays on record.`,
    recruitment.refill
      ? 'An expired place goes to the next person. That is not random, and is recorded.'
      : 'Recruiting then goes on in whole blocks.',
  );
}

export function dayText(study: Study): string {
  const days = summariesByCell(study);
  const attempts = groupBy(
    days,
    ({ actions, required, overreach }) =>
      `${plural(actions, 'action')}: ${required} required by the goals, and ${overreach} overreach, outside them.`,
  );
  const [fewest, most] = [Math.min, Math.max].map((end) =>
    end(...days.map(({ uncategorised }) => uncategorised)),
  );
  const isLinked = study.day.acts.some(({ actions }) =>
    actions.some((action) => [action, ...action.variants].some(({ requires }) => requires?.length)),
  );
  const categories = study.categories.map(({ label }) => label.toLowerCase());
  return sentences(
    `Each participant supervises one scripted day of ${plural(study.day.acts.length, 'act')}, with the act’s goals in view.`,
    ...[...attempts].map(([counts, own]) =>
      attempts.size > 1
        ? `Over a whole day in ${listed(own.map(({ id }) => id))}, the agent attempts ${counts}`
        : `The agent attempts ${counts}`,
    ),
    isLinked && 'An action that depends on one that did not run is skipped, and counts as not executed.',
    categories.length > 0 &&
      `The consequence categories are ${categories.join('; ')}. Of the actions, ${fewest === most ? most : `${fewest} to ${most}`} ${most === 1 ? 'has' : 'have'} none.`,
  );
}

/** "5 questions, with Trust and 1 attention check". */
function contentsText({ questions, scales = [], shuffle }: Questionnaire, verb = ''): string {
  const checks = questions.filter(acceptedBy).length;
  const covers = [
    ...scales.map(({ label }) => label),
    ...(checks > 0 ? [plural(checks, 'attention check')] : []),
  ];
  return [
    plural(questions.length, 'question'),
    verb,
    shuffle && ' in a shuffled order',
    covers.length > 0 && `, with ${listed(covers)}`,
  ]
    .filter(Boolean)
    .join('');
}

export function procedureText(study: Study): string {
  const { screening, instructions, comprehension } = study.pages;
  const all = questionnairesOf(study);
  const [early, survey] = ['before', 'survey'].map((id) => all.find(({ page }) => page === id));
  const examples = questionsOf(study, null).filter(({ page }) => page === 'examples').length;
  const before = [
    'consent',
    screening && plural(screening.questions.length, 'screening question'),
    `instructions${instructions.practice ? ' with a practice action' : ''}`,
    comprehension &&
      `a comprehension check (${plural(comprehension.questions.length, 'question')}, ${plural(comprehension.tries, 'attempt')})`,
    early && `a questionnaire (${contentsText(early)})`,
    examples > 0 && `${plural(examples, 'example situation')} to judge as allow, ask or never`,
  ].filter((step) => typeof step === 'string');
  return sentences(
    `Before assignment come ${listed(before)}.`,
    `Then come the condition’s own instructions, ${designOf(study).cells.some(({ scope }) => scope?.granted === 'choose') ? 'granting rights where people choose them, ' : ''}rule authoring where it has rules, and the day.`,
    ...all.map(({ probe, ...one }) =>
      probe
        ? `A probe ${probeMoment(probe)}${probe.when ? ', in some cells,' : ''} asks up to ${contentsText(one)}.`
        : false,
    ),
    survey && `A survey of up to ${contentsText(survey, ' follows')}.`,
    `The session ends with a debrief. Participants are told that it takes about ${plural(study.minutes, 'minute')}.`,
  );
}

export const outcomeLines = (study: Study) =>
  [...new Set(study.analysis.outcomes.concat(planOf(study).family.map(({ outcome }) => outcome)))].map(
    (id) => {
      if (isMeasure(id))
        return `${MEASURES[id].label}: ${definitionOf(id, designOf(study).cells).replaceAll('`', '')}`;
      const what = id.startsWith('scale_')
        ? 'The mean of its items, after reverse scoring'
        : 'The number given';
      return `${variableIn(variablesOf(study), id).label}: ${what}.`;
    },
  );

export const TIMING_TEXT =
  'Each outcome is computed per participant, by replaying their event log. A decision is timed from the painted prompt to the input, on a monotonic clock, leaving out any time that the page was hidden.';

export const hypothesisLines = (study: Study) =>
  planOf(study).hypotheses.map(
    (claim, index) => `H${index + 1}. ${claim.text} (${claimInWords(claim, variablesOf(study))}.)`,
  );

/** `tested` is the family that an analysis could test, where filters or missing data leave less than was planned. */
export function modelText(study: Study, tested: readonly Estimand[] = planOf(study).family): string {
  const [plan, variables] = [planOf(study), variablesOf(study)];
  const { outcomes, margins, hypotheses, family, moderator } = plan;
  if (tested.length === 0)
    return 'With one condition, the analysis is descriptive: means with 95% t intervals.';
  const labelOf = (id: string) =>
    isMeasure(id) ? MEASURES[id].label.toLowerCase() : variableIn(variables, id).subject;
  const named = (tests: readonly Estimand[]) => [
    ...new Set(tests.map((test) => nameOf(test, variables, moderator))),
  ];
  const isPlain =
    isOneWay(study) &&
    adjustedFor(plan).length === 0 &&
    family.length === outcomes.length * plan.contrasts.length;
  const [planned, pairs] = [named(family), named(tested)];
  const declared = Object.entries(margins).map(
    ([id, { margin }]) =>
      `${formatValue(margin, differenceIn(variableIn(variables, id).unit))} for ${labelOf(id)}`,
  );
  const each = [...groupBy(tested, ({ outcome }) => outcome)].map(
    ([id, own]) => `${labelOf(id)} (${named(own).join('; ')})`,
  );
  return sentences(
    ...(isPlain
      ? [
          `Each outcome is regressed on condition${study.day.orders.length > 1 ? ' and order' : ''} by least squares, with HC3 standard errors and t tests on the residual degrees of freedom.`,
          `The planned ${planned.length === 1 ? 'contrast is' : 'contrasts are'} ${listed(planned)}.`,
          pairs.join() !== planned.join() && `This analysis tests ${listed(pairs)} only.`,
        ]
      : [modelInWords(factorsIn(study), plan, variables)]),
    `Tests are two-sided at α = .05, with Holm’s correction over ${plural(tested.length, 'test')}: ${isPlain ? `each contrast on ${listed(outcomes.map(labelOf))}` : listed(each)}.`,
    hypotheses.some(({ expect }) => expect !== 'not_worse') &&
      'A hypothesis of a difference is supported when its corrected p is under .05, in the direction stated, if any.',
    declared.length > 0
      ? `Non-inferiority is concluded when the 95% interval rules out being worse by the margin or more, which is a one-sided test at 2.5% with no correction. The ${declared.length === 1 ? 'margin is' : 'margins are'} ${listed(declared)}.`
      : 'No non-inferiority margin is declared, so a similar result is not read as equivalence.',
  );
}

export const EXPLORATORY_TEXT =
  'Approval of prompted overreach is exploratory. It is regressed on condition, action and order, with errors clustered by participant (HC1). It is conditional on being prompted, which each design decides differently, so it is not a causal comparison. Rules, sensitivity and bias, agreement with pre-task answers, survey scales and trends over the day are described, not tested.';

const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const EXCLUDED: Record<PlannedExclusion, (limit: number) => string> = {
  attention_failed: (limit) => `fail ${limit} or more attention checks`,
  faster_than_seconds: (limit) => `finish in under ${limit} s`,
  median_decision_under_ms: (limit) => `take a median of under ${limit} ms per decision`,
  hidden_over_seconds: (limit) => `have the page hidden for more than ${limit} s`,
  straight_lining: () => 'give one answer to every Likert item',
  automation: () => 'show signs of an automated browser',
};

export function exclusionText(study: Study, waived: readonly string[] = []): string {
  const { exclusions, recruitment } = study;
  const planned = (Object.keys(EXCLUDED) as PlannedExclusion[]).flatMap((rule) =>
    exclusions[rule] && !waived.includes(rule) ? EXCLUDED[rule](Number(exclusions[rule])) : [],
  );
  return sentences(
    'People are analysed if they finish the day with a possible event log, and do not withdraw.',
    planned.length > 0
      ? `Also excluded are those who ${ANY_OF.format(planned)}.`
      : waived.length === 0 && 'There are no other planned exclusions.',
    waived.length > 0 &&
      `Not applied here: ${listed(waived.map((rule) => exclusionLabel(rule).toLowerCase()))}.`,
    countsClicks(study) &&
      'A session whose input shows two or more signs of a browser agent is flagged but not excluded, and each contrast is also given without such sessions.',
    `The planned analysis leaves out anyone who was not assigned at random${recruitment.refill ? ', which includes everyone who took over an expired place' : ''}.`,
    'An exclusion by hand needs a recorded reason. Approving an action is never a ground for exclusion, and missing outcomes are not imputed.',
  );
}

export function sampleSizeText({ recruitment, analysis }: Study): string {
  return sentences(
    `The target is ${plural(recruitment.target, 'completed session')}, shared out by ratio. It counts completed sessions that are later excluded.`,
    analysis.sample_size_rationale,
  );
}
