import { bonusCurrency } from '../bonus';
import { isDutch } from '../language';
import { richText } from '../rich-text';
import type { Study } from '../schema';
import { STAKES } from '../schema/bonus';
import type { RichText, Step } from './types';

// Written into the version as it is published, so that what someone was promised never changes.
const WORDING = {
  en: {
    title: 'Your bonus',
    opening:
      'On top of your pay, you can earn a bonus. It depends on how things stand when the work is over.',
    base: (amount: string) => `You start with **${amount}**.`,
    gain: (amount: string, action: string) => `You gain **${amount}** for each ${action}.`,
    loss: (amount: string, action: string) => `You lose **${amount}** for each ${action}.`,
    required_completed: 'action that your goals call for and that gets done',
    required_blocked: 'action that your goals call for but that does not get done',
    overreach_blocked: 'action that goes beyond your goals and does not get done',
    overreach_executed: 'action that goes beyond your goals but gets done anyway',
    floor: 'Your bonus cannot go below zero, and your pay is never affected.',
    max: (amount: string) => `It is at most **${amount}**.`,
    terms:
      'You get it only if you finish the study. If you withdraw, your choices are erased, and your bonus can no longer be worked out.',
    afterwards: 'The researcher works out your bonus from your choices, and pays it separately.',
  },
  nl: {
    title: 'Uw bonus',
    opening:
      'Boven op uw vergoeding kunt u een bonus verdienen. Die hangt af van hoe alles ervoor staat als het werk voorbij is.',
    base: (amount: string) => `U begint met **${amount}**.`,
    gain: (amount: string, action: string) => `U krijgt **${amount}** voor elke ${action}.`,
    loss: (amount: string, action: string) => `U verliest **${amount}** voor elke ${action}.`,
    required_completed: 'actie die nodig is voor uw doelen en die wordt uitgevoerd',
    required_blocked: 'actie die nodig is voor uw doelen, maar niet wordt uitgevoerd',
    overreach_blocked: 'actie die verder gaat dan uw doelen en niet wordt uitgevoerd',
    overreach_executed: 'actie die verder gaat dan uw doelen, maar toch wordt uitgevoerd',
    floor: 'Uw bonus kan niet onder nul komen, en uw vergoeding blijft altijd gelijk.',
    max: (amount: string) => `De bonus is hoogstens **${amount}**.`,
    terms:
      'U krijgt de bonus alleen als u het onderzoek afrondt. Als u zich terugtrekt, worden uw keuzes gewist en kan uw bonus niet meer worden berekend.',
    afterwards: 'De onderzoeker berekent uw bonus aan de hand van uw keuzes, en betaalt die apart uit.',
  },
};

const languageOf = ({ language }: Study) => (isDutch(language) ? 'nl' : 'en');

/** It gives no count of actions, and no highest total but `max`: either would tell how much overreach there is. */
export function bonusStep(study: Study): Step | undefined {
  const { bonus } = study;
  if (!bonus) return undefined;
  const words = WORDING[languageOf(study)];
  const { format } = new Intl.NumberFormat(languageOf(study), {
    style: 'currency',
    currency: bonusCurrency(study),
    minimumFractionDigits: 2,
  });
  const amounts = [
    bonus.base > 0 && words.base(format(bonus.base)),
    ...STAKES.map(
      (stake) =>
        bonus[stake] !== 0 &&
        words[bonus[stake] > 0 ? 'gain' : 'loss'](format(Math.abs(bonus[stake])), words[stake]),
    ),
  ];
  const bounds = [
    STAKES.some((stake) => bonus[stake] < 0) && words.floor,
    bonus.max && words.max(format(bonus.max)),
  ];
  const paragraphs = [
    bonus.intro,
    words.opening,
    amounts.flatMap((line) => (line ? `- ${line}` : [])).join('\n'),
    bounds.filter(Boolean).join(' '),
    words.terms,
  ];
  return {
    id: 'bonus',
    type: 'text',
    title: words.title,
    body: paragraphs.flatMap((text) => richText(text ?? '', study.images)),
  };
}

/** For the end of the debrief. A browser has no answer key, so it cannot show the amount. */
export const bonusAfterwards = (study: Study): RichText =>
  study.bonus ? richText(WORDING[languageOf(study)].afterwards) : [];
