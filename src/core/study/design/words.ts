import type { Study } from '../schema';
import type { Cell } from './cells';
import { designOf, type Place } from './design';
import { isOneWay } from './factors';
import { matches } from './levels';

/** What the people who are assigned alike are called. */
export const groupNoun = (study: Study) =>
  isOneWay(study) ? 'condition' : designOf(study).periods === 1 ? 'cell' : 'group';

export const cellNoun = (study: Study) => (study.factors.length === 0 ? 'condition' : 'cell');

/** As a `when` would pick them, such as "condition HITL or AUTO, reasons hidden". Where none could, their ids. */
export function cellsInWords(study: Study, chosen: readonly Cell[]): string {
  const { factors, cells } = designOf(study);
  const picks = factors.flatMap(({ id, levels }) => {
    const met = [...new Set(chosen.map((cell) => cell.levels[id] ?? ''))];
    return met.length < levels.length ? [[id, met] as const] : [];
  });
  const picked = cells.filter(({ levels }) => matches(Object.fromEntries(picks), levels));
  if (picked.length > chosen.length) return `cells ${chosen.map(({ id }) => id).join(', ')}`;
  return picks.map(([id, met]) => `${id} ${met.join(' or ')}`).join(', ') || `every ${cellNoun(study)}`;
}

/** For each of a place's periods, the levels that change from one to the next. */
export function turnsOf(study: Study, { cells }: Place): string[] {
  const changing = designOf(study).factors.filter(({ isWithin }) => isWithin);
  return cells.map(({ levels }) => changing.map(({ id }) => levels[id]).join('/'));
}

/** The sequences, which are the same in every group. */
export function sequenceTable(study: Study) {
  const { places, periods } = designOf(study);
  const bySequence = new Map(places.map((place) => [place.sequence, place]));
  return {
    columns: ['Sequence', ...Array.from({ length: periods }, (_, index) => `Period ${index + 1}`)],
    rows: [...bySequence].map(([sequence, place]) => [String(sequence), ...turnsOf(study, place)]),
  };
}
