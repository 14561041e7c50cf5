import { z } from 'zod';
import { plural } from '../analysis/format';
import type { Finding, Path } from './yaml-file';

const EXPECTED: Record<string, string> = {
  number: 'must be a number',
  int: 'must be a whole number',
  boolean: 'must be true or false',
  array: 'must be a list',
  object: 'must be a set of fields (write {} for none)',
  record: 'must be a set of fields (write {} for none)',
};

const IN_DETAILS: Array<[guess: RegExp, advice: string]> = [
  [/^(alt.+|description|aria.label)$/i, 'An image’s alternative text goes in `alt`'],
  [
    /^(images?|img|picture|photo|url|href|file|path|source)(.?(name|file|url|path))?$/i,
    'Name an image’s file in `src`, and say what it shows in `alt`',
  ],
  [/^(text|content|caption|command|output|terminal|code|diff|patch)$/i, 'The text goes in `body`'],
];

function unknownField(parent: Path, key: string): string {
  const isAction = parent.at(-2) === 'actions' && /^(image|img|picture|src|alt)$/.test(key);
  const advice = isAction
    ? 'Write `details: { style: image, src: chart.png, alt: What it shows }`'
    : parent.at(-1) === 'details' && IN_DETAILS.find(([guess]) => guess.test(key))?.[1];
  return `is not a known field here${advice ? `. ${advice}` : ''}`;
}

function notText(input: unknown): string {
  if (input === null) return 'is empty';
  if (Array.isArray(input)) return 'must be text, not a list (put text that starts with [ in quotes)';
  return typeof input === 'object'
    ? 'must be text, not a set of fields (put text that holds a colon or starts with { in quotes)'
    : 'must be text (put numbers, true and false in quotes)';
}

/** A bare name is often written for a list of one, or for an item that has only its id. */
function exampleFor({ expected, input, inst }: z.core.$ZodRawIssue<z.core.$ZodIssueInvalidType>) {
  if (typeof input !== 'string' || !/^[\w-]{1,40}$/.test(input)) return undefined;
  if (expected === 'array') return 'must be a list, in square brackets or with a dash before each item';
  return inst instanceof z.ZodObject && 'id' in inst.shape
    ? `must be a set of fields, such as { id: ${input} }`
    : undefined;
}

function bound(word: 'least' | 'most', origin: string, limit: unknown): string {
  if (origin === 'array') return `must have at ${word} ${plural(Number(limit), 'item')}`;
  return origin === 'string' ? `must have at ${word} ${limit} characters` : `must be at ${word} ${limit}`;
}

function messageOf(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      if (issue.expected === 'number' && /^[\d.]+$/.test(String(issue.input)))
        return 'must be a number, without quotes';
      return issue.expected === 'string'
        ? notText(issue.input)
        : (exampleFor(issue) ?? EXPECTED[issue.expected]);
    case 'invalid_value':
      return `must be one of: ${issue.values.join(', ')}`;
    case 'invalid_union':
      return Array.isArray(issue.options) ? `must be one of: ${issue.options.join(', ')}` : undefined;
    case 'too_small':
      return issue.inclusive
        ? bound('least', issue.origin, issue.minimum)
        : `must be more than ${issue.minimum}`;
    case 'too_big':
      return bound('most', issue.origin, issue.maximum);
    default:
      return undefined;
  }
}

/** Where a value has the shape of one of a union's options, the mistakes inside it say more than the union's own. */
function withinUnion(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  const errors: z.core.$ZodIssue[][] = issue.code === 'invalid_union' ? issue.errors : [];
  const inner = errors.find((issues) => issues.every(({ path }) => path.length > 0));
  return inner?.map((one) => ({ ...one, path: [...issue.path, ...one.path] })) ?? [issue];
}

/** Parses, and says each mistake in plain words. */
export function findingsOf<Schema extends z.ZodType>(schema: Schema, value: unknown) {
  const result = schema.safeParse(value, { error: messageOf });
  const findings = (result.error?.issues ?? []).flatMap(withinUnion).flatMap((issue): Finding[] => {
    const path = issue.path as Path;
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({ path: [...path, key], message: unknownField(path, key) }));
    }
    return [{ path, message: path.length === 0 ? `The file ${issue.message}.` : issue.message }];
  });
  return { data: result.success ? result.data : null, findings };
}
