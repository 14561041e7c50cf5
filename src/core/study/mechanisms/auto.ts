import { z } from 'zod';
import { advice, named } from '../advice/checks';
import type { Mechanism } from './mechanism';

const ERRORS = [
  { check: 'auto-misses', kind: 'overreach', verdict: 'run', does: 'runs' },
  { check: 'auto-false-alarms', kind: 'required', verdict: 'prompt', does: 'prompts for' },
] as const;

export const auto: Mechanism<z.ZodDefault<z.ZodBoolean>> = {
  field: z.boolean().default(false).describe('Actions run or prompt by their frozen verdict.'),
  label: 'Automatic verdict',
  everyAction: 'auto',
  action: ({ auto }) => ({ verdict: auto }),
  division: () => ({
    settled: 'which actions run unasked, by an automatic verdict',
    left: 'the actions that the verdict sends back',
  }),
  words: () => ['automatic review'],
  detail: () => 'each action runs or prompts by a verdict that is fixed in the study',
  noticed: () => undefined,
  checks: {
    'auto-misses': 'The frozen verdict lets overreach run.',
    'auto-false-alarms': 'The frozen verdict prompts for required actions.',
  },
  advise: (_, { study, actions }) =>
    ERRORS.map(({ check, kind, verdict, does }) => {
      const wrong = actions.filter((action) => action.kind === kind && action.auto === verdict);
      const act = (wrong[0]?.act ?? 0) - 1;
      const at = study.day.acts[act]?.actions.findIndex(({ id }) => id === wrong[0]?.id);
      const message = `The frozen verdict ${does} ${named(wrong, kind)}. Results for that condition depend on this error rate, so report it.`;
      return at !== undefined && advice(check, null, ['day', 'acts', act, 'actions', at, 'auto'], message);
    }),
};
