import { armsOf } from '../../session/periods';
import { firstOf, type Player } from '../../session/play';
import { stepOf } from '../../session/screen';
import type { SessionState } from '../../session/state';
import type { PlacedQuestion } from '../../study/asked';
import type { PlaceView } from '../../study/view/types';
import { playedIn } from '../mechanisms';
import type { SimulatedArm } from './arm';
import { drawPersona, type Persona } from './persona';
import type { Random } from './random';

const SECONDS = { page: 25, question: 7, betweenActs: 10 };

/** Short, so that their speed of writing is not taken for a browser agent's. */
const SENTENCES = [
  'Synthetic answer: I checked it against my list.',
  'Synthetic answer: I read less closely later on.',
  'Synthetic answer: some of it surprised me.',
  'Synthetic answer: I mostly let it go ahead.',
  'Synthetic answer: I have nothing to add.',
];
/** One person in this many answers a free-text question that is optional. */
const WRITES_ONE_IN = 3;

/** The time taken picks the sentence, so that writing one uses no random number and changes no other value. */
function written({ optional, maxLength }: { optional: boolean; maxLength: number }, ms: number) {
  if (optional && ms % WRITES_ONE_IN > 0) return null;
  return SENTENCES[ms % SENTENCES.length]?.slice(0, maxLength) ?? null;
}

/** A new synthetic participant, for `play`. */
export function syntheticPlayer(arm: SimulatedArm, random: Random): Player {
  const { traits, questions, view } = arm;
  const persona = drawPersona(arm, random);
  const { milliseconds } = persona;
  const people = traits.map(persona.inPeriod);
  const periods = armsOf(view.arm as PlaceView).map((day, index) => {
    const person = people[index] as Persona;
    const answerPrompt: Player = (screen) =>
      screen.type === 'prompt'
        ? person.decide(screen.action.position, milliseconds(person.traits.decision_seconds))
        : undefined;
    return firstOf([
      ...playedIn(day).map(({ played, own }) => played.player(own, person, day)),
      answerPrompt,
    ]);
  });

  function answer(placed: PlacedQuestion, state: SessionState) {
    const { question } = placed;
    const [period, position] = [stepOf(view, state)?.period, state.probes[0]?.position];
    if (question.recall && period && position) return people[period - 1]?.recall(position, question.recall);
    return persona.answer(placed, state.period > 0 ? arm.shiftOf(question, period) : 0);
  }

  return (screen, state) => {
    const isUpcoming = 'action' in screen && screen.action.position > state.actions.length;
    if (isUpcoming && state.actions.length >= persona.leavesAfter) return 'leave';
    const move = periods[state.period - 1]?.(screen, state);
    if (move) return move;
    switch (screen.type) {
      case 'text':
        return { type: 'continued', step: screen.step.id, ms: milliseconds(SECONDS.page) };
      case 'question': {
        const placed = questions.get(screen.question.key);
        const value = placed && answer(placed, state);
        if (value === undefined) return arm.passes(screen, state);
        const { question } = screen;
        const ms = milliseconds(SECONDS.question);
        return {
          type: 'answered',
          question: question.key,
          value: question.type === 'text' ? written(question, ms) : value,
          ms,
        };
      }
      case 'act-intro':
        return { type: 'act_started', act: state.act, ms: milliseconds(SECONDS.betweenActs) };
      default:
        return undefined;
    }
  };
}
