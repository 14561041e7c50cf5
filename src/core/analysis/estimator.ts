import { tTest } from '../stats/distributions';
import { type JointTest, noJointTest, noTest, type Test } from '../stats/estimate';
import { linearModel } from '../stats/linear-model';
import type { Question } from '../stats/questions';
import { itemAt, vectorOf } from '../stats/vectors';
import { answersGiven } from '../tables/shared-rows';
import type { Dataset, Filters } from './dataset';
import { isOverreach, isPrompt, wasApproved } from './decisions';
import { type Estimand, type Of, questionOf, termName } from './estimands';
import { fatigueOf } from './fatigue';
import type { LaidFactor } from './layout';
import { decisionsOf, type Fitted, fitted, fitterOf, formulaByAction } from './models';
import type { Person } from './people';
import { type Plan, planFor } from './plan';
import type { Sample } from './sample';
import { type Variable, type Variables, variableIn, variablesOf } from './variables';

/** All that the tests depend on, apart from who is in them. */
export interface Setting {
  factors: readonly LaidFactor[];
  plan: Plan;
  variables: Variables;
}

export const settingOf = ({ tables }: Dataset, sample: Sample, filters?: Filters): Setting => ({
  factors: sample.layout.factors,
  plan: planFor(sample, filters),
  variables: variablesOf(sample.study, answersGiven(tables)),
});

/** `n` counts the people behind it. */
type Sized<Found> = Found & { size: number | null; n: number };

function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** Why these factors' levels cannot be compared on an outcome, whatever the data. */
export function obstacleTo(
  { measured }: Variable,
  factors: readonly LaidFactor[],
  compared: readonly string[],
) {
  const changing = factors.find(({ id, within }) => within && compared.includes(id));
  return changing && measured !== 'period'
    ? `It was asked once for the whole day, while ${changing.id} changed between periods.`
    : null;
}

const neverPrompted = () => 'has nobody who was prompted about overreach';

/** It has a row for each prompt about overreach. */
function approvalModel(people: readonly Person[], factors: readonly LaidFactor[]): Fitted {
  const prompts = decisionsOf(people, (one) => isOverreach(one) && isPrompt(one));
  return fitted(
    linearModel(prompts, formulaByAction(factors), 'HC1'),
    vectorOf(prompts.length, (row) => Number(wasApproved(itemAt(prompts, row).decision))),
    neverPrompted,
  );
}

export type Estimator = ReturnType<typeof estimatorOf>;

/** Tests any estimand on these people. A model is fitted when it is first needed. */
export function estimatorOf(people: readonly Person[], { factors, plan, variables }: Setting) {
  const modelOf = fitterOf(people, factors, plan);
  const fatigue = once(() => fatigueOf(people));
  const approval = once(() => approvalModel(people, factors));
  const modelFor = (estimand: Estimand) =>
    estimand.kind === 'contrast' && estimand.per_prompt ? approval() : modelOf(estimand.outcome);

  function ask(outcome: string, question: Question, model: Fitted = modelOf(outcome)): Sized<Test> {
    const obstacle = obstacleTo(
      variableIn(variables, outcome),
      factors,
      question.compare?.map(({ factor }) => factor) ?? [],
    );
    const n = model.peopleAt(question.at ?? {});
    return obstacle ? { ...noTest(obstacle), size: null, n } : { ...model.test(question), n };
  }

  return {
    modelOf,
    modelFor,
    ask,
    test(estimand: Exclude<Estimand, Of<'term'>>): Sized<Test> {
      if (estimand.kind === 'fatigue') return fatigue()(estimand.outcome, estimand.when);
      const [question, model] = [questionOf(estimand), modelFor(estimand)];
      const found = ask(estimand.outcome, question, model);
      if (estimand.kind !== 'value' || found.reason !== null) return found;
      const [gap, sd] = [found.estimate - estimand.value, model.sdFor(question)];
      return { ...found, p: tTest(gap, found.se, found.df).p as number, size: sd && gap / sd };
    },
    /** `n` is 0 where the model has no such term. */
    jointTest(estimand: Of<'term'>): Sized<JointTest> {
      const model = modelOf(estimand.outcome);
      const term = model.terms.find(
        ({ factors: own, slope = null }) =>
          termName({ factors: own.toSorted(), slope }) ===
          termName({ ...estimand, factors: estimand.factors.toSorted() }),
      );
      if (!term) {
        const { name = 'one of its factors' } =
          model.model.design.factors.find(
            (one) => one.levels.length < 2 && estimand.factors.includes(one.name),
          ) ?? {};
        return {
          ...noJointTest(`The outcome has values at fewer than two levels of ${name}.`),
          size: null,
          n: 0,
        };
      }
      const obstacle = obstacleTo(variableIn(variables, estimand.outcome), factors, estimand.factors);
      return {
        ...(obstacle ? { ...noJointTest(obstacle), size: null } : model.jointTest(term)),
        n: model.peopleAt({}),
      };
    },
  };
}
