import { claimInWords } from '../../analysis/claims';
import { type Estimand, isSimple, keyOf, nameOf } from '../../analysis/estimands';
import { differenceIn, formatValue, listed, plural } from '../../analysis/format';
import { factorsIn, hasPeriods, type LaidFactor, varying } from '../../analysis/layout';
import { DEFAULT_OUTCOMES, isMeasure } from '../../analysis/measures';
import { adjustedFor, type Plan, planOf } from '../../analysis/plan';
import { type Variables, variableIn, variablesOf } from '../../analysis/variables';
import { groupBy } from '../../collections';
import { designOf } from '../../study/design/design';
import { CONDITION } from '../../study/design/levels';
import type { Study } from '../../study/schema';
import { present, sentences } from './prose';
import { variablesInFull } from './variables';

export const hypothesisLines = (study: Study) =>
  planOf(study).hypotheses.map(
    (claim, index) => `H${index + 1}. ${claim.text} (${claimInWords(claim, variablesInFull(study))}.)`,
  );

function nameIn(variables: Variables, id: string) {
  const { label, subject } = variableIn(variables, id);
  return isMeasure(id) ? label.toLowerCase() : subject;
}

/** The terms that every model has. An order is one only where there are several. */
function designTerms(factors: readonly LaidFactor[], hasOrders: boolean): string[] {
  const ids = varying(factors).map(({ id }) => id);
  return present(
    ids.length > 1 ? `${ids.join(' × ')} (all main effects and interactions)` : ids,
    hasOrders && 'presentation order',
    hasPeriods({ factors }) && 'period',
  );
}

function primaryText(study: Study, plan: Plan, variables: Variables): string {
  const factors = factorsIn(study);
  const crossing = varying(factors).map(({ id }) => id);
  const { moderator } = plan;
  const adjusted = adjustedFor(plan).map((id) => nameIn(variables, id));
  const terms = present(
    designTerms(factors, study.day.orders.length > 1),
    adjusted,
    moderator !== null &&
      crossing.length > 0 &&
      `the interaction of ${nameIn(variables, moderator)} with ${crossing.length > 1 ? 'each factor' : crossing[0]}`,
  );
  return sentences(
    `Each outcome is regressed by least squares on ${listed(terms) || 'a constant'}.`,
    adjusted.length > 0 &&
      `${adjusted.length > 1 ? 'Covariates are' : 'The covariate is'} centred, so contrasts hold at the sample’s mean.`,
    hasPeriods({ factors })
      ? 'There is one row for each participant and period. Standard errors are clustered by participant (CR3), and the degrees of freedom are the number of participants minus one.'
      : 'There is one row for each participant. Standard errors are HC3, and tests use the residual degrees of freedom.',
    `A row is used if it has the outcome${adjusted.length > 0 ? ' and every covariate' : ''}.`,
    crossing.length > 1 && 'An estimate weighs equally the levels of each factor that it does not name.',
  );
}

/** How each kind of test is made, for the kinds that are planned. */
function kindsText(study: Study, tests: readonly Estimand[]): string {
  const has = (holds: (test: Estimand) => boolean) => tests.some(holds);
  const cells =
    designOf(study).periods > 1
      ? 'sequence of cells'
      : designOf(study).factors.length > 1
        ? 'cell'
        : CONDITION;
  return sentences(
    has((test) => test.kind === 'contrast') &&
      'A contrast is the difference between two adjusted means, with a t test.',
    has((test) => test.kind === 'contrast' && isSimple(test)) &&
      'A simple effect is such a contrast in the same model, with other factors held at the levels named.',
    has(({ kind }) => kind === 'term') && 'An interaction has a Wald F test of all its coefficients.',
    has(({ kind }) => kind === 'slope') && 'A covariate’s slope has a t test.',
    has(({ kind }) => kind === 'value') && 'A test against a value is a t test of the adjusted mean.',
    has(({ kind }) => kind === 'fatigue') &&
      `Change over the day (fatigue) has a model of its own, with one row for each prompt: least squares on its position in the day, with a fixed effect for each action in each ${cells}, and no covariates. Its standard errors are clustered by participant (HC1), on the number of participants minus one degrees of freedom.`,
  );
}

/** A line for each set of outcomes that get the same tests. */
function familyLines(tests: readonly Estimand[], plan: Plan, variables: Variables): string[] {
  const byOutcome = [...groupBy(tests, ({ outcome }) => outcome)];
  const alike = groupBy(byOutcome, ([, own]) =>
    own.map((test) => nameOf(test, variables, plan.moderator)).join('; '),
  );
  return [...alike].map(
    ([names, own]) => `On ${listed(own.map(([id]) => nameIn(variables, id)))}: ${names}.`,
  );
}

function decisionText({ hypotheses, margins }: Plan, variables: Variables): string {
  const declared = Object.entries(margins).map(([id, { margin, better }]) => {
    const amount = formatValue(margin, differenceIn(variableIn(variables, id).unit));
    return `${amount} for ${nameIn(variables, id)} (${better} is better)`;
  });
  return sentences(
    'A test for which nobody has data leaves the family. Any other that cannot be made still counts towards its size.',
    hypotheses.some(({ expect }) => expect !== 'not_worse') &&
      'A hypothesis of a difference is supported when its corrected p is under .05, in the direction stated, if any.',
    declared.length > 0
      ? `Non-inferiority is concluded when the 95% interval rules out being worse by the margin or more, which is a one-sided test at 2.5% with no correction. The ${declared.length === 1 ? 'margin is' : 'margins are'} ${listed(declared)}.`
      : 'No non-inferiority margin is declared, so a similar result is not read as equivalence.',
  );
}

/** What an analysis did, where filters or missing data made that differ from the plan. */
type AsRun = Partial<Pick<Plan, 'family' | 'covariates' | 'moderator'>>;

/** The planned analysis, a paragraph or an item to a line. */
export function modelLines(study: Study, asRun: AsRun = {}): string[] {
  const [written, variables] = [planOf(study), variablesInFull(study)];
  const plan = { ...written, ...asRun };
  const { family } = plan;
  if (family.length === 0)
    return ['With one condition and no hypothesis, the analysis is descriptive: means with 95% t intervals.'];
  const missing = written.family.filter((test) => !family.some((made) => keyOf(made) === keyOf(test)));
  return present(
    primaryText(study, plan, variables),
    kindsText(study, family),
    `Tests are two-sided at α = .05, with Holm’s correction over ${plural(family.length, 'test')}. Intervals are 95%, and are not corrected. The ${family.length > 1 ? 'tests are' : 'test is'}:`,
    familyLines(family, plan, variables),
    missing.length > 0 &&
      sentences(
        'This analysis leaves out the plan’s other tests.',
        ...familyLines(missing, written, variables),
      ),
    decisionText(plan, variables),
  );
}

/** All else that the analysis reports. Data without a study file has only its `factors` to go by. */
export function exploratoryLines(study: Study | null, factors = study ? factorsIn(study) : []): string[] {
  const {
    outcomes = DEFAULT_OUTCOMES,
    margins = {},
    family = [],
  }: Partial<Plan> = study ? planOf(study) : {};
  const variables = variablesOf(study);
  const hasOrders = study?.day.orders.length !== 1;
  const terms = designTerms(factors, hasOrders);
  const compares = varying(factors).length > 0;
  const modelled = [...outcomes, ...Object.keys(margins)];
  const unplanned = DEFAULT_OUTCOMES.filter((id) => !modelled.includes(id));
  const isApprovalPlanned =
    modelled.includes('overreach_approved') ||
    family.some(({ kind, outcome }) => kind === 'contrast' && outcome === 'overreach_approved');
  const explored = present(
    compares &&
      unplanned.length > 0 &&
      `the planned model on ${listed(unplanned.map((id) => nameIn(variables, id)))}`,
    compares &&
      `the planned model’s other terms${varying(factors).length > 1 || study?.analysis.moderator ? ' and simple effects' : ''}`,
    (hasOrders || Boolean(study?.day.shuffle.length)) &&
      `${family.some(({ kind }) => kind === 'fatigue') ? 'any other change' : 'change'} over the day in approval and in time per prompt, adjusted for the action`,
  );
  return present(
    compares &&
      `As a check on the share of overreach blocked, a mixed logistic model is fitted to whether each overreach action was stopped. It has fixed effects for ${listed(terms)}, and crossed random intercepts for participant and action (Laplace approximation, Wald z tests). A variance of zero or a failure to converge is reported. It decides no hypothesis.`,
    compares &&
      sentences(
        !isApprovalPlanned &&
          `Approval of prompted overreach is exploratory. Each such prompt is a row, regressed on ${listed([...terms, 'action'])}, with errors clustered by participant (HC1).`,
        'Any measure of approval is conditional on being prompted, which each design decides differently, so comparing it is not causal.',
      ),
    sentences(
      explored.length > 0 && `These are reported as exploratory, with no correction: ${explored.join('; ')}.`,
      'Any measure, scale or question that is not named above is described, and any test of it is exploratory.',
    ),
  );
}
