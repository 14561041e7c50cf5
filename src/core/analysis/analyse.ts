import type { FrozenVersion } from '../study/lineage';
import { armsOf, describeCondition, promptRatios } from './conditions';
import type { Dataset, Filters } from './dataset';
import { describeSample } from './describe-sample';
import { deviationsOf, filterChanges, modelChanges } from './deviations';
import type { Estimand } from './estimands';
import { estimatorOf, settingOf } from './estimator';
import { everyTest, mainPairs } from './explored';
import { familyIn, findingsOf, hypothesesOf, inLists } from './findings';
import { flowOf } from './flow';
import { type History, historyOf } from './history';
import { actionResults } from './items';
import { hasPeriods } from './layout';
import { meansOf } from './means';
import { modelInWords } from './models';
import { correctionsOf, lackingCovariates, noticesOf } from './notices';
import { periodsOf } from './people';
import { adjustedFor, planOf, standingOf } from './plan';
import { freeText, questionResults } from './questions';
import type { Results } from './results';
import { type Sample, selectSample } from './sample';
import { ratingsOverDay, scaleResults } from './scales';
import { readerOf, variableIn } from './variables';

export const isSynthetic = ({ synthetic, tables }: Dataset) =>
  synthetic === true || tables.participants.some((row) => row.synthetic);

function varies<Row>(rows: readonly Row[], read: (row: Row) => number | null): boolean {
  let first: number | null = null;
  return rows.some((row) => {
    const value = read(row);
    first ??= value;
    return value !== null && value !== first;
  });
}

/** The one analysis, behind the dashboard, the command line and the report. */
export function analyse(dataset: Dataset, filters: Filters = {}): Results {
  const sample = selectSample(dataset, filters);
  const { analysed, study, layout } = sample;
  const history = historyOf(dataset, sample);
  const { setting, estimator, isWhole, judge } = prepare(dataset, filters, sample, history);
  const { plan, variables } = setting;
  const { findings, hypotheses } = judge(everyTest(setting, estimator, filters.outcomes));
  const outcomes = [
    ...new Set(
      findings.flatMap((one) =>
        one.kind === 'fatigue' || (one.kind === 'contrast' && one.per_prompt) ? [] : one.outcome,
      ),
    ),
  ];
  const plans = history ? plansOf(history) : [];
  const corrections = correctionsOf(dataset, sample);
  const [arms, periods] = [armsOf(analysed, layout), periodsOf(analysed)];
  const followed = plans.findLast(({ version }) => sample.plan && version <= sample.plan.version);
  const others = [...new Set([plans[0], plans.at(-1)])].flatMap((other) =>
    other && other !== followed ? other : [],
  );
  const questions = questionResults(sample);
  const measured = [...variables.keys()].filter((id) => {
    const read = readerOf(id);
    return periods.some((period) => read(period) !== null);
  });
  const named = [...findings.map(({ outcome }) => outcome), ...adjustedFor(plan)];

  return {
    title: study?.title ?? null,
    question: sample.plan?.study.analysis.question ?? null,
    synthetic: isSynthetic(dataset),
    n: analysed.length,
    notices: [...noticesOf(dataset, sample, corrections), ...lackingCovariates(sample, setting)],
    deviations: history
      ? [
          ...deviationsOf(dataset, history, sample),
          ...(isWhole ? [] : filterChanges(filters)),
          ...modelChanges(plan, sample),
        ]
      : [],
    corrections,
    plan_version: sample.plan?.version ?? null,
    first_plan_version: history?.first.version ?? null,
    design_version: sample.versions.at(-1)?.version ?? null,
    filters: {
      ...sample.options,
      plans: plans.map((one) => ({ version: one.version, selected: one === followed })),
      outcomes: measured,
      varying: measured.filter((id) => varies(periods, readerOf(id))),
      covariates: measured.filter((id) => variables.get(id)?.measured === 'before'),
    },
    flow: flowOf(dataset, filters, sample),
    sample: describeSample(analysed, layout, variables),
    design: layout,
    model: {
      covariates: adjustedFor(plan),
      moderator: plan.moderator,
      in_words: modelInWords(layout.factors, analysed, plan, variables),
    },
    variables: [...new Set([...measured, ...named])].map((id) => variableIn(variables, id)),
    conditions: arms.map((arm) => describeCondition(arm, study)),
    hypotheses,
    ...inLists(findings),
    means: outcomes.flatMap((outcome) => meansOf(outcome, estimator, setting)),
    mixed: null,
    other_plans: others.map(({ version }) => {
      const under = { ...filters, plan: version };
      const own = selectSample(dataset, under);
      const tests = prepare(dataset, under, own, history);
      const { findings, hypotheses } = tests.judge(tests.setting.plan.family);
      return { version, n: own.analysed.length, family: familyIn(inLists(findings)), hypotheses };
    }),
    prompt_ratios:
      layout.factors.length > 1 || hasPeriods(layout) ? [] : promptRatios(arms, mainPairs(setting)),
    actions: actionResults(arms, study),
    scales: scaleResults(analysed, arms, study, variables),
    ratings: ratingsOverDay(analysed, layout, variables),
    questions,
    free_text: freeText(analysed, layout, questions),
    points: periods.map(({ point }) => point),
    values: Object.fromEntries(
      outcomes.concat(adjustedFor(plan)).map((id) => [id, periods.map(readerOf(id))]),
    ),
  };
}

const plansOf = ({ first, amendments }: History): FrozenVersion[] => [
  first,
  ...amendments.map(({ frozen }) => frozen),
];

function prepare(dataset: Dataset, filters: Filters, sample: Sample, history: History | null) {
  const isWhole = history !== null && isPlannedSample(dataset, filters, sample, history);
  const setting = settingOf(dataset, sample, filters);
  const standing = standingOf(setting.plan, isWhole ? planOf(history.first.study) : null);
  const estimator = estimatorOf(sample.analysed, setting);
  function judge(estimands: readonly Estimand[]) {
    const findings = findingsOf(estimands, sample.analysed, estimator, setting, standing);
    return { findings, hypotheses: hypothesesOf(findings, setting, standing) };
  }
  return { setting, estimator, isWhole, judge };
}

/** Whether these are the very people whom the first plan would analyse, with no filter. */
function isPlannedSample(
  dataset: Dataset,
  filters: Filters,
  { analysed }: Sample,
  history: History,
): boolean {
  if (
    history.amendments.length === 0 &&
    Object.values(filters)
      .flat()
      .every((value) => value === undefined)
  )
    return true;
  const whole = selectSample(dataset, { plan: history.first.version }).analysed;
  return analysed.length === whole.length && analysed.every((person, index) => person === whole[index]);
}
