import type { Study } from '../study/schema';
import * as methods from './methods';

/**
 * A study's preregistration text. It is stored with the version at publishing, so that a filed text never changes when
 * our wording does. A new field must be optional, because stored texts lack it.
 */
export interface PlanText {
  hypotheses: string;
  design: string;
  procedure: string;
  sampleSize: string;
  stopping: string;
  measures: string;
  analysis: string;
  exclusions: string;
  exploratory: string;
}

const lines = (...parts: Array<string | string[]>) => parts.flat().join('\n');

export const planTextOf = (study: Study): PlanText => ({
  hypotheses:
    lines(methods.hypothesisLines(study)) || 'No hypothesis is stated. The planned tests are two-sided.',
  design: lines(methods.assignmentText(study), methods.conditionLines(study), methods.variantLines(study)),
  procedure: lines(methods.procedureText(study), methods.dayText(study)),
  sampleSize: methods.sampleSizeText(study),
  stopping: lines(methods.stoppingLines(study)),
  measures: lines(methods.outcomeLines(study), methods.timingText(study)),
  analysis: lines(methods.modelLines(study)),
  exclusions: methods.exclusionText(study),
  exploratory: lines(methods.exploratoryLines(study)),
});
