import { ANY_VALUE, type Range } from '../stats/summaries';
import { isAfterAssignment, questionnairesOf, scalesOf } from '../study/asked';
import { typeOf } from '../study/questions';
import type { Study } from '../study/schema';
import type { Answer } from '../tables/shared-rows';
import { isMeasure, MEASURE_IDS, MEASURES, type Unit } from './measures';
import type { Period } from './people';
import { ratingIn } from './ratings';

/** A numeric column of outcomes.csv: a measure, `scale_ID` or `answer_ID`. */
export interface Variable {
  id: string;
  label: string;
  /** Its name in the middle of a sentence. */
  subject: string;
  unit: Unit;
  /** The lowest and highest possible value of a scale or answer, where the study is known. */
  range: [number, number] | null;
  /** Before assignment, in each period, or once after the day. */
  measured: 'before' | 'period' | 'after';
}

export type Variables = ReadonlyMap<string, Variable>;

const LONGEST_LABEL = 48;

/** A long text is cut between words, if it has spaces. */
export function quotedText(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ')];
  if (letters.length <= LONGEST_LABEL) return `“${letters.join('')}”`;
  const space = letters.lastIndexOf(' ', LONGEST_LABEL - 1);
  return `“${letters.slice(0, space > LONGEST_LABEL / 2 ? space : LONGEST_LABEL - 1).join('')}…”`;
}

/** “Perceived control” loses its capital in a sentence, and “NASA-TLX” does not. */
const inSentence = (label: string) => label.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());

type Facts = Pick<Variable, 'range' | 'measured'>;

const scale = (id: string, label: string, facts: Facts): Variable => ({
  id: `scale_${id}`,
  label,
  subject: inSentence(label),
  unit: 'score',
  ...facts,
});

const answer = (id: string, label: string, facts: Facts): Variable => ({
  id: `answer_${id}`,
  label,
  subject: `the answer to ${label}`,
  unit: 'score',
  ...facts,
});

const OF_THE_DAY = MEASURE_IDS.map((id): Variable => {
  const { label, subject = label.toLowerCase(), unit } = MEASURES[id];
  return { id, label, subject, unit, range: null, measured: 'period' };
});

function measuredOn(pages: Iterable<string>): Variable['measured'] {
  if ([...pages].includes('probe')) return 'period';
  return [...pages].some(isAfterAssignment) ? 'after' : 'before';
}

function ratingsOf(study: Study): Variable[] {
  const numeric = questionnairesOf(study).flatMap(({ page, questions }) =>
    questions.flatMap((question) => {
      const range = typeOf(question).range?.(question);
      return range ? { page, question, range } : [];
    }),
  );
  const factsOf = (items: typeof numeric): Facts => {
    const ends = items.flatMap(({ range }) => range);
    return {
      range: ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : null,
      measured: measuredOn(items.map(({ page }) => page)),
    };
  };
  return [
    ...scalesOf(study).map(({ id, label }) =>
      scale(id, label, factsOf(numeric.filter(({ question }) => question.scale === id))),
    ),
    ...numeric.map((item) => answer(item.question.id, quotedText(item.question.text), factsOf([item]))),
  ];
}

/** Where the study is not known, ids stand in for labels. */
function ratingsAmong(answers: readonly Answer[]): Variable[] {
  const [scales, questions] = [new Map<string, Set<string>>(), new Map<string, Set<string>>()];
  const note = (pages: typeof scales, id: string, page: string) =>
    pages.get(id)?.add(page) ?? pages.set(id, new Set([page]));
  for (const { page, question_id, scale: id, score, value } of answers) {
    if (id !== null && score !== null) note(scales, id, page);
    if (typeof value === 'number') note(questions, question_id, page);
  }
  const variablesIn = (pages: typeof scales, make: typeof scale) =>
    [...pages].map(([id, own]) => make(id, id, { range: null, measured: measuredOn(own) }));
  return [...variablesIn(scales, scale), ...variablesIn(questions, answer)];
}

/** The measures, then the scales and numeric answers that the study declares or the rows hold. */
export function variablesOf(study: Study | null, answers: readonly Answer[] = []): Variables {
  const variables = new Map<string, Variable>();
  for (const one of [...OF_THE_DAY, ...(study ? ratingsOf(study) : []), ...ratingsAmong(answers)])
    if (!variables.has(one.id)) variables.set(one.id, one);
  return variables;
}

/** Falls back on the id, because another version's plan can name a variable that this one lacks. */
export const variableIn = (variables: Variables, id: string): Variable =>
  variables.get(id) ?? { id, label: id, subject: id, unit: 'score', range: null, measured: 'period' };

const FROM_ZERO: Range = [0, Number.POSITIVE_INFINITY];
const RANGES: Record<Unit, Range> = { share: [0, 1], seconds: FROM_ZERO, count: FROM_ZERO, score: ANY_VALUE };

export const possibleValues = ({ unit, range }: { unit: Unit; range?: Range | null }) =>
  range ?? RANGES[unit];

/** Returns a variable's value in a period, or null where it has none. */
export function readerOf(id: string): (period: Period) => number | null {
  if (isMeasure(id)) return ({ point }) => point[id];
  const kind = id.startsWith('scale_') ? 'scale' : 'answer';
  const key = id.slice(kind.length + 1);
  return ({ answers, row }) => ratingIn(answers, row.period, kind, key);
}
