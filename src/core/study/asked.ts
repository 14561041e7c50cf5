import type { Cell } from './design/cells';
import { designOf } from './design/design';
import { CONDITION, matches } from './design/levels';
import { type FieldsOf, typeOf } from './questions';
import { recallQuestions } from './recall';
import type { Probe, Question, Study } from './schema';
import type { QuestionsStep, QuestionView } from './view/types';

// What a study asks, where, and of whom.

type Judgement = FieldsOf<'judgement'> & Omit<Question, 'type'>;
export type AskedQuestion = Question | Judgement;

/** A page of questions, or a probe. */
export interface Questionnaire
  extends Partial<Pick<Probe, 'title' | 'intro' | 'scales' | 'shuffle' | 'matrix'>> {
  page: QuestionsStep['id'];
  probe?: Probe;
  questions: readonly AskedQuestion[];
}

/** In the order that they are met, with the probes as they are written. */
export function questionnairesOf(study: Study): Questionnaire[] {
  const { pages, day, language } = study;
  const own = (page: 'screening' | 'comprehension' | 'before' | 'survey') => ({
    page,
    questions: [],
    ...pages[page],
  });
  const all: Questionnaire[] = [
    own('screening'),
    own('comprehension'),
    own('before'),
    { page: 'examples', ...pages.examples, questions: examplesOf(study) },
    ...day.probes.map((probe): Questionnaire => {
      return { page: 'probe', probe, ...probe, questions: probe.questions ?? recallQuestions(language) };
    }),
    own('survey'),
  ];
  return all.filter(({ questions }) => questions.length > 0);
}

/** Each category's first example, then each one's second, so that no two in a row are alike. */
function examplesOf(study: Study): Judgement[] {
  return study.categories
    .flatMap(({ id: category, examples }) => examples.map((example, round) => ({ example, round, category })))
    .sort((a, b) => a.round - b.round)
    .map(({ example, category }) => ({ type: 'judgement', ...example, optional: false, scale: category }));
}

/** Every question of the study, whoever is asked it. One that is in two probes comes twice. */
export const allQuestionsOf = (study: Study) => questionnairesOf(study).flatMap(({ questions }) => questions);

/** Every scale once, as it is first declared. */
export const scalesOf = (study: Study) =>
  questionnairesOf(study)
    .flatMap(({ scales = [] }) => scales)
    .filter((scale, index, all) => all.findIndex(({ id }) => id === scale.id) === index);

export const isAfterAssignment = (page: string) => page === 'probe' || page === 'survey';

/** On these pages a wrong answer can end the study. Anywhere else it is a failed attention check. */
export const isGate = (page: string) => page === 'screening' || page === 'comprehension';

export interface PlacedQuestion {
  /** What stands for the question in views and events. */
  key: string;
  page: QuestionsStep['id'];
  probe?: Probe;
  question: AskedQuestion;
  view: QuestionView;
  /** The lowest and highest answer, if it counts towards a scale. */
  range?: [number, number];
}

export const isAskedIn = (
  { levels }: Pick<Cell, 'levels'>,
  { question, probe }: Pick<PlacedQuestion, 'question' | 'probe'>,
) =>
  [probe?.when, question.when, question.conditions && { [CONDITION]: question.conditions }].every((when) =>
    matches(when, levels),
  );

/** Everything that people in this group can be asked. Without one, only what comes before assignment. */
export const questionsOf = (study: Study, groupId: string | null) =>
  questionsIn(study, designOf(study).groups.find(({ id }) => id === groupId)?.cells ?? []);

/** The same for someone in these cells. Keys number only their own questions, so gaps reveal no other cell's. */
export function questionsIn(study: Study, cells: ReadonlyArray<Pick<Cell, 'levels'>>): PlacedQuestion[] {
  return questionnairesOf(study)
    .flatMap(({ page, probe, questions }) => questions.map((question) => ({ page, probe, question })))
    .filter((one) => !isAfterAssignment(one.page) || cells.some((cell) => isAskedIn(cell, one)))
    .map((one, index) => {
      const { type, text, hint, optional, scale } = one.question;
      const [key, { view, range }] = [`q${index + 1}`, typeOf(one.question)];
      const shown = { key, text, hint, optional, type, ...view(one.question) } as QuestionView;
      return { ...one, key, view: shown, range: scale ? range?.(one.question) : undefined };
    });
}

/** The answers that pass, or null for a question that is not a check. */
export const acceptedBy = (question: AskedQuestion) => typeOf(question).accepted?.(question) ?? null;

export const attentionChecksOf = (study: Study) =>
  questionnairesOf(study).flatMap(({ page, probe, questions }) =>
    isGate(page) ? [] : questions.filter(acceptedBy).map((question) => ({ question, probe })),
  );
