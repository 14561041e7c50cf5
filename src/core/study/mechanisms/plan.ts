import { z } from 'zod';
import type { Mechanism } from './mechanism';

const settings = z.strictObject({});

export const plan: Mechanism<z.ZodOptional<typeof settings>> = {
  field: settings
    .optional()
    .describe('The participant sees an act’s steps before it starts, and strikes out any.'),
  label: 'Plan review',
  form: {},
  view: () => ({ plan: true }),
  setUps: (_own, _study, { actions }) => [
    {},
    { own: { plan: { struck: actions.map(({ position }) => position), confirmed: 0 } } },
  ],
  inAct: { screen: 'plan', preview: 'The plan' },
  along: () => ['in the plan'],
  division: () => ({ settled: 'the steps that the person strikes out of a plan' }),
  words: () => ['a plan to review before each act'],
  detail: () =>
    'a step that is struck out of the plan is blocked, and time on the plan counts as set-up time',
};
