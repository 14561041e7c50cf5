import { z } from 'zod';
import { STUDY_LIMITS } from '../limits';
import { identifier, line, markdown, paragraph } from './basics';
import { shownAction } from './day';

const asked = {
  id: identifier.describe('Names the question in exports. Participants never receive it.'),
  text: paragraph.describe('The question or statement.'),
  hint: paragraph.optional().describe('A line of help under it.'),
  optional: z.boolean().default(false).describe('It may be skipped.'),
  conditions: z
    .array(identifier)
    .min(1)
    .optional()
    .describe('Survey only: ask it in these conditions alone.'),
};

const scored = {
  scale: identifier.optional().describe('The survey scale that it counts towards.'),
  reverse: z.boolean().default(false).describe('Score it in reverse.'),
};

const ACCEPT = 'The answers that pass. In the survey this makes it an attention check.';

export const question = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('likert').describe('A rating on labelled points.'),
    ...asked,
    labels: z.array(line).min(2).max(11).describe('One label per point, from 1 upwards.'),
    ...scored,
    accept: z.array(z.int()).min(1).optional().describe(`${ACCEPT} Give point numbers.`),
  }),
  z.strictObject({
    type: z.literal('choice').describe('One of several options.'),
    ...asked,
    options: z.array(line).min(2).max(50).describe('One can be chosen.'),
    accept: z.array(line).min(1).optional().describe(`${ACCEPT} Give the options’ text.`),
  }),
  z.strictObject({
    type: z.literal('number').describe('A number, typed or on a slider.'),
    ...asked,
    min: z.number().describe('The lowest answer.'),
    max: z.number().describe('The highest answer.'),
    step: z.number().positive().default(1).describe('The distance between answers.'),
    anchors: z
      .strictObject({
        low: line.describe('At the lowest answer.'),
        high: line.describe('At the highest answer.'),
      })
      .optional()
      .describe('Labels for the ends. They make it a slider.'),
    ...scored,
    accept: z
      .strictObject({
        min: z.number().describe('The lowest that passes.'),
        max: z.number().describe('The highest that passes.'),
      })
      .optional()
      .describe(ACCEPT),
  }),
  z.strictObject({
    type: z.literal('text').describe('Free text.'),
    ...asked,
    max_length: z
      .int()
      .min(1)
      .max(STUDY_LIMITS.answerLength)
      .default(2_000)
      .describe('The longest answer, in characters.'),
  }),
]);

const title = line.describe('The page’s heading.');
const textPage = z.strictObject({
  title,
  body: markdown.describe('Markdown: headings, lists, bold, italics and links.'),
});
const intro = markdown.optional().describe('Shown above the first question.');
const questions = z
  .array(question)
  .min(1)
  .max(STUDY_LIMITS.questionsPerPage)
  .describe('Asked one at a time.');

export const pages = z.strictObject({
  consent: textPage.describe('The first screen.'),
  screening: z
    .strictObject({ title, intro, questions })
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
      questions,
    })
    .optional()
    .describe('Asked with the instructions in view. Failing every try ends the study.'),
  examples: z
    .strictObject({ title, intro })
    .optional()
    .describe('Introduces the categories’ pre-task examples.'),
  survey: z
    .strictObject({
      title,
      intro,
      scales: z
        .array(
          z.strictObject({
            id: identifier.describe('Names the scale in questions and exports.'),
            label: line.describe('Its name in the results.'),
            credit: line.optional().describe('Its source, shown with the results.'),
          }),
        )
        .default([])
        .describe('A scale’s score is the mean of its items.'),
      questions,
    })
    .optional()
    .describe('Asked after the day.'),
  debrief: textPage.describe('Sent only once the session is complete.'),
});
