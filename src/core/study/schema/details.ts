import { z } from 'zod';
import { heldInPlace, withoutNeedlessHolds } from '../field-order';
import { STUDY_LIMITS } from '../limits';
import { DETAIL_STYLES, isCodeStyle } from '../view/types';
import { line, paragraph, verbatim } from './basics';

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
    src: line
      .optional()
      .describe('An image: the name of a file beside the study file, or of one uploaded in the editor.'),
    alt: paragraph
      .optional()
      .describe('What the image shows, for someone who cannot see it. An image needs it.'),
  })
  .overwrite((own) => (own.body && !isCodeStyle(own.style) ? { ...own, body: own.body.trim() } : own))
  .refine(({ style, body = '' }) => isCodeStyle(style) || body.length <= paragraphLength, {
    path: ['body'],
    error: `must have at most ${paragraphLength} characters`,
  })
  .refine(({ style, src, alt }) => src || (style !== 'image' && !alt), {
    path: ['src'],
    error: 'is missing. Name the image’s file, as in `src: chart.png`',
  })
  .refine(({ src, alt }) => alt || !src, {
    path: ['alt'],
    error: 'is missing. An image needs alternative text, which says what it shows',
  });
