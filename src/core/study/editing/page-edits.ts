import { isGate } from '../asked';
import { typeOf } from '../questions';
import type { Question } from '../schema';
import { QUESTION_PAGES } from '../schema/pages';
import type { Path } from '../yaml-file';
import {
  append,
  asList,
  type Edit,
  freeId,
  idsAt,
  inTurn,
  listAt,
  move,
  remove,
  set,
  update,
  valueAt,
} from './data';

export type QuestionPage = (typeof QUESTION_PAGES)[number];

export const PROBES = ['day', 'probes'] as const;

/** Every page and probe that can hold questions. */
export const holdersOf = (draft: unknown): Path[] => [
  ...QUESTION_PAGES.map((page) => ['pages', page]),
  ...listAt(draft, PROBES).map((_, index) => [...PROBES, index]),
];

export const scaleIds = (draft: unknown) =>
  holdersOf(draft).flatMap((holder) => idsAt(draft, [...holder, 'scales']));

/** Questions and pre-task examples share one set of ids. */
export const questionIds = (draft: unknown) => [
  ...listAt(draft, ['categories']).flatMap((category) => idsAt(category, ['examples'])),
  ...holdersOf(draft).flatMap((holder) => idsAt(draft, [...holder, 'questions'])),
];

export const addQuestion =
  (holder: Path, type: Question['type']): Edit =>
  (draft) => {
    const path = [...holder, 'questions'];
    // A new item most likely uses the same points as the last one.
    const labels = listAt(draft, path)
      .map((question) => valueAt(question, ['labels']))
      .findLast(Array.isArray);
    const { blank, fields } = typeOf({ type });
    const id = freeId(questionIds(draft), (count) => `question-${count}`);
    return append(path, { id, type, text: '', ...blank, ...(fields.labels && labels && { labels }) })(draft);
  };

export const addQuestionPage = (page: QuestionPage) =>
  inTurn(
    set(['pages', page], { title: '' }),
    addQuestion(['pages', page], isGate(page) ? 'choice' : 'likert'),
  );

export const addProbe: Edit = (draft) =>
  append(PROBES, { id: freeId(idsAt(draft, PROBES), (count) => `probe-${count}`), at: 'act-end' })(draft);

export const addScale =
  (holder: Path): Edit =>
  (draft) =>
    append([...holder, 'scales'], {
      id: freeId(scaleIds(draft), (count) => `new-scale-${count}`),
      label: '',
    })(draft);

export const addExample =
  (category: number): Edit =>
  (draft) => {
    const id = freeId(questionIds(draft), (count) => `example-${count}`);
    return append(['categories', category, 'examples'], { id, text: '' })(draft);
  };

export const addCategory: Edit = (draft) => {
  const id = freeId(idsAt(draft, ['categories']), (count) => `new-category-${count}`);
  return append(['categories'], { id, label: '', description: '' })(draft);
};

/** Rearranges a question's options or labels so that the same answers pass as before. Labels pass by their number. */
function rearrange(path: Path, change: Edit): Edit {
  return (draft) => {
    const answers = listAt(draft, path);
    const places = asList(change([...answers.keys()]));
    const follow = (answer: unknown) => {
      const isByNumber = path.at(-1) === 'labels';
      const place = places.indexOf(isByNumber ? Number(answer) - 1 : answers.indexOf(answer));
      return place < 0 ? undefined : isByNumber ? place + 1 : answer;
    };
    // Keep an empty list, which shows as an error. Removing it would silently turn a check into a plain question.
    return inTurn(update(path, change), update([...path.slice(0, -1), 'accept', '*'], follow))(draft);
  };
}

export const removeAnswer = (path: Path, index: number) => rearrange(path, remove([index]));
export const moveAnswer = (path: Path, from: number, to: number) => rearrange(path, move([], from, to));

/**
 * Changes an option's text. `passing` lists the accepted options by position, since two texts can match while one is
 * typed.
 */
export const setOption =
  (question: Path, index: number, text: string, passing: readonly number[]): Edit =>
  (draft) => {
    const changed = set([...question, 'options', index], text)(draft);
    const accepted = passing.map((place) => valueAt(changed, [...question, 'options', place]));
    return passing.includes(index) ? set([...question, 'accept'], accepted)(changed) : changed;
  };
