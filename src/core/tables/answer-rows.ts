import type { AnswerValue } from '../session/events';
import { optionOrder } from '../session/questions';
import type { SessionState } from '../session/state';
import { acceptedBy, isGate, type PlacedQuestion } from '../study/asked';
import { typeOf } from '../study/questions';
import { passes } from '../study/view/manifest';
import type { SessionView } from '../study/view/types';
import { STRAIGHT_LINE_ITEMS } from './quality';
import type { Answer } from './shared-rows';

type Questions = ReadonlyMap<string, PlacedQuestion>;

/** What turns a view's numbers back into the study's own. */
interface Names {
  /** In the order met: each action, and each act's number in the file if they were shuffled. */
  actions: ReadonlyArray<{ id: string }>;
  acts?: readonly number[];
}

/** Returns the function that gives a session's answers. Those who gave the same plain answer share one object. */
export function answersTo(questions: Questions) {
  const plain = new Map([...questions.keys()].map((key) => [key, new Map<AnswerValue, Answer>()]));
  return (view: SessionView, state: SessionState, names: Names) => {
    const own = { answers: [] as Answer[], answerMs: [] as number[] };
    for (const given of state.answers) {
      const { key, attempt, value, pasted, ms, about } = given;
      const known = attempt === 1 && !pasted && !about ? plain.get(key) : undefined;
      let answer = known?.get(value);
      if (!answer) {
        const placed = questions.get(key);
        if (!placed) continue;
        answer = answerOf(given, placed, view, names);
        if (answer.option_order === null && !Array.isArray(value)) known?.set(value, answer);
      }
      own.answers.push(answer);
      own.answerMs.push(Math.round(ms));
    }
    return own;
  };
}

function answerOf(
  { attempt, value, pasted, about }: SessionState['answers'][number],
  placed: PlacedQuestion,
  { arm, seed }: SessionView,
  names: Names,
): Answer {
  const { page, probe, question, view } = placed;
  const accepted = acceptedBy(question);
  return {
    page,
    question_id: question.id,
    attempt,
    scale: question.scale ?? null,
    value: typeOf(question).exported?.(question, value) ?? (value as Answer['value']),
    score: scoreOf(placed, value),
    passed: accepted && passes(accepted, value, page),
    pasted,
    period: (about && arm?.probes?.[about.probe]?.period) ?? null,
    probe: probe?.id ?? null,
    act: about?.act ? (names.acts?.[about.act - 1] ?? about.act) : null,
    action_id: about?.position ? (names.actions[about.position - 1]?.id ?? null) : null,
    recall: question.recall ?? null,
    option_order: 'shuffled' in view && view.shuffled ? optionOrder(view, seed).join('|') : null,
  };
}

function scoreOf({ question, range }: PlacedQuestion, value: AnswerValue): number | null {
  if (typeof value !== 'number') return null;
  if (question.recall) return [1, 0][value - 1] ?? null;
  if (!range) return null;
  return question.reverse ? range[0] + range[1] - value : value;
}

export const isFailedAttentionCheck = ({ page, passed }: Answer) => passed === false && !isGate(page);

/** An item that a probe asks again and again counts once, since it may well get the same answer. */
export function isStraightLined({ answers }: SessionState, questions: Questions): boolean {
  const [ids, values] = [new Set<string>(), new Set<AnswerValue>()];
  for (const { key, value } of answers) {
    const placed = questions.get(key);
    if (!placed || value === null || isGate(placed.page)) continue;
    const { question } = placed;
    if (!typeOf(question).isRating || acceptedBy(question)) continue;
    ids.add(question.id);
    if (values.add(value).size > 1) return false;
  }
  return ids.size >= STRAIGHT_LINE_ITEMS;
}
