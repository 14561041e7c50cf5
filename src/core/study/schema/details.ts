import { z } from 'zod';
import { heldInPlace, withoutNeedlessHolds } from '../field-order';
import { STUDY_LIMITS } from '../limits';
import { DETAIL_STYLES, isCodeStyle } from '../view/types';
import { line, verbatim } from './basics';

const { paragraphLength } = STUDY_LIMITS;

export const details = z
  .strictObject({
    style: z.enum(DETAIL_STYLES).default('note').describe('What the action is drawn as.'),
    fields: z
      .record(line.overwrite(heldInPlace), line)
      .overwrite(withoutNeedlessHolds)
      .default({})
      .describe('Label and value pairs, such as `To: Sam`.'),
    body: verbatim
      .optional()
      .describe(
        `The message, note or small print, in at most ${paragraphLength.toLocaleString('en')} characters. A terminal’s or a diff’s text can be longer, and keeps all its whitespace.`,
      ),
  })
  .overwrite((own) => (own.body && !isCodeStyle(own.style) ? { ...own, body: own.body.trim() } : own))
  .refine(({ style, body = '' }) => isCodeStyle(style) || body.length <= paragraphLength, {
    path: ['body'],
    error: `must have at most ${paragraphLength} characters`,
  });
