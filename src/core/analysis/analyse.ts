import { describeCondition } from './conditions';
import { contrastsOf, hypothesesOf, promptRatios } from './contrasts';
import type { Dataset, Filters } from './dataset';
import { flowOf } from './flow';
import { actionResults, scaleResults } from './items';
import { armOf } from './like-decisions';
import { planFor } from './plan';
import type { Results } from './results';
import { selectSample } from './sample';

export const isSynthetic = ({ synthetic, tables }: Dataset) =>
  synthetic === true || tables.participants.some((row) => row.synthetic);

/** The one analysis, behind the dashboard, the command line and the report. */
export function analyse(dataset: Dataset, filters: Filters = {}): Results {
  const sample = selectSample(dataset, filters);
  const isFiltered = Object.values(filters).some((list) => list?.length > 0);
  const plan = planFor(sample, isFiltered ? selectSample(dataset) : sample, filters);
  const { analysed, study } = sample;
  const arms = sample.conditions.map((condition) =>
    armOf(
      condition,
      analysed.filter(({ row }) => row.condition === condition),
    ),
  );
  const contrasts = contrastsOf(analysed, plan);
  return {
    title: study?.title ?? null,
    synthetic: isSynthetic(dataset),
    n: analysed.length,
    notices: [...(dataset.notices ?? []), ...sample.notices],
    deviations: plan.deviations,
    plan_version: sample.versions.at(-1)?.version ?? null,
    filters: sample.options,
    flow: flowOf(dataset, filters, sample),
    conditions: arms.map((arm) => describeCondition(arm, study)),
    contrasts,
    prompt_ratios: promptRatios(analysed, plan),
    hypotheses: hypothesesOf(study, plan, contrasts),
    actions: actionResults(arms, study),
    scales: scaleResults(arms, study),
    points: analysed.map(({ point }) => point),
  };
}
