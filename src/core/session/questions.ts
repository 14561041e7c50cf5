import { appended } from '../collections';
import type { QuestionsStep, QuestionView } from '../study/view/types';
import { isValidAnswer } from './answers';
import type { SessionEvent } from './events';
import { shuffled } from './seeded';
import { type Answer, changed, ensure, NO_TIME, type SessionState } from './state';
import { nextStep, timeOn } from './transitions';

/** The questions that share a screen with the one at `index`, from `start` and up to `end`. */
export function screenAround({ questions }: QuestionsStep, index: number) {
  let [start, end] = [index, index + 1];
  while (questions[start]?.joined) start--;
  while (questions[end]?.joined) end++;
  return { start, end };
}

/** Nothing says how a screen's time was spread over its questions, so the last `count` answers share it equally. */
function sharingTime(answers: readonly Answer[], count: number): readonly Answer[] {
  const together = answers.slice(-count);
  const ms = together.reduce((sum, answer) => sum + answer.ms, 0) / count;
  return [...answers.slice(0, -count), ...together.map((answer) => ({ ...answer, ms }))];
}

export function answered(
  state: SessionState,
  event: Extract<SessionEvent, { type: 'answered' }>,
  { step, question }: { step: QuestionsStep; question: QuestionView },
): SessionState {
  ensure(event.question === question.key, 'it answers another question');
  ensure(isValidAnswer(question, event.value), 'the answer does not fit the question');
  const [about] = state.probes;
  const { ms } = timeOn(state, event);
  const { value, pasted } = event;
  const answer = { key: question.key, attempt: state.attempt, value, pasted: pasted === true, ms, about };
  const all = appended(state.answers, answer);
  const { start, end } = screenAround(step, state.question);
  const answers = question.joined && end === state.question + 1 ? sharingTime(all, end - start) : all;
  const next = changed(state, { answers, question: state.question + 1, clock: NO_TIME });
  if (next.question < step.questions.length || step.tries) return next;
  return about ? changed(next, { question: 0, probes: state.probes.slice(1) }) : nextStep(next);
}

// Stored logs are replayed and exported through the two functions below, so the orders that they give can never change.

/** A step with its questions in one person's order. Those that share a screen stay together. */
export function inOwnOrder<Step extends object>(step: Step, seed: number): Step {
  const { shuffle, questions } = step as Partial<QuestionsStep>;
  if (!shuffle || !questions) return step;
  const screens: QuestionView[][] = [];
  for (const question of questions) {
    if (!question.joined) screens.push([]);
    screens.at(-1)?.push(question);
  }
  const ordered = shuffled(screens, seed, `page ${questions[0]?.key}`).flatMap((screen) =>
    shuffled(screen, seed, `screen ${screen[0]?.key}`).map((one, at) => ({
      ...one,
      joined: at > 0 || undefined,
    })),
  );
  return { ...step, questions: ordered, shuffle: undefined };
}

/** The options' numbers, in the order in which one person sees them. */
export function optionOrder(question: { key: string; options?: string[]; shuffled?: number }, seed: number) {
  const { key, options = [], shuffled: count = 0 } = question;
  const numbers = options.map((_, index) => index + 1);
  return [...shuffled(numbers.slice(0, count), seed, `options ${key}`), ...numbers.slice(count)];
}
