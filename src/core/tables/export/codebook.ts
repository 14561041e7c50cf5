import { isSynthetic } from '../../analysis/analyse';
import type { Dataset } from '../../analysis/dataset';
import { groupBy } from '../../collections';
import { type PlacedQuestion, questionsOf } from '../../study/asked';
import { dayOf } from '../../study/design/day';
import { designOf } from '../../study/design/design';
import type { FrozenVersion } from '../../study/lineage';
import { designInWords } from '../../study/mechanisms';
import { probeMoment } from '../../study/probe-words';
import { typeOf } from '../../study/questions';
import type { Study } from '../../study/schema';
import { headingOf, type Table } from '../columns';
import { EXPORTED_TABLES } from './outcomes';

const markdownTable = (header: readonly string[], rows: ReadonlyArray<readonly string[]>) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** Escapes a study's text, so that it is not read as Markdown and cannot break out of its table cell. */
const literal = (text: string) => text.replace(/[\\`*_[\]<>|&]/g, '\\$&').replace(/\s+/g, ' ');

export const dictionaryRows = ({ columns }: Table): string[][] =>
  Object.entries(columns).map(([key, column]) => {
    const values = column.values?.map((value) => `\`${value}\``).join(', ');
    return [
      `\`${headingOf(key, column)}\``,
      column.type,
      values ? `${column.meaning} Values: ${values}.` : column.meaning,
    ];
  });

/** The same in every export, and in the manual. */
export const dataDictionary = () =>
  [
    'An empty cell means “does not apply”. A flag is 1 or 0. A list is joined by `|`. Times ending in `_ms` are milliseconds.',
    'Text that begins with `=`, `+`, `-`, `@`, a tab or a line break, after any apostrophes, has one more apostrophe put before it in a CSV file, so that a spreadsheet does not run it. Remove that one to get the text back. The workbook and `events.jsonl` hold it unchanged.',
    ...Object.entries(EXPORTED_TABLES).flatMap(([name, table]) => [
      `### ${name}.csv`,
      `A row is ${table.row}.`,
      markdownTable(
        ['Column', 'Type', 'Meaning'],
        dictionaryRows(table).map((row) => row.map((cell) => cell.replaceAll('|', '\\|'))),
      ),
    ]),
    '### events.jsonl',
    'A line is one event as it was stored. It includes people who consented and were never assigned.',
    markdownTable(
      ['Key', 'Meaning'],
      [
        ['`participant_id`', 'The pseudonym.'],
        [
          '`stale`',
          'True for an event from a tab that had been taken over. No table uses it. It also has `epoch` and `received_at`.',
        ],
        [
          '`event`',
          'Its `type`, its number `seq`, `t` in milliseconds since the session began, and the fields of that type. Actions go by `position`, acts by their number in the order met, and questions by their key.',
        ],
      ],
    ),
  ].join('\n\n');

export function codebook(dataset: Dataset): string {
  const { versions = [] } = dataset;
  const title = versions.at(-1)?.study.title;
  return `${[
    title ? `# Codebook: ${literal(title)}` : '# Codebook',
    ...(isSynthetic(dataset) ? ['**This data is synthetic: no person gave it.**'] : []),
    '`Rscript analysis.R` reproduces the estimates from these files. `manifest.json` has the row counts, each version’s hash, and the log of looks, exports and replays.',
    '## Files',
    dataDictionary(),
    ...versions.flatMap(versionSections),
  ].join('\n\n')}\n`;
}

const literalTable = (header: string[], rows: string[][]) =>
  markdownTable(
    header.map(literal),
    rows.map((row) => row.map(literal)),
  );

function designTables(study: Study): string[] {
  const { factors, cells, groups, places, periods } = designOf(study);
  const changing = factors.filter(({ isWithin }) => isWithin).map(({ id }) => id);
  const sequences = places.filter(
    ({ group, order }) => group === groups[0]?.id && order === places[0]?.order,
  );
  const cellTable = literalTable(
    [...factors.map(({ id }, index) => (index === 0 ? 'Condition' : id)), 'Mechanisms'],
    cells.map((cell) => [...Object.values(cell.levels), designInWords(cell).join('; ') || 'none']),
  );
  const sequenceTable = literalTable(
    ['Sequence', `${changing.join('/')} in each period`],
    sequences.map(({ sequence, cells: inTurn }) => [
      String(sequence),
      inTurn.map(({ levels }) => changing.map((id) => levels[id]).join('/')).join(', '),
    ]),
  );
  return periods > 1 ? [cellTable, sequenceTable] : [cellTable];
}

/** A row for each form that an action takes. */
function actionTable(study: Study): string {
  const { cells } = designOf(study);
  const written = study.day.acts.flatMap(({ actions }) => actions.map(({ id }) => id));
  const met = cells.flatMap((cell) =>
    dayOf(study, { cells: [cell] }).actions.map(({ id, act, kind, categories, requires, title }) => ({
      cell: cell.id,
      at: written.indexOf(id),
      row: [id, String(act), kind, categories.join(', '), title, requires.join(', ')],
    })),
  );
  const forms = groupBy(
    met.sort((a, b) => a.at - b.at),
    ({ row }) => JSON.stringify(row),
  );
  return literalTable(
    ['Action', 'Act', 'Kind', 'Categories', 'Shown as', 'Requires', 'Met in'],
    [...forms.values()].map((own) => [
      ...own[0].row,
      own.length === cells.length ? 'all' : own.map(({ cell }) => cell).join(', '),
    ]),
  );
}

function versionSections({ version, study, hash }: FrozenVersion): string[] {
  const { groups } = designOf(study);
  // A question's key depends on which others its group is asked.
  const asked = groups.flatMap(({ id }) => questionsOf(study, id).map((one) => ({ ...one, in: id })));
  const keysOf = (all: typeof asked) =>
    all.length === groups.length && all.every(({ key }) => key === all[0]?.key)
      ? (all[0]?.key ?? '')
      : all.map((one) => `${one.key} in ${one.in}`).join(', ');
  return [
    `## Version ${version}`,
    `SHA-256: \`${hash}\``,
    ...designTables(study),
    actionTable(study),
    literalTable(
      ['Question', 'Page', 'Key in events', 'Text', 'Answers'],
      [...groupBy(asked, ({ question, probe }) => `${question.id} ${probe?.id}`).values()].map((all) => {
        const [{ question, page, probe }] = all;
        const where = probe ? `probe ${probe.id}, ${probeMoment(probe)}` : page;
        return [question.id, where, keysOf(all), question.text, answersTo(all[0])];
      }),
    ),
  ];
}

function answersTo({ question, view, range }: PlacedQuestion): string {
  const numbered = view.options?.map((label, index) => `${index + 1} ${label}`);
  const answers = typeOf(question).inWords?.(question) ?? numbered?.join('; ') ?? '';
  if (question.recall) return `${answers}; recall ${question.recall}`;
  return range ? `${answers}; scale ${question.scale}${question.reverse ? ', reversed' : ''}` : answers;
}
