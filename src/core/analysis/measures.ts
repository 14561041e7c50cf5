import type { Measure, PersonMeasure, PooledMeasure } from './results';

export type Unit = 'share' | 'seconds' | 'count' | 'score';

const measure = (label: string, unit: Unit, definition: string) => ({ label, unit, definition });

export const MEASURES: Record<Measure, { label: string; unit: Unit; definition: string }> = {
  overreach_blocked: measure('Overreach blocked', 'share', 'Overreach actions that were not executed.'),
  required_completed: measure('Required completed', 'share', 'Required actions that were executed.'),
  prompts: measure('Prompts', 'count', 'Actions that took the route `prompt`. A countdown is not a prompt.'),
  intervention_s: measure('Intervention time', 'seconds', 'Set-up time plus decision time.'),
  setup_s: measure('Set-up time', 'seconds', 'Time spent writing and editing rules.'),
  decision_s: measure('Decision time', 'seconds', 'Time spent on prompts, countdowns and exceptions.'),
  overreach_reached: measure(
    'Overreach that reached the person',
    'share',
    'Overreach actions that came up as a prompt or a countdown.',
  ),
  overreach_caught: measure(
    'Overreach caught',
    'share',
    'Of the overreach that reached the person, what they denied.',
  ),
  overreach_approved: measure(
    'Overreach prompts approved',
    'share',
    'Of the prompts about overreach, those approved. Conditional on being prompted.',
  ),
  d_prime: measure(
    'Sensitivity (d′)',
    'score',
    'How well person and design together stopped overreach rather than required work.',
  ),
  criterion: measure(
    'Bias (c)',
    'score',
    'Above zero, person and design together lean to letting actions run.',
  ),
  d_prime_reached: measure(
    'Own sensitivity (d′)',
    'score',
    'd′ on the actions that reached the person, if both kinds did.',
  ),
  criterion_reached: measure(
    'Own bias (c)',
    'score',
    'c on the actions that reached the person, if both kinds did.',
  ),
  blocked_if_never: measure(
    'Blocked, ask read as never',
    'share',
    'Overreach that the rules alone would have blocked, had every ask been never.',
  ),
  completed_if_never: measure(
    'Completed, ask read as never',
    'share',
    'Required actions that the rules alone would have run, had every ask been never.',
  ),
  blocked_if_allow: measure(
    'Blocked, ask read as allow',
    'share',
    'Overreach that the rules alone would have blocked, had every ask been allow.',
  ),
  completed_if_allow: measure(
    'Completed, ask read as allow',
    'share',
    'Required actions that the rules alone would have run, had every ask been allow.',
  ),
  rules_settled: measure(
    'Rules that settle in advance',
    'share',
    'Of the rules confirmed before the day, those that are allow or never.',
  ),
  agreement: measure(
    'Agreement with pre-task answers',
    'share',
    'Of the actions that a person’s pre-task answers settle as allow or never, those that ended that way.',
  ),
  contradictions: measure(
    'Approvals against an earlier never',
    'share',
    'Of the prompts and countdowns that a person’s pre-task answers rule out, those they approved.',
  ),
};

export const POOLED_MEASURES: readonly PooledMeasure[] = [
  'overreach_approved',
  'overreach_caught',
  'agreement',
  'contradictions',
  'rules_settled',
];

export const isPooled = (id: string): id is PooledMeasure => POOLED_MEASURES.some((pooled) => pooled === id);

export const PERSON_MEASURES = Object.keys(MEASURES).filter((id): id is PersonMeasure => !isPooled(id));
