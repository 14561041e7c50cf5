import type { Spread } from '../../stats/summaries';
import { isAfterAssignment } from '../../study/asked';
import { formatValue } from '../format';
import type { AnswerSummary, QuestionResults } from '../questions';
import { FATES, type Fate } from '../recall';
import type { Results } from '../results';
import { quotedText } from '../variables';
import {
  type CellInput,
  cellHeading,
  estimateCell,
  type ResultTable,
  shareCell,
  table,
  valueCell,
  withSize,
} from './table';

function spreadCell(mean: Spread | null | undefined): CellInput {
  if (!mean || mean.n === 0) return null;
  const { estimate, sd } = mean;
  const text = `${formatValue(estimate, 'score')} (${formatValue(sd, 'score')})`;
  return withSize({ text, numbers: { '': estimate, ' SD': sd } }, mean);
}

const countCell = (count: number, total: number): CellInput =>
  total === 0
    ? null
    : { text: `${count} (${formatValue(count / total, 'share')})`, numbers: { '': count, ' of': total } };

/** `hasAll` adds a column for everyone. */
function questionRows(
  { text, kind, options, conditions, all }: QuestionResults,
  hasAll: boolean,
): CellInput[][] {
  const columns = hasAll ? [...conditions, all] : conditions;
  const row = (name: string, cellOf: (column: AnswerSummary) => CellInput) => [
    quotedText(text),
    name,
    ...columns.map(cellOf),
  ];
  if (kind === 'number') return [row('mean (SD)', ({ mean }) => spreadCell(mean))];
  if (kind === 'text') return [row('answers written', ({ answers }) => answers)];
  return options.map((option, index) =>
    row(option, ({ counts, answers }) => countCell(counts[index] ?? 0, answers)),
  );
}

const groupColumns = ({ design: { groups } }: Results) => (groups.length > 1 ? [...groups, 'All'] : ['All']);

export function sampleTable(results: Results): ResultTable {
  const { sample, questions, variables, design } = results;
  const hasAll = design.groups.length > 1;
  const columns = hasAll ? [...sample.conditions, sample.all] : [sample.all];
  const row = (name: string, part: string, cellOf: (column: typeof sample.all) => CellInput) => [
    name,
    part,
    ...columns.map(cellOf),
  ];
  const aboutThem = questions.filter(
    ({ page, scale }) => (page === 'screening' || page === 'before') && !scale,
  );
  return table(
    {
      id: 'sample',
      title: 'The people analysed',
      columns: ['About', 'Answer', ...groupColumns(results)],
      labelColumns: 2,
    },
    results.n === 0
      ? []
      : [
          row('People', '', ({ n }) => n),
          ...(sample.all.minutes === null
            ? []
            : [row('Minutes taken', 'median', ({ minutes }) => valueCell(minutes, 'count'))]),
          ...Object.keys(sample.all.sources).map((source) =>
            row('Way in', source, ({ sources, n }) => countCell(sources[source] ?? 0, n)),
          ),
          ...variables
            .filter(({ id }) => id in sample.all.scales)
            .map(({ id, label }) => row(label, 'mean (SD)', ({ scales }) => spreadCell(scales[id]))),
          ...aboutThem.flatMap((question) => questionRows(question, hasAll)),
        ],
  );
}

function scaleTables({ conditions, scales, ratings, design }: Results): ResultTable[] {
  const rangeIn = (label: string, range: [number, number] | null) =>
    range ? `${label}, ${range[0]} to ${range[1]}` : label;
  const isRepeated =
    design.cells.length > design.groups.length && scales.some(({ measured }) => measured !== 'period');
  return [
    table(
      {
        id: 'scales',
        title: 'Scales',
        columns: ['Scale', ...conditions.map(({ condition }) => condition)],
        notes: [
          ...(isRepeated ? ['A scale that was asked once counts in each of a person’s periods.'] : []),
          ...scales.flatMap(({ label, credit }) => (credit ? `${label}: ${credit}.` : [])),
        ],
      },
      scales.map(({ label, range, conditions: means }) => [
        rangeIn(label, range),
        ...means.map(({ mean }) => withSize(estimateCell(mean, 'score'), mean)),
      ]),
    ),
    table(
      {
        id: 'reliability',
        title: 'Reliability of the scales',
        columns: ['Scale', 'Items', 'Cronbach’s α', 'Complete scores'],
        notes: ['After reverse scoring, over all conditions together.'],
      },
      scales.map(({ label, reliability: { items, alpha, reason, n } }) => [
        label,
        items,
        { ...valueCell(alpha, 'score'), reason },
        n,
      ]),
    ),
    table(
      {
        id: 'ratings',
        title: 'Ratings over the day',
        columns: ['Rating', cellHeading(design), 'Time asked', 'Mean'],
        labelColumns: 3,
      },
      ratings.flatMap(({ label, range, points }) =>
        points.map(({ condition, occasion, mean }) => [
          rangeIn(label, range),
          condition,
          occasion,
          withSize(estimateCell(mean, 'score'), mean),
        ]),
      ),
    ),
  ];
}

export function answerTables(results: Results): ResultTable[] {
  const { conditions, questions, free_text, design } = results;
  const cells = conditions.map(({ condition }) => condition);
  const texts = new Map(questions.map(({ question_id, text }) => [question_id, quotedText(text)]));
  const hasAll = design.groups.length > 1;
  const isOutside = ({ page }: QuestionResults) => page !== 'probe';
  const [early, late] = [false, true].map((isLate) =>
    questions.filter((one) => isOutside(one) && isAfterAssignment(one.page) === isLate),
  );
  const questionTable = (id: string, title: string, some: QuestionResults[] = [], notes: string[] = []) =>
    table(
      { id, title, columns: ['Question', 'Answer', ...groupColumns(results)], labelColumns: 2, notes },
      some.flatMap((question) => questionRows(question, hasAll)),
    );
  return [
    table(
      {
        id: 'recall',
        title: 'What people said afterwards of overreach',
        columns: ['Overreach', ...cells],
        notes: [
          'Of the overreach that recall asked about. Missed means that they said they had asked for it.',
        ],
      },
      conditions.some(({ recall }) => recall)
        ? [
            ['People', ...conditions.map(({ recall }) => recall?.missed.n ?? null)],
            ...(Object.keys(FATES) as Fate[]).map((fate) => [
              FATES[fate],
              ...conditions.map(({ recall }) => (recall ? shareCell(recall[fate]) : null)),
            ]),
          ]
        : [],
    ),
    ...scaleTables(results),
    questionTable('questions-before', 'Answers before assignment', early, [
      'Where a question could be tried again, this is the first try.',
    ]),
    table(
      {
        id: 'probes',
        title: 'Answers to probes',
        columns: ['Question', 'Answer', ...cells],
        labelColumns: 2,
        notes: [
          'A mean is over people, each with their own mean. Options are counted each time that they were asked.',
        ],
      },
      questions.flatMap((question) => (isOutside(question) ? [] : questionRows(question, false))),
    ),
    questionTable('survey', 'Answers to the survey', late),
    table(
      {
        id: 'free-text',
        title: 'Free text',
        columns: ['Question', cellHeading(design), 'Participant', 'Answer'],
        labelColumns: 4,
      },
      free_text.map(({ question_id, action_id, condition, participant_id, answer }) => [
        `${texts.get(question_id)}${action_id ? `, on ${action_id}` : ''}`,
        condition,
        participant_id,
        answer,
      ]),
    ),
  ];
}
