// A study in words, for the preregistration, the report and Materials. The present tense suits them all.

export { exploratoryLines, hypothesisLines, modelLines } from './analysis';
export { assignmentText, conditionLines, oversightIn } from './design';
export { outcomeLines, timingText } from './measures';
export { dayText, procedureText } from './procedure';
export { exclusionText, sampleSizeText, stoppingLines } from './sample';
export { variantLines } from './variants';
