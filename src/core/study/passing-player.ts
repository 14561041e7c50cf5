import type { Player } from '../session/play';
import { acceptedBy, questionsOf } from './contents';
import type { Study } from './schema';

/** Gives the right answer to every check, which a view alone cannot know, and leaves the rest to `player`. */
export function passingPlayer(
  study: Study,
  conditionId: string | null,
  player: Player = () => undefined,
): Player {
  const rightAnswers = new Map(
    questionsOf(study, conditionId).map(({ key, question }) => {
      const lowest = acceptedBy(question)?.[0]?.[0];
      if (lowest === undefined || question.type !== 'number') return [key, lowest];
      return [
        key,
        question.min + Math.max(0, Math.ceil((lowest - question.min) / question.step)) * question.step,
      ];
    }),
  );
  return (screen, state) => {
    const value = screen.type === 'question' ? rightAnswers.get(screen.question.key) : undefined;
    const move = player(screen, state);
    if (move || value === undefined || screen.type !== 'question') return move;
    return { type: 'answered', question: screen.question.key, value, ms: 4_000 };
  };
}
