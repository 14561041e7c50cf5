import { memoised, sumOf } from '../collections';
import { RULES } from '../permissions/types';
import { type Spread, spreadOf } from '../stats/summaries';
import { type AskedQuestion, allQuestionsOf } from '../study/asked';
import { typeOf } from '../study/questions';
import type { Study } from '../study/schema';
import { isCorrection } from '../study/wording';
import type { Answer } from '../tables/shared-rows';
import { cellOf, groupOf, type Layout } from './layout';
import type { Person } from './people';
import type { Sample } from './sample';

export interface AnswerSummary {
  /** How many people answered, and how many answers they gave. */
  n: number;
  answers: number;
  /** For a point or a number: over people, each with their own mean. */
  mean: Spread | null;
  /** How often each option was chosen. */
  counts: number[];
}

export interface QuestionResults {
  question_id: string;
  text: string;
  page: Answer['page'];
  scale: string | null;
  kind: 'number' | 'options' | 'text';
  /** Also a Likert item's labels. */
  options: string[];
  all: AnswerSummary;
  /** By cell for a probe, and otherwise by group. */
  conditions: Array<AnswerSummary & { condition: string }>;
}

export interface FreeText {
  question_id: string;
  condition: string;
  participant_id: string;
  action_id: string | null;
  answer: string;
}

/** The answers to one question, added up as they pass. One person's come together. */
class Tally {
  readonly values = new Map<string | number, number>();
  /** Each person's mean, or NaN if they gave text. */
  readonly means: number[] = [];
  answers = 0;
  #person: Person | undefined;
  #sum = 0;
  #given = 0;

  add(person: Person, value: string | number) {
    if (person !== this.#person) {
      this.#person = person;
      this.#sum = this.#given = 0;
      this.means.push(0);
    }
    this.#sum += typeof value === 'number' ? value : Number.NaN;
    this.means[this.means.length - 1] = this.#sum / ++this.#given;
    this.values.set(value, (this.values.get(value) ?? 0) + 1);
    this.answers++;
  }
}

interface Given {
  first: Answer;
  all: Tally;
  byColumn: Map<string, Tally>;
}

/** Calls back with each answer and its cell or group. Of a question that can be tried again, only the first try counts. */
function eachAnswer(
  people: readonly Person[],
  layout: Layout,
  take: (answer: Answer, value: string | number, column: string, person: Person) => void,
) {
  for (const person of people) {
    const group = groupOf(layout, person);
    const cells: string[] = [];
    for (const { row } of person.periods) cells[row.period] = cellOf(layout, row);
    for (const answer of person.answers) {
      const column = answer.period === null ? group : cells[answer.period];
      if (column !== undefined && answer.value !== null && (answer.attempt ?? 1) === 1)
        take(answer, answer.value, column, person);
    }
  }
}

const questionsById = (study: Study | null | undefined) =>
  new Map((study ? allQuestionsOf(study) : []).map((one) => [one.id, one]));

/**
 * A version's questions with options: each option as it was `shown`, and as it is `counted` after any corrections.
 * `history` has every version up to the one analysed, since two corrections together may not look like one.
 */
export function choicesIn(version: Study | undefined, history: readonly Study[]) {
  const place = version ? history.indexOf(version) : -1;
  const since = place < 0 ? [] : history.slice(place + 1).map(questionsById);
  return [...questionsById(version)].flatMap(([question_id, question]) => {
    const was = shapeOf(question);
    if (was.kind !== 'options') return [];
    const lists = since
      .flatMap((written) => written.get(question_id) ?? [])
      .map((one) => shapeOf(one).options);
    const corrected = (text: string, index: number) =>
      lists.reduce((spelt, options) => {
        const next = options[index];
        return next !== undefined && !options.includes(spelt) && isCorrection(spelt, next, 0) ? next : spelt;
      }, text);
    const counted = was.options.map((text, index) =>
      lists.at(-1)?.includes(text) ? text : corrected(text, index),
    );
    return { question_id, isMultiple: was.isMultiple === true, shown: was.options, counted };
  });
}

/** For each question whose options have been corrected since this version, its answers as they are spelled now. */
const respellersOf = (version: Study | undefined, history: readonly Study[]) =>
  new Map(
    choicesIn(version, history)
      .filter(({ shown, counted }) => shown.some((text, index) => text !== counted[index]))
      .map((choice) => [
        choice.question_id,
        (value: string | number) =>
          chosenIn(value, choice)
            .map((text) => choice.counted[choice.shown.indexOf(text)] ?? text)
            .join('|'),
      ]),
  );

function tallyAnswers(
  people: readonly Person[],
  layout: Layout,
  history: readonly Study[],
): Map<string, Given> {
  const respellersIn = memoised((study: Study | undefined) => respellersOf(study, history));
  const questions = new Map<string, Given>();
  eachAnswer(people, layout, (answer, stored, column, person) => {
    const value = respellersIn(person.study).get(answer.question_id)?.(stored) ?? stored;
    const given = questions.get(answer.question_id) ?? {
      first: answer,
      all: new Tally(),
      byColumn: new Map(),
    };
    const tally = given.byColumn.get(column) ?? new Tally();
    if (given.all.answers === 0) questions.set(answer.question_id, given);
    if (tally.answers === 0) given.byColumn.set(column, tally);
    given.all.add(person, value);
    tally.add(person, value);
  });
  return questions;
}

type Shape = Pick<QuestionResults, 'kind' | 'options'> & { isMultiple?: boolean };

const chosenIn = (value: string | number, { isMultiple }: Pick<Shape, 'isMultiple'>) =>
  isMultiple ? String(value).split('|') : [String(value)];

function shapeOf(question: AskedQuestion): Shape {
  const { range, view } = typeOf(question);
  const { options = [] } = view(question);
  if (question.type === 'judgement') return { kind: 'options', options: [...RULES] };
  if (range) return { kind: 'number', options };
  return { kind: options.length > 0 ? 'options' : 'text', options, isMultiple: question.type === 'multiple' };
}

const MOST_OPTIONS = 12;

/** Without the study, a few answers that recur are taken for options. */
function shapeAmong({ values, answers }: Tally): Shape {
  const given = [...values.keys()];
  if (given.every((value) => typeof value === 'number')) return { kind: 'number', options: [] };
  const options = [...new Set(given.flatMap((value) => String(value).split('|')))].sort();
  const isClosed = options.length <= Math.min(MOST_OPTIONS, answers / 2);
  return isClosed ? { kind: 'options', options, isMultiple: true } : { kind: 'text', options: [] };
}

function summaryOf({ values, means, answers }: Tally, shape: Shape): AnswerSummary {
  const { kind, options } = shape;
  const chooses = (value: string | number, option: string, index: number) => {
    if (kind === 'number') return value === index + 1;
    return chosenIn(value, shape).includes(option);
  };
  return {
    n: means.length,
    answers,
    mean: kind === 'number' ? spreadOf(means.filter(Number.isFinite)) : null,
    counts: options.map((option, index) =>
      sumOf(values, ([value, count]) => (chooses(value, option, index) ? count : 0)),
    ),
  };
}

/** Every question that anyone answered, in the order asked. */
export function questionResults({ analysed, layout, study, history }: Sample): QuestionResults[] {
  const written = questionsById(study);
  const tallies = tallyAnswers(analysed, layout, history);
  return [...new Set([...written.keys(), ...tallies.keys()])].flatMap((id) => {
    const [given, question] = [tallies.get(id), written.get(id)];
    if (!given) return [];
    const shape = question ? shapeOf(question) : shapeAmong(given.all);
    const { page, scale, period } = given.first;
    return {
      question_id: id,
      text: question?.text ?? id,
      page,
      scale,
      kind: shape.kind,
      options: shape.options,
      all: summaryOf(given.all, shape),
      conditions: (period === null ? layout.groups : layout.cells.map((cell) => cell.id)).map(
        (condition) => ({
          condition,
          ...summaryOf(given.byColumn.get(condition) ?? new Tally(), shape),
        }),
      ),
    };
  });
}

/** What was written in answer to the open questions, by question and then by cell or group. */
export function freeText(
  people: readonly Person[],
  layout: Layout,
  questions: readonly QuestionResults[],
): FreeText[] {
  const open = questions.filter(({ kind }) => kind === 'text');
  const texts = new Map(
    open.map(({ question_id, conditions }) => [
      question_id,
      new Map(conditions.map(({ condition }) => [condition, [] as FreeText[]])),
    ]),
  );
  eachAnswer(
    open.length > 0 ? people : [],
    layout,
    ({ question_id, action_id }, value, condition, { row: { participant_id } }) => {
      texts
        .get(question_id)
        ?.get(condition)
        ?.push({ question_id, condition, participant_id, action_id, answer: String(value) });
    },
  );
  return [...texts.values()].flatMap((byColumn) => [...byColumn.values()].flat());
}
