import type { z } from 'zod';
import { InputError } from './input-error';
import { isRecord } from './is-record';
import { fieldName } from './study/yaml-file';
import { findingsOf } from './study/zod-findings';

/** A value, and where it stood, for messages. */
export interface Placed {
  value: unknown;
  place: string;
}

/** The values of JSON Lines text. Empty lines are skipped. */
export function jsonLines(text: string, name: string): Placed[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const place = `${name}:${index + 1}`;
    try {
      return line.trim() === '' ? [] : [{ value: JSON.parse(line), place }];
    } catch (error) {
      throw new InputError(`${place} is not valid JSON: ${(error as Error).message}`);
    }
  });
}

export function parsePlaced<Schema extends z.ZodType>(
  { value, place }: Placed,
  schema: Schema,
): z.output<Schema> {
  if (!isRecord(value)) throw new InputError(`${place} must be a JSON object.`);
  const { data, findings } = findingsOf(schema, value);
  const [first] = findings;
  if (first) throw new InputError(`${place} ${fieldName(first.path)}: ${first.message}`);
  return data as z.output<Schema>;
}
