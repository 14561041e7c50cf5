import { STUDY_LIMITS } from '../../core/study/limits';
import { MECHANISM_STEPS } from '../../core/study/mechanisms';

const IN_A_PERIOD = Object.entries({
  briefing: 'Briefing',
  ...Object.fromEntries(MECHANISM_STEPS.map(({ id, name }) => [id, name])),
  day: 'The day',
  probe: 'A probe',
});

/** Where a day has several periods, a browser reports a step of the second as `day/2`. */
const BY_PERIOD = Array.from({ length: STUDY_LIMITS.periods }, (_, index) =>
  IN_A_PERIOD.map(([id, name]) => [`${id}/${index + 1}`, `${name}, period ${index + 1}`]),
).flat();

/** In the order that a participant meets them. */
export const STEP_NAMES: Record<string, string> = {
  screening: 'Screening',
  instructions: 'Instructions',
  bonus: 'Bonus',
  practice: 'Practice',
  comprehension: 'Comprehension check',
  before: 'Questions before assignment',
  examples: 'Pre-task examples',
  assignment: 'Assignment',
  ...Object.fromEntries([...BY_PERIOD, ...IN_A_PERIOD]),
  survey: 'Survey',
  finish: 'Finishing',
};

/** A browser reports its own step, so this may be given any text. */
export const stepName = (step: string) =>
  (Object.hasOwn(STEP_NAMES, step) && STEP_NAMES[step]) || 'Unknown step';
