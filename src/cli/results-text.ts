import { familyIn, findingsIn } from '../core/analysis/findings';
import { people } from '../core/analysis/format';
import { type ResultTable, resultTables } from '../core/analysis/result-tables';
import { marked } from '../core/analysis/result-tables/cells';
import { VERDICTS } from '../core/analysis/result-tables/planned';
import { printable, tableToText } from '../core/analysis/result-tables/write';
import type { Finding, Results } from '../core/analysis/results';
import { CAVEATS } from '../core/analysis/sentences';
import { groupBy, sumOf } from '../core/collections';

const LEADING = /^(main-outcomes|tests|(hypotheses|tests)-plan-\d+)$/;

/** The mixed model is fitted only on request, so it is offered before it has a table. */
export const tableIds = ({ contrasts, mixed }: Results, tables: readonly ResultTable[]) => [
  ...tables.map(({ id }) => id),
  ...(mixed === null && contrasts.length > 0 ? ['mixed'] : []),
];

const block = (heading: string, lines: readonly string[]) =>
  lines.length > 0 ? [[heading, ...lines].map(printable).join('\n')] : [];
const bullets = (items: ReadonlyArray<{ sentence: string }>) => items.map(({ sentence }) => `- ${sentence}`);

/** Under their outcomes, with the caveat that most of them would repeat given once. */
function byOutcome(findings: readonly Finding[]): string[] {
  const brief = (sentence: string) => CAVEATS.reduce((text, caveat) => text.replace(caveat, ''), sentence);
  const lines = [...groupBy(findings, ({ outcome }) => outcome).values()].flatMap((own) => [
    `  ${own[0].label}`,
    ...own.map(({ sentence }) => `  - ${brief(sentence)}`),
  ]);
  const isUnclear = findings.some(({ sentence }) => brief(sentence) !== sentence);
  return isUnclear
    ? [...lines, '  A result that is not clear does not show that there is no effect.']
    : lines;
}

/** How each factor's effect on the main outcomes depends on the moderator, where the plan does not test that. */
function moderationIn(results: Results): Finding[] {
  const main = new Set(familyIn(results).map(({ outcome }) => outcome));
  return results.terms.filter(
    ({ outcome, primary, slope, factors }) =>
      main.has(outcome) && !primary && slope !== null && factors.length > 0,
  );
}

/** The planned questions and their answers, and then either every table or how to get one. */
export function resultsAsText(
  results: Results,
  { all, outcomes = [] }: { all: boolean; outcomes?: string[] },
): string {
  const { title, question, hypotheses, contrasts, prompt_ratios, mixed } = results;
  const tables = resultTables(results).filter(({ id }) => id !== 'hypotheses');
  const isLeading = ({ id }: ResultTable) => LEADING.test(id);
  const others = tables.filter((table) => !isLeading(table));
  const family = familyIn(results).filter(({ id }) => !hypotheses.some(({ finding }) => finding === id));
  const explored = findingsIn(results).filter(
    (one) =>
      !one.primary &&
      outcomes.includes(one.outcome) &&
      one.kind !== 'fatigue' &&
      (one.kind !== 'contrast' || contrasts.includes(one)),
  );
  const assigned = sumOf(results.flow.conditions, (own) => own.assigned);
  const heading = [
    `${title ?? 'Results'}: ${people(results.n)} analysed${assigned > results.n ? `, of ${assigned} assigned` : ''}`,
    ...(results.synthetic ? ['This data is synthetic: no person gave it.'] : []),
    ...(results.plan_version === null
      ? ['No frozen plan came with the data, so every test is exploratory.']
      : []),
    ...results.notices,
    ...results.deviations,
  ];
  const answers = hypotheses.flatMap(({ text, verdict, planned, sentence }, index) => [
    `H${index + 1}. ${text}`,
    `    ${marked(VERDICTS[verdict], planned)}. ${sentence}`,
  ]);
  const rest = all
    ? [
        ...others.map(tableToText),
        ...block(
          'Exploratory, in words',
          bullets([...contrasts.filter(({ primary }) => !primary), ...prompt_ratios, ...(mixed ?? [])]),
        ),
      ]
    : [`For more, add --all, or --table with one of: ${tableIds(results, others).join(', ')}.`];
  return [
    heading.map(printable).join('\n'),
    ...block('Question', question ? [question] : []),
    ...block('Hypotheses', answers),
    ...block(hypotheses.length > 0 ? 'The other main tests' : 'Answers', byOutcome(family)),
    ...block('The moderator (exploratory)', byOutcome(moderationIn(results))),
    ...block('The outcomes that you added (exploratory)', byOutcome(explored)),
    ...tables.filter(isLeading).map(tableToText),
    ...rest,
  ].join('\n\n');
}
