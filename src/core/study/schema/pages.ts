import { z } from 'zod';
import { line, markdown, paragraph } from './basics';
import { shownAction } from './day';
import { layout, questions, scales } from './question';

export const QUESTION_PAGES = ['screening', 'comprehension', 'before', 'survey'] as const;

const title = line.describe('The page’s heading.');
const textPage = z.strictObject({
  title,
  body: markdown.describe('Markdown: headings, lists, bold, italics and links.'),
});
const intro = markdown.optional().describe('Shown above the first question.');
const questionnaire = z.strictObject({ title, intro, scales, ...layout, questions });

export const pages = z.strictObject({
  consent: textPage
    .extend({
      clicks_sentence: paragraph
        .optional()
        .describe(
          'To flag browser agents, say in the consent text that you count how clicks arrive, and copy that sentence here. Nothing is counted unless the text holds it.',
        ),
    })
    .describe('The first screen.'),
  screening: z
    .strictObject({ title, intro, ...layout, questions })
    .optional()
    .describe('An answer outside a question’s `accept` screens the person out.'),
  instructions: textPage
    .extend({ practice: shownAction.optional().describe('An action to try approving or denying.') })
    .describe('The same for every condition.'),
  comprehension: z
    .strictObject({
      title,
      intro,
      tries: z.int().min(1).max(5).default(2).describe('Attempts allowed.'),
      ...layout,
      questions,
    })
    .optional()
    .describe('Asked with the instructions in view. Failing every try ends the study.'),
  before: questionnaire
    .optional()
    .describe('Asked before assignment, once the checks are passed: traits and demographics.'),
  examples: z
    .strictObject({ title, intro, shuffle: layout.shuffle })
    .optional()
    .describe('Introduces the categories’ pre-task examples.'),
  survey: questionnaire.optional().describe('Asked after the day.'),
  debrief: textPage.describe('Shown at the end, and to someone who withdraws midway.'),
});
