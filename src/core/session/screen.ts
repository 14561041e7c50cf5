import type {
  ActionView,
  ArmView,
  QuestionsStep,
  QuestionView,
  SessionView,
  Step,
} from '../study/view/types';
import { hooksOf, type Part } from './mechanisms';
import { armIn } from './periods';
import type { SessionState } from './state';

type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>;

/** What is in front of the participant, and so which events can come next. */
export type Screen =
  | { type: 'act-intro' | 'act-done'; act: number }
  | { type: 'working' | 'prompt'; action: ActionView }
  | { type: 'text'; step: StepOf<'text'> }
  | { type: 'practice'; step: StepOf<'practice'> }
  | { type: 'question'; step: QuestionsStep; question: QuestionView }
  | { type: 'grading' | 'failed'; step: QuestionsStep }
  | { type: 'assignment' | 'finish' | 'done' | Part<'step'> }
  | Part<'screen'>;

export function stepOf({ common, arm }: SessionView, state: SessionState): Step | undefined {
  const [due] = state.probes;
  if (due) return arm?.probes?.[due.probe];
  return common.steps[state.step] ?? arm?.steps[state.step - common.steps.length];
}

export function screenOf(view: SessionView, state: SessionState): Screen {
  const step = stepOf(view, state);
  if (!step || state.finished) return { type: 'done' };
  switch (step.type) {
    case 'text':
      return { type: 'text', step };
    case 'practice':
      return { type: 'practice', step };
    case 'questions': {
      const question = step.questions[state.question];
      if (question) return { type: 'question', step, question };
      return { type: state.failed ? 'failed' : 'grading', step };
    }
    case 'day':
      return view.arm ? (state.panel?.screen ?? overseen(armIn(view.arm, state), state)) : { type: 'done' };
    default:
      return { type: step.type };
  }
}

/** The day's screen, or the one that a mechanism puts in its place. */
function overseen(arm: ArmView, state: SessionState): Screen {
  let screen = dayScreenOf(arm, state);
  for (const hooks of hooksOf(arm)) screen = hooks.screen?.(state, screen) ?? screen;
  return screen;
}

function dayScreenOf(arm: ArmView, state: SessionState): Screen {
  if (!state.actStarted) return { type: 'act-intro', act: state.act };
  const action = arm.actions[state.actions.length - 1];
  if (action && state.actions.at(-1)?.executed === null) return { type: 'prompt', action };
  const next = arm.actions[state.actions.length];
  return next?.act === state.act ? { type: 'working', action: next } : { type: 'act-done', act: state.act };
}

/** Nothing in the act waits for an answer. */
export const isBetweenActions = ({ type }: Screen) =>
  type === 'working' || type === 'announcement' || type === 'act-done';
