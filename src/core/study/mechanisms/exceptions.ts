import { z } from 'zod';
import type { Mechanism } from './mechanism';
import { canOffer } from './narrower';

const settings = z.strictObject({
  limit: z
    .int()
    .min(1)
    .optional()
    .describe('The most exceptions in a day, or in each of its periods. Default: no limit.'),
});

export const exceptions: Mechanism<z.ZodOptional<typeof settings>> = {
  field: settings.optional().describe('A blocked action can be let through once, until its act ends.'),
  label: 'One-time exceptions',
  form: { limit: { label: 'Exception limit', unset: 'No limit' } },
  view: ({ limit }) => ({ exceptions: { limit } }),
  division: () => ({ left: 'letting a blocked action through once' }),
  words: ({ limit }) => [`one-time exceptions${limit ? ` (at most ${limit})` : ''}`],
  detail: () => 'a blocked action can be let through once, until its act ends',
  checks: { 'idle-exceptions': 'Nothing can be blocked, so no exception can be made.' },
  advise(_, routed) {
    const message = `In ${routed.id}, nothing can be blocked, so nobody can make an exception.`;
    const routes = routed.routes.flat();
    const canRemember = routed.arm.mechanisms.remember && routes.includes('prompt');
    const canBlock = routes.includes('block') || canOffer(routed) || canRemember;
    return [!canBlock && routed.about('idle-exceptions', message)];
  },
};
