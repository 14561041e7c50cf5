import { isSynthetic } from '../../../analysis/analyse';
import type { Dataset } from '../../../analysis/dataset';
import { contrastOn, type Estimand, keyOf } from '../../../analysis/estimands';
import { settingOf } from '../../../analysis/estimator';
import { mainPairs, outcomesIn } from '../../../analysis/explored';
import { choicesIn, questionResults } from '../../../analysis/questions';
import { selectSample } from '../../../analysis/sample';
import { possibleValues } from '../../../analysis/variables';
import { designOf } from '../../../study/design/design';
import type { Levels } from '../../../study/design/levels';
import estimates from './estimates.R?raw';
import functions from './functions.R?raw';
import measures from './measures.R?raw';
import models from './models.R?raw';
import tests from './tests.R?raw';

/** R reads \u{…} in any locale, and nothing in such a string can end it. */
const quoted = (text: string) =>
  `"${text.replace(/[^\w .:/-]/gu, (character) => `\\U{${character.codePointAt(0)?.toString(16)}}`)}"`;

type Value = string | number | boolean | null | undefined | readonly Value[] | { [name: string]: Value };

/** A list of records gets a line for each. A field that holds nothing is left out. */
function inR(value: Value): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'number') return String(value).replace('Infinity', 'Inf');
  if (typeof value !== 'object' || value === null) return String(value).toUpperCase();
  if (Array.isArray(value)) {
    if (value.length === 0) return 'character()';
    const items = value.map(inR);
    return typeof value[0] === 'object' ? `list(\n  ${items.join(',\n  ')})` : `c(${items.join(', ')})`;
  }
  const fields = Object.entries(value).filter(([, own]) => own !== null && own !== undefined);
  return `list(${fields.map(([name, own]) => `${/^[a-z_]+$/.test(name) && !RESERVED.test(name) ? name : quoted(name)} = ${inR(own)}`).join(', ')})`;
}

const RESERVED = /^(_.*|if|else|repeat|while|function|for|in|next|break)$/;

function written(estimand: Estimand): { [name: string]: Value } {
  const { per_prompt, when = {}, ...fields } = estimand as Estimand & { per_prompt?: boolean; when?: Levels };
  return { ...fields, when: Object.keys(when).length > 0 ? when : null };
}

/** A script that repeats the default analysis of this dataset from its CSV files, with nothing of our code. */
export function rScript(dataset: Dataset): string {
  const sample = selectSample(dataset);
  const { study, layout } = sample;
  const setting = settingOf(dataset, sample);
  const { plan, variables } = setting;
  const inFamily = new Set(plan.family.map(keyOf));
  const onEach = (outcome: string): Estimand[] =>
    [
      ...plan.contrasts.map((contrast) => contrastOn(outcome, contrast)),
      ...plan.interactions.map((term) => ({ outcome, kind: 'term' as const, ...term })),
    ].filter((test) => inFamily.has(keyOf(test)));
  const product = new Set(plan.outcomes.flatMap(onEach).map(keyOf));
  const questions = questionResults(sample);
  const idsOf = (...kinds: string[]) =>
    questions.flatMap(({ question_id, kind }) => (kinds.includes(kind) ? question_id : []));
  const assigned = (values: Record<string, Value>) =>
    Object.entries(values)
      .map(([name, value]) => `${name} <- ${inR(value)}`)
      .join('\n');

  return `#!/usr/bin/env Rscript
# Reproduces Oversight Lab's estimates from this export, under its plan and the default filters.
#
#   Rscript analysis.R [FOLDER] [--json]
#
# It needs the package sandwich; clubSandwich if the day has periods; lme4 for the mixed model; and jsonlite for --json.
# NA marks what cannot be estimated. \`size\` is partial eta squared for a term, beta for a slope, and otherwise d.

# ---- The sample and the design

${assigned({
  synthetic: isSynthetic(dataset),
  versions: sample.options.versions.filter(({ selected }) => selected).map(({ version }) => version),
  only_randomised: sample.assigned.every(({ person }) => person.row.randomised !== false),
  factors: Object.fromEntries(layout.factors.map(({ id, levels }) => [id, levels])),
  within_person: layout.factors.flatMap(({ id, within }) => (within ? id : [])),
  rule_for_other: Object.fromEntries(
    (study ? designOf(study).cells : []).map(({ id, rules }) => [
      id,
      rules?.other === 'choose' ? null : rules?.other,
    ]),
  ),
  value_ranges: Object.fromEntries([...variables.values()].map((one) => [one.id, possibleValues(one)])),
  not_numeric: idsOf('options', 'text'),
  free_text: idsOf('text'),
  choices: (dataset.versions ?? []).flatMap(({ version, study: own }) =>
    choicesIn(own, sample.history).map((choice) => ({ version, ...choice })),
  ),
})}

# ---- The plan. Holm's family is each planned test on each planned outcome, and the further tests.

${assigned({
  planned_outcomes: plan.outcomes,
  planned_tests: onEach(plan.outcomes[0] ?? '').map((test) => ({ ...written(test), outcome: null })),
  further_tests: plan.family.filter((test) => !product.has(keyOf(test))).map(written),
  covariates: plan.covariates,
  moderator: plan.moderator === null ? [] : [plan.moderator],
})}

# These are explored besides.
${assigned({ outcomes: outcomesIn(setting), pairs: mainPairs(setting).map((pair) => ({ ...pair })) })}

${[functions, measures, models, tests, estimates].join('\n')}`;
}
