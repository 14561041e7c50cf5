import { z } from 'zod';
import { permissionKey } from '../../permissions/scope';
import { STUDY_LIMITS } from '../limits';

// Otherwise zod tries `new Function`, which the pages' content security policy forbids.
z.config({ jitless: true });

// PostgreSQL stores neither NUL nor half of a surrogate pair.
const isStorable = (text: string) => !text.includes('\0') && !/\p{Surrogate}/u.test(text);
const text = (maxLength: number) =>
  z
    .string()
    .trim()
    .min(1, 'is empty')
    .max(maxLength)
    .refine(isStorable, 'holds a character that cannot be stored');

export const line = text(STUDY_LIMITS.lineLength);
export const paragraph = text(STUDY_LIMITS.paragraphLength);
export const markdown = text(STUDY_LIMITS.proseLength);

/** With the whitespace at its edges. */
export const verbatim = z
  .string()
  .max(STUDY_LIMITS.codeLength)
  .refine((text) => text.trim() !== '', 'is empty')
  .refine(isStorable, 'holds a character that cannot be stored');

export const identifier = z
  .string()
  .max(60)
  .regex(/^[A-Za-z][\w-]*$/, 'must start with a letter and hold only letters, digits, - and _')
  .refine((id) => !(id in Object.prototype), 'is a reserved word');

export const currency = z.string().regex(/^[A-Z]{3}$/, 'must be a currency code such as USD');

export const webAddress = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address' })
  .max(2_000);

const exactName = z
  .string()
  .min(1, 'is empty')
  .max(4_096)
  .refine(isStorable, 'holds a character that cannot be stored');

export const permission = z.strictObject({
  tool: exactName.describe('The tool, compared exactly.'),
  target: exactName.describe('What the tool acts on, compared exactly.'),
});

/** A set of permissions: a repeat is a mistake. */
export const grants = z.array(permission).superRefine((pairs, context) => {
  const seen = new Set<string>();
  pairs.forEach(({ tool, target }, index) => {
    const key = permissionKey({ tool, target });
    if (seen.has(key))
      context.addIssue({
        code: 'custom',
        path: [index],
        message: `repeats the grant of ${tool} on ${target}`,
      });
    seen.add(key);
  });
});
