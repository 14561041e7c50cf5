import type { Outline, QuestionOutline } from './outline';
import { idsOf, mentions, repeats, unknown, when } from './references';
import type { Finding, Path } from './yaml-file';

const PAGES = ['screening', 'comprehension', 'survey'] as const;

export function checkPages({ pages = {}, categories = [], conditions }: Outline): Finding[] {
  const questionIds = [
    ...categories.flatMap(({ examples }, index) =>
      mentions(idsOf(examples), ['categories', index, 'examples'], 'id'),
    ),
    ...PAGES.flatMap((page) => mentions(idsOf(pages[page]?.questions), ['pages', page, 'questions'], 'id')),
  ];
  const scales = idsOf(pages.survey?.scales);
  return [
    ...repeats(questionIds),
    ...repeats(mentions(scales, ['pages', 'survey', 'scales'], 'id')),
    ...PAGES.flatMap((page) =>
      (pages[page]?.questions ?? []).flatMap((question, index) => {
        const path = ['pages', page, 'questions', index];
        const askedIn = mentions(question.conditions, [...path, 'conditions']);
        return [
          ...checkAnswers(question, path),
          ...(conditions ? unknown(askedIn, idsOf(conditions), 'conditions') : []),
          ...unknown([[question.scale, [...path, 'scale']]], scales, 'survey’s scales'),
          ...when(
            page !== 'survey' && question.conditions,
            [...path, 'conditions'],
            'cannot be used before assignment',
          ),
          ...when(page !== 'survey' && question.scale, [...path, 'scale'], 'can be used in the survey only'),
          ...when(
            page === 'comprehension' && !question.accept,
            [...path, 'accept'],
            'is missing: a comprehension question needs a right answer',
          ),
        ];
      }),
    ),
  ];
}

function checkAnswers(question: QuestionOutline, path: Path): Finding[] {
  const { type, options, labels, min = Number.NaN, max = Number.NaN, step = 1, accept } = question;
  const acceptPath = [...path, 'accept'];
  const accepted = mentions(
    Array.isArray(accept) ? accept.map((value) => String(value).trim()) : [],
    acceptPath,
  );
  const range = (type === 'number' && accept ? accept : {}) as { min?: number; max?: number };
  const steps = (max - min) / step;
  return [
    ...repeats(mentions(options, [...path, 'options'])),
    ...(type === 'choice' && options ? unknown(accepted, options, 'options') : []),
    ...(type === 'likert' && labels
      ? unknown(
          accepted,
          labels.map((_, index) => String(index + 1)),
          'points',
        )
      : []),
    ...when(min >= max, [...path, 'max'], 'must be more than min'),
    ...when(
      min < max && step > 0 && Math.abs(steps - Math.round(steps)) > 1e-6,
      [...path, 'step'],
      'must lead from min to max in whole steps',
    ),
    ...when(
      Math.max(range.min ?? min, min) > Math.min(range.max ?? max, max) && min < max,
      acceptPath,
      'accepts no possible answer',
    ),
    ...when(
      accept && question.optional === true,
      [...path, 'optional'],
      'cannot be true for a check: skipping would fail it',
    ),
    ...when(accept && question.scale, [...path, 'scale'], 'cannot be used on an attention check'),
  ];
}
