import type { FigureContent } from '../charts/content';
import { approvalByAction, approvalByPosition, speedByPosition } from './approval';
import { agreement, surveyScales } from './attitudes';
import { type FigureOf, tableOf } from './common';
import { forest } from './contrasts';
import { fatigue } from './effects';
import type { FigureData } from './figure-data';
import { participantFlow } from './flow';
import { MECHANISM_FIGURES } from './mechanisms';
import { blockingAndCompletion, interventionTime, prompts } from './outcomes';
import { detection, overreachFlow, reachedAndCaught } from './overreach';
import { answersByCondition } from './questions';
import { ratingsOverDay } from './ratings';
import { recall } from './recall';
import { rulesAlone, rulesByCategory } from './rules';

/** The figures of each section of the dashboard that has fixed ones. */
export const FIGURES = {
  outcomes: [blockingAndCompletion, prompts, interventionTime],
  models: [forest, tableOf('without-flagged')],
  overreach: [overreachFlow, recall, reachedAndCaught, detection],
  rules: [rulesByCategory, rulesAlone],
  mechanisms: MECHANISM_FIGURES,
  decisions: [fatigue, approvalByAction, approvalByPosition, speedByPosition],
  attitudes: [surveyScales, tableOf('reliability'), ratingsOverDay, agreement],
  questions: [answersByCondition, tableOf('probes'), tableOf('survey'), tableOf('questions-before')],
  participants: [participantFlow, tableOf('sample')],
} satisfies Record<string, FigureOf[]>;

/** Those that the data has something for. */
export const figuresOf = (data: FigureData, figures: readonly FigureOf[]): FigureContent[] =>
  figures.flatMap((figureOf) => figureOf(data) ?? []);
