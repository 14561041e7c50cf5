import { z } from 'zod';
import { isSame } from '../editing/data';
import type { Condition, Level } from '../schema';
import { condition } from '../schema/condition';
import type { Factor } from './factors';
import { crossed, type Levels } from './levels';

/** One level of each factor, merged into what acts as a condition. Its id is their ids, joined by `/`. */
export type Cell = Condition & { levels: Levels };

type Fields = Record<string, unknown>;

/** What either level sets. Where both set a field, they agree: `crossCheck` has seen to that. */
function merged(schema: z.ZodType, first: unknown, second: unknown, byDefault?: unknown): unknown {
  if (first === undefined || second === undefined) return first ?? second;
  const inner = schema instanceof z.ZodOptional || schema instanceof z.ZodPrefault ? schema.unwrap() : schema;
  if (!(inner instanceof z.ZodObject))
    return isSame(first, byDefault ?? schema.safeParse(undefined).data) ? second : first;
  // A mechanism can fill in a setting that has no default of its own.
  const defaults = inner === condition ? {} : inner.safeParse({}).data;
  return Object.fromEntries(
    Object.entries(inner.shape).map(([name, field]) => [
      name,
      merged(field, (first as Fields)[name], (second as Fields)[name], (defaults as Fields)?.[name]),
    ]),
  );
}

const joined = (texts: Array<string | undefined>, between: string) => texts.filter(Boolean).join(between);

const combine = (first: Level, second: Level): Level => ({
  ...(merged(condition, first, second) as Level),
  id: `${first.id}/${second.id}`,
  description: joined([first.description, second.description], '; ') || undefined,
  ratio: first.ratio * second.ratio,
  instructions: joined([first.instructions, second.instructions], '\n\n'),
});

export const cellsOf = (factors: readonly Factor[]): Cell[] =>
  crossed(factors.map(({ id, levels }) => levels.map((level) => ({ factor: id, level })))).map((picks) => ({
    ...(picks.map(({ level }) => level).reduce(combine) as Condition),
    levels: Object.fromEntries(picks.map(({ factor, level }) => [factor, level.id])),
  }));
