import { studyJsonSchema } from '../schema';
import type { Path } from '../yaml-file';
import { valueAt } from './data';

/** The part of JSON Schema that the study format uses. */
export interface FieldSchema {
  type?: string;
  description?: string;
  default?: unknown;
  const?: string | number;
  enum?: string[];
  format?: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  items?: FieldSchema;
  properties?: Record<string, FieldSchema>;
  required?: string[];
  propertyNames?: FieldSchema;
  additionalProperties?: FieldSchema | false;
  /** Questions, told apart by `type`. */
  oneOf?: FieldSchema[];
  /** A list, or a word in its place. */
  anyOf?: FieldSchema[];
}

export const STUDY_SCHEMA = studyJsonSchema() as FieldSchema;

function variantOf({ oneOf = [] }: FieldSchema, value: unknown): FieldSchema {
  const types = oneOf.map(({ properties }) => String(properties?.type?.const));
  const known = oneOf[types.indexOf(String(valueAt(value, ['type'])))];
  const fields = known ? known.properties : Object.assign({}, ...oneOf.map(({ properties }) => properties));
  return { type: 'object', ...known, properties: { ...fields, type: { ...fields?.type, enum: types } } };
}

const itemsOf = ({ items, anyOf }: FieldSchema) => items ?? anyOf?.find((option) => option.items)?.items;

/** The fields that a map can have. */
export function fieldsOf({ properties, propertyNames, additionalProperties }: FieldSchema) {
  const named = propertyNames?.enum?.map((name) => [name, additionalProperties || {}] as const);
  return properties ?? Object.fromEntries(named ?? []);
}

/** Where in `path` a variant's replacement of a field begins, as in `variants, 0, title`. Otherwise −1. */
export const replacementIn = (path: Path) =>
  path.findIndex(
    (key, at) =>
      key === 'variants' && typeof path[at + 1] === 'number' && (path[at + 2] ?? 'when') !== 'when',
  );

/** The path of the field that a variant's field replaces. Any other stays as it is. */
export function replacedBy(path: Path): Path {
  const at = replacementIn(path);
  return at < 0 ? path : path.toSpliced(at, 2);
}

/** What the format says about the field at `path`. The draft tells which type a question on the way has. */
export function schemaAt(path: Path, draft?: unknown): FieldSchema {
  let schema = STUDY_SCHEMA;
  let value = draft;
  for (const key of replacedBy(path)) {
    value = valueAt(value, [key]);
    const child =
      typeof key === 'number' ? itemsOf(schema) : (schema.properties?.[key] ?? schema.additionalProperties);
    schema = child ? (child.oneOf ? variantOf(child, value) : child) : {};
  }
  return schema;
}
