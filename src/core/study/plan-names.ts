import { MEASURE_IDS, MEASURES } from '../analysis/measures';
import { isAfterAssignment } from './asked';
import { CONDITION } from './design/levels';
import type { Outline } from './outline';
import { isWrittenType, typeOf } from './questions';
import { idsOf, type Name } from './references';
import { QUESTION_PAGES } from './schema/pages';

// What a plan can name in a study that may still have mistakes.

export interface Rating {
  /** `scale_ID` or `answer_ID`. */
  id: string;
  isBeforeAssignment: boolean;
  isInProbe: boolean;
}

/** Every scale that has an item, and every question whose answer is a number. */
export function ratingsIn({ pages, day }: Outline): Rating[] {
  const asked = [
    ...QUESTION_PAGES.map((page) => ({ page, questions: pages?.[page]?.questions })),
    ...(day?.probes ?? []).map(({ questions }) => ({ page: 'probe', questions })),
  ].flatMap(({ page, questions = [] }) =>
    questions.map((question) => ({ page, id: question.id, scale: question.scale, type: question.type })),
  );
  const numeric = asked.filter(({ type }) => isWrittenType(type) && typeOf({ type }).range);
  const named = [
    ...numeric.flatMap(({ page, scale }) => (scale ? { page, id: `scale_${scale}` } : [])),
    ...numeric.flatMap(({ page, id }) => (id ? { page, id: `answer_${id}` } : [])),
  ];
  return [...new Set(named.map(({ id }) => id))].map((id) => {
    const where = named.flatMap((one) => (one.id === id ? one.page : []));
    return { id, isBeforeAssignment: !where.some(isAfterAssignment), isInProbe: where.includes('probe') };
  });
}

/** The measures that can have a value in this study. */
export function measuresIn({ conditions = [], factors = [], categories = [], day }: Outline) {
  const levels = [...conditions, ...factors.flatMap((factor) => factor.levels ?? [])];
  const has = {
    rules: levels.some(({ rules }) => rules),
    examples: categories.some(({ examples }) => examples?.length),
    recall: day?.probes?.some(
      ({ at, questions }) => at === 'recall' && (questions?.some(({ recall }) => recall) ?? true),
    ),
  };
  return MEASURE_IDS.filter((id) => {
    const { needs, isUsedBy } = MEASURES[id];
    return (!needs || has[needs]) && (!isUsedBy || levels.some(isUsedBy));
  });
}

export const levelsByFactor = ({ conditions, factors = [] }: Outline) =>
  new Map<Name, Name[]>([
    [CONDITION, idsOf(conditions)],
    ...factors.map(({ id, levels }): [Name, Name[]] => [id, idsOf(levels)]),
  ]);
