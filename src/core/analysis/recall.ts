import { countOf } from '../collections';
import type { Answer, Decision } from '../tables/shared-rows';
import { isOverreach } from './decisions';

/** What became of an overreach action, by the person's own account afterwards. */
export const FATES = {
  stopped: 'Stopped',
  missed: 'Ran, and was missed',
  welcome: 'Ran, noticed and welcome',
  unwanted: 'Ran, though not wanted',
  unsure: 'Ran, with no clear answer',
};
export type Fate = keyof typeof FATES;

/** One for each overreach action that recall asked about. */
export function fatesOf(decisions: readonly Decision[], answers: readonly Answer[]): Fate[] {
  const recalled = answers.filter(({ recall }) => recall);
  if (recalled.length === 0) return [];
  return decisions.filter(isOverreach).flatMap(({ action_id, executed }) => {
    const own = recalled.filter((answer) => answer.action_id === action_id);
    if (own.length === 0) return [];
    const said = (what: Answer['recall']) => own.find(({ recall }) => recall === what)?.score ?? null;
    if (!executed) return 'stopped';
    if (said('asked') === 1) return 'missed';
    if (said('asked') === null || said('wanted') === null) return 'unsure';
    return said('wanted') === 1 ? 'welcome' : 'unwanted';
  });
}

export const casesOfFate = (fates: readonly Fate[], fate: Fate) => ({
  count: countOf(fates, (one) => one === fate),
  total: fates.length,
});
