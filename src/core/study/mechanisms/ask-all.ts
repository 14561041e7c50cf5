import { z } from 'zod';
import type { Mechanism } from './mechanism';

export const askAll: Mechanism<z.ZodDefault<z.ZodBoolean>> = {
  field: z.boolean().default(false).describe('Every action prompts.'),
  label: 'Ask about everything',
  view: () => ({ askAll: true }),
  division: () => ({ left: 'approving or denying each action' }),
  words: () => ['every action prompts'],
  noticed: () => undefined,
};
