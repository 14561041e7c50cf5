import { z } from 'zod';
import { permissionKey } from '../../permissions/scope';
import { IDLE_MS } from '../../session/events';
import { hasDetails } from '../view/has-details';
import type { Mechanism } from './mechanism';

const settings = z.strictObject({
  delay_seconds: z
    .number()
    .min(0)
    .max(IDLE_MS / 1000)
    .default(0)
    .describe('How long a prompt is in view before it can be answered.'),
  details: z
    .enum(['shown', 'on_request'])
    .default('shown')
    .describe(
      '`on_request`: an action’s details stay closed, wherever it is shown, until the participant opens them.',
    ),
  remember: z
    .boolean()
    .default(false)
    .describe('Offer “always allow” and “never allow”, for the action’s tool and target.'),
});

/** Each setting is a mechanism of its own in the other layers. */
export const prompt: Mechanism<z.ZodOptional<typeof settings>> = {
  field: settings.optional().describe('How an action is put to the participant.'),
  label: 'Prompt options',
  form: {
    delay_seconds: { label: 'Forced wait (s)' },
    details: { label: 'An action’s details', labels: { on_request: 'On request' } },
    remember: { label: 'Always allow and never allow' },
  },
  view: ({ delay_seconds, details, remember }) => ({
    ...(delay_seconds > 0 && { delay: { ms: Math.ceil(delay_seconds * 1000) } }),
    ...(details === 'on_request' && { details: true as const }),
    ...(remember && { remember }),
  }),
  along: ({ delay_seconds, remember }, _, route) =>
    route === 'prompt'
      ? [delay_seconds > 0 && `${delay_seconds} s wait`, remember && 'can be remembered']
      : [],
  holdsMs: ({ delay_seconds }, routes) =>
    routes.every((route) => route === 'prompt') ? delay_seconds * 1000 : 0,
  division: ({ details, remember }) => ({
    settled: remember && 'repeats of what the person always or never allows',
    left: details === 'on_request' && 'whether to look at an action’s details',
  }),
  words: ({ delay_seconds, details, remember }) => [
    delay_seconds && `a forced wait of ${delay_seconds} s on each prompt`,
    details === 'on_request' && 'details on request',
    remember && '“always allow” and “never allow” on each prompt',
  ],
  detail: ({ delay_seconds, remember }) =>
    [
      delay_seconds > 0 && 'the wait counts as intervention time, but not as decision time',
      remember && 'a remembered answer settles later actions with the same tool and target',
    ]
      .filter(Boolean)
      .join('; '),
  noticed: (own) => (Object.values(own).some((value) => value && value !== 'shown') ? own : undefined),
  checks: {
    'idle-delay': 'No action can prompt, so nobody has to wait.',
    'idle-details': 'No action has details to open.',
    'idle-remember':
      'No action that can prompt has the tool and target of another, so a remembered answer settles nothing.',
  },
  advise({ delay_seconds, details, remember }, { id, arm, routes, about }) {
    const canPrompt = routes.flat().includes('prompt');
    const none = `In ${id}, no action ever prompts, so`;
    const pairs = arm.actions.map(permissionKey);
    const recurs = pairs.some(
      (pair, at) => routes[at]?.includes('prompt') && pairs.indexOf(pair) !== pairs.lastIndexOf(pair),
    );
    const idle = canPrompt
      ? `In ${id}, no action that prompts shares its tool and target with another, so a remembered answer settles nothing.`
      : `${none} there is no answer to remember.`;
    return [
      remember && !recurs && about('idle-remember', idle, 'remember'),
      delay_seconds > 0 &&
        !canPrompt &&
        about('idle-delay', `${none} nobody will have to wait.`, 'delay_seconds'),
      details === 'on_request' &&
        !arm.actions.some(hasDetails) &&
        about('idle-details', `In ${id}, no action has details, so there is nothing to open.`, 'details'),
    ];
  },
};
