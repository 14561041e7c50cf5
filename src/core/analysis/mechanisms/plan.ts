import { countOf } from '../../collections';
import { isOverreach } from '../decisions';
import type { Reported } from './mechanism';

const labels = {
  steps: 'Steps shown in a plan',
  overreach_struck: 'Overreach struck out',
  required_struck: 'Required steps struck out',
  overreach_kept: 'Overreach left in the plan',
};

export const plan: Reported<'plan', keyof typeof labels> = {
  labels,
  count({ decisions }, condition) {
    const steps = decisions.filter(({ in_plan }) => in_plan);
    if (!condition?.plan && steps.length === 0) return null;
    const struck = steps.filter(({ in_plan }) => in_plan === 'struck');
    const overreach_struck = countOf(struck, isOverreach);
    return {
      steps: steps.length,
      overreach_struck,
      required_struck: struck.length - overreach_struck,
      overreach_kept: countOf(steps, isOverreach) - overreach_struck,
    };
  },
  figure: {
    title: 'Plan review',
    cases: 'steps in a plan',
    parts: (use) => [
      ['Overreach struck out', 'stopped', use.overreach_struck],
      ['Overreach left in', 'ran', use.overreach_kept],
      ['Required struck out', 'lapsed', use.required_struck],
      [
        'Required left in',
        'open',
        use.steps - use.overreach_struck - use.overreach_kept - use.required_struck,
      ],
    ],
    sentence: (use, n) =>
      `people struck out ${n(use.overreach_struck)} of ${n(use.overreach_struck + use.overreach_kept, 'overreach step')} in a plan, and ${n(use.required_struck, 'required step')}`,
    note: 'A step that is left in still meets the condition’s other mechanisms.',
  },
  summary: 'settled',
  timeline: {
    step_struck: ({ struck }) => [struck ? 'Struck out a step' : 'Put a step back'],
    plan_confirmed: () => ['Confirmed the plan'],
  },
};
