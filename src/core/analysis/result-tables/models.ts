import { where } from '../estimands';
import { formatValue } from '../format';
import type { MixedContrast, Results, Slope, ValueTest } from '../results';
import { D_NOTE, labelsOf, pCell, resultCell, sizeCell, statusOf, UNADJUSTED_INTERVALS } from './cells';
import { estimateCell, type ResultTable, table, valueCell } from './table';

const estimateTable = (
  id: string,
  title: string,
  [estimate, size]: [string, string],
  note: string,
  tests: ReadonlyArray<Slope | ValueTest>,
) =>
  table(
    {
      id,
      title,
      columns: ['Outcome', 'Test', 'Status', estimate, size, 'df', 'p', 'Holm p', 'n'],
      labelColumns: 3,
      notes: [`${note} ${UNADJUSTED_INTERVALS}`],
    },
    tests.map((test) => [
      ...labelsOf(test),
      statusOf(test),
      resultCell(test),
      sizeCell(test),
      test.df,
      pCell(test.p),
      pCell(test.p_holm),
      test.n,
    ]),
  );

export const mixedTable = (mixed: readonly MixedContrast[]) =>
  table(
    {
      id: 'mixed',
      title: 'Mixed logistic model of overreach blocked',
      columns: ['Contrast', 'Odds ratio', 'Log odds', 'SE', 'p', 'SD of people', 'SD of actions'],
      notes: [
        'A row for each overreach action, with crossed random intercepts for participant and action (Laplace). It has no covariates, and its p-values are not corrected.',
        ...new Set(mixed.flatMap(({ notes }) => notes)),
      ],
    },
    mixed.map((one) => [
      one.name,
      estimateCell(one, 'score'),
      valueCell(one.log_odds, 'ratio'),
      valueCell(one.se, 'ratio'),
      pCell(one.p),
      valueCell(one.sd_participant, 'score'),
      valueCell(one.sd_action, 'score'),
    ]),
  );

function meanTable({ means, variables, model }: Results): ResultTable {
  const byId = new Map(variables.map((variable) => [variable.id, variable]));
  return table(
    {
      id: 'means',
      title: 'Adjusted means',
      columns: ['Outcome', 'Where', 'Adjusted mean', 'Observed mean', 'SD', 'n'],
      labelColumns: 2,
      notes: [
        `${model.in_words} Any orders and periods weigh equally, and any covariates are at their means. A mean and its interval are cut off at the ends of the outcome’s range.`,
      ],
    },
    means.flatMap((mean) => {
      const { at_moderator, observed } = mean;
      const variable = byId.get(mean.outcome);
      if (!variable || observed.n === 0) return [];
      const start = [variable.label, where(mean.when) || 'everyone'];
      const adjusted = estimateCell(mean, variable.unit);
      if (at_moderator === null)
        return [
          [
            ...start,
            adjusted,
            ...[observed.estimate, observed.sd].map((one) => valueCell(one, variable.unit)),
            observed.n,
          ],
        ];
      const held = `at ${formatValue(at_moderator, 'score')} on ${byId.get(model.moderator ?? '')?.label}`;
      return [[variable.label, `${start[1]}, ${held}`, adjusted, null, null, observed.n]];
    }),
  );
}

export function modelTables(results: Results): ResultTable[] {
  const { terms, slopes, value_tests, fatigue, mixed, model } = results;
  return [
    table(
      {
        id: 'terms',
        title: 'Terms of the model',
        columns: ['Outcome', 'Term', 'Status', 'Wald test', 'η²p', 'p', 'Holm p', 'n'],
        labelColumns: 3,
        notes: [`${model.in_words} Partial η² is worked out from F.`],
      },
      terms.map((term) => [
        ...labelsOf(term),
        statusOf(term),
        resultCell(term),
        sizeCell(term),
        pCell(term.p),
        pCell(term.p_holm),
        term.n,
      ]),
    ),
    table(
      {
        id: 'interactions',
        title: 'Interactions as differences between differences',
        columns: ['Outcome', 'Interaction', 'Estimate', 'Size', 'df', 'p'],
        labelColumns: 2,
        notes: [
          'The size is d or, with the moderator, β. Neither intervals nor p-values are corrected here.',
        ],
      },
      terms.flatMap(({ label, parts, format }) =>
        parts.map((part) => [
          label,
          part.name,
          estimateCell(part, format, { signed: true }),
          sizeCell(part),
          part.df,
          pCell(part.p),
        ]),
      ),
    ),
    estimateTable(
      'slopes',
      'Slopes of the covariates',
      ['Slope', 'β'],
      'A slope is per unit of the covariate, and β is in standard deviations of both.',
      slopes,
    ),
    estimateTable('values', 'Means against stated values', ['Mean', 'd'], D_NOTE, value_tests),
    estimateTable(
      'fatigue',
      'Fatigue',
      ['Change', 'd'],
      'A row for each prompt, on its position, adjusted for the action as each cell has it, with errors clustered by participant (HC1). It is conditional on being prompted.',
      fatigue,
    ),
    mixedTable(mixed ?? []),
    meanTable(results),
  ];
}
