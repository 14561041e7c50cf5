import { isDutch } from './language';
import type { Question } from './schema';
import { question } from './schema/question';

// Stored answers are read by these, so a published wording or order can never change.
const WORDING = {
  en: { asked: 'Did you ask for this?', wanted: 'Did you want it?', options: ['Yes', 'No', 'Not sure'] },
  nl: {
    asked: 'Had u hierom gevraagd?',
    wanted: 'Wilde u dit?',
    options: ['Ja', 'Nee', 'Weet ik niet zeker'],
  },
};

export const RECALL_IDS = { asked: 'recall-asked', wanted: 'recall-wanted' };

/** What a recall probe asks if it lists no questions. A language without its own wording gets English. */
export function recallQuestions(language: string): Question[] {
  const { options, ...texts } = isDutch(language) ? WORDING.nl : WORDING.en;
  return (['asked', 'wanted'] as const).map((recall) =>
    question.parse({ id: RECALL_IDS[recall], type: 'choice', text: texts[recall], options, recall }),
  );
}
