import { z } from 'zod';
import { grants, permission } from './schema/basics';

/** The input of `oversight-lab scope`. */
export const scopeFileSchema = z.strictObject({
  steps: z.array(permission),
  granted: grants,
  requests: z.array(permission),
});
