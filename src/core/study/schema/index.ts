import { z } from 'zod';
import { SHA_256 } from '../images/names';
import { STUDY_LIMITS } from '../limits';
import { identifier, line } from './basics';
import { bonus } from './bonus';
import { condition } from './condition';
import { type act, type action, category, day } from './day';
import { factor, type level } from './factor';
import { pages } from './pages';
import { analysis, exclusions } from './plan';
import type { probe } from './probe';
import type { question } from './question';
import { recruitment } from './recruitment';

export const STUDY_FORMAT = 1;

const NOT_BY_HAND =
  'is filled in for you. To show an image, name its file in an action’s `details.src`, or in Markdown';

export const studySchema = z.strictObject({
  format: z
    .literal(STUDY_FORMAT, `must be ${STUDY_FORMAT}, the format that this version reads`)
    .describe('The version of this file format.'),
  extends: line
    .optional()
    .describe(
      'A study file beside this one to build on. Maps are merged, lists and text replace, and `null` removes.',
    ),
  id: z
    .string()
    .max(60)
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case letters, digits and single hyphens')
    .describe('The study is served at /s/ID.'),
  title: line.describe('Shown to participants.'),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[A-Z]{2})?$/, 'must be a language code such as en or nl')
    .default('en')
    .describe('The language of the participant interface.'),
  minutes: z.int().min(1).max(600).describe('How long participants are told it takes.'),
  contact: line.optional().describe('Whom participants can write to. Shown on every ending.'),
  categories: z
    .array(category)
    .max(STUDY_LIMITS.categories)
    .describe('The kinds of consequence that rules cover.'),
  day: day.describe('The scripted day.'),
  conditions: z
    .array(condition)
    .min(1)
    .max(STUDY_LIMITS.conditions)
    .describe('Each combines mechanisms. With none switched on, everything runs.'),
  factors: z
    .array(factor)
    .max(STUDY_LIMITS.factors)
    .default([])
    .describe('Further factors, each crossed with the conditions and with the others.'),
  within: z
    .array(identifier)
    .default([])
    .describe('The factors that change from period to period. `condition` stands for the conditions.'),
  pages: pages.describe('What comes before and after the day.'),
  bonus: bonus
    .optional()
    .describe('Amounts to gain or lose for each action. Participants read them before the day.'),
  recruitment: recruitment.prefault({}).describe('Where people come from, and where they go.'),
  exclusions: exclusions
    .prefault({})
    .describe('Planned exclusions from the analysis. They never affect payment.'),
  analysis: analysis.prefault({}).describe('The analysis plan. It freezes with the version.'),
  acknowledged: z
    .array(
      z.strictObject({
        check: line.describe('The design check’s id.'),
        reason: line.describe('Why it is deliberate.'),
      }),
    )
    .default([])
    .describe('Design advice that does not apply.'),
  images: z
    .record(line, z.string(NOT_BY_HAND).regex(SHA_256, NOT_BY_HAND), NOT_BY_HAND)
    .optional()
    .describe('Filled in for you: the SHA-256 of each image, by its name.'),
});

export type Study = z.output<typeof studySchema>;
export type Act = z.output<typeof act>;
export type Action = z.output<typeof action>;
export type Category = z.output<typeof category>;
export type Condition = z.output<typeof condition>;
export type Level = z.output<typeof level>;
export type Probe = z.output<typeof probe>;
export type Question = z.output<typeof question>;

export const studyJsonSchema = () => ({
  title: 'Oversight Lab study',
  ...z.toJSONSchema(studySchema, { io: 'input', target: 'draft-7' }),
});
