import { z } from 'zod';
import type { Mechanism } from './mechanism';

const settings = z.strictObject({
  seconds: z.int().min(1).max(600).default(20).describe('Visible time before the action goes ahead.'),
  extend_seconds: z.int().min(1).max(600).default(60).describe('What each request for more time adds.'),
});

export const countdown: Mechanism<z.ZodOptional<typeof settings>> = {
  field: settings.optional().describe('A reversible action that would prompt goes ahead unless cancelled.'),
  label: 'Countdown',
  form: { seconds: { label: 'Countdown (s)' }, extend_seconds: { label: 'Extension (s)' } },
  view: (own) => ({ countdown: { ms: own.seconds * 1000, extendMs: own.extend_seconds * 1000 } }),
  division: () => ({ settled: 'that a reversible action goes ahead if nobody answers' }),
  words: ({ seconds }) => [`${seconds} s countdown`],
  detail: () =>
    'a reversible action that would prompt goes ahead when its time is up, unless it is cancelled',
  checks: { 'idle-countdown': 'No action can ever get the countdown.' },
  advise(_, { id, routes, about }) {
    const message = `In ${id}, no reversible action ever prompts, so nobody will see the countdown.`;
    return [!routes.flat().includes('countdown') && about('idle-countdown', message)];
  },
};
