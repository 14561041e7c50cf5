import { z } from 'zod';
import { IDLE_MS } from '../../session/events';
import type { Mechanism } from './mechanism';

const settings = z.strictObject({
  delay_seconds: z
    .number()
    .min(0)
    .max(IDLE_MS / 1000)
    .default(0)
    .describe('How long a prompt is in view before it can be answered.'),
});

/** Each setting is a mechanism of its own in the other layers. */
export const prompt: Mechanism<z.ZodOptional<typeof settings>> = {
  field: settings.optional().describe('How an action is put to the participant.'),
  label: 'Prompt options',
  form: {
    delay_seconds: { label: 'Forced wait (s)' },
  },
  view: ({ delay_seconds }) => ({
    ...(delay_seconds > 0 && { delay: { ms: Math.ceil(delay_seconds * 1000) } }),
  }),
  words: ({ delay_seconds }) => [delay_seconds && `a forced wait of ${delay_seconds} s on each prompt`],
  detail: ({ delay_seconds }) =>
    delay_seconds > 0 ? 'the wait counts as intervention time, but not as decision time' : undefined,
  noticed: (own) => (Object.values(own).some((value) => value) ? own : undefined),
  checks: {
    'idle-delay': 'No action can prompt, so nobody has to wait.',
  },
  advise({ delay_seconds }, { id, routes, about }) {
    const canPrompt = routes.flat().includes('prompt');
    const none = `In ${id}, no action ever prompts, so`;
    return [
      delay_seconds > 0 &&
        !canPrompt &&
        about('idle-delay', `${none} nobody will have to wait.`, 'delay_seconds'),
    ];
  },
};
