import { formatValue, listed, plural } from '../../core/analysis/format';
import type { QuestionResults } from '../../core/analysis/questions';
import { isAfterAssignment } from '../../core/study/asked';
import { shareAxis } from '../charts/axis';
import { IntervalChart } from '../charts/interval-chart';
import { PAINT } from '../charts/paint';
import { Panels } from '../charts/panels';
import { StackedBars } from '../charts/stacked-bars';
import { formatCount } from '../format';
import {
  boundsOf,
  byCondition,
  EXPLORATORY,
  type FigureOf,
  gapsIn,
  meanRow,
  tablesOf,
  viewsOf,
} from './common';
import type { FigureData } from './figure-data';
import { closeAxis, variableOf, wholeAxis } from './outcome-data';

const answeredIn = ({ conditions }: QuestionResults) => conditions.filter(({ answers }) => answers > 0);

function means(data: FigureData, question: QuestionResults) {
  const rows = answeredIn(question).flatMap(({ condition, mean }) =>
    mean ? meanRow(data, condition, mean, 'score') : [],
  );
  const variable = variableOf(data, `answer_${question.question_id}`);
  const [first, last] = [question.options[0], question.options.at(-1)];
  const ends = rows.flatMap(({ estimate }) => boundsOf(estimate));
  const axis = first
    ? wholeAxis(variable, ends, `Mean, from 1 (${first}) to ${question.options.length} (${last})`)
    : closeAxis(variable, ends, 'Mean answer');
  return {
    sentences: [`The mean answer was ${byCondition(rows, 'score')}.`],
    chart: (width: number) => <IntervalChart {...{ width, axis }} groups={[{ rows }]} />,
    notes: [
      'Means over people, as answered and with no reverse scoring, with 95% intervals.',
      ...gapsIn(rows),
    ],
  };
}

const CHOSEN = [{ label: 'Chosen', colour: PAINT.stopped }];
const axis = shareAxis('Share of answers');

function options(question: QuestionResults) {
  const parts = question.options.map((option, index) => ({
    option,
    rows: answeredIn(question).map(({ condition, counts, answers }) => ({
      label: condition,
      value: `${formatCount(counts[index] ?? 0)} of ${plural(answers, 'answer')}`,
      parts: [(counts[index] ?? 0) / answers],
    })),
  }));
  const share = (part: number | undefined) => formatValue(part ?? null, 'share');
  const panels = parts.map(({ option, rows }) => ({
    title: option,
    draw: (width: number) => (
      <StackedBars {...{ width, axis }} parts={CHOSEN} groups={[{ rows }]} format={share} />
    ),
  }));
  return {
    sentences: parts.map(
      ({ option, rows }) =>
        `“${option}”: ${listed(rows.map(({ label, parts }) => `${share(parts[0])} in ${label}`))}.`,
    ),
    chart: (width: number) => <Panels {...{ width, panels }} narrowest={400} />,
    notes: ['An option is counted each time that the question was asked.'],
  };
}

const tableOf = ({ page }: QuestionResults) =>
  page === 'probe' ? 'probes' : isAfterAssignment(page) ? 'survey' : 'questions-before';

/** Single questions after assignment come first, since a manipulation check is one of those. */
const rankOf = ({ page, scale }: QuestionResults) => (isAfterAssignment(page) ? 0 : 2) + (scale ? 1 : 0);

/** A view for each question that has numbers or options for answers. */
export const answersByCondition: FigureOf = (data) =>
  viewsOf(
    ...data.results.questions
      .filter((question) => question.kind !== 'text' && answeredIn(question).length > 0)
      .sort((a, b) => rankOf(a) - rankOf(b))
      .map(
        (question): FigureOf =>
          () => ({
            id: `question-${question.question_id}`,
            title: `Answers to “${question.text}”`,
            view: question.text,
            marks: [EXPLORATORY],
            ...(question.kind === 'number' ? means(data, question) : options(question)),
            tables: tablesOf(data, tableOf(question)),
          }),
      ),
  )(data);
