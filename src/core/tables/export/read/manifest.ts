import { z } from 'zod';
import { InputError } from '../../../input-error';
import { restoreStudy, studyHash } from '../../../stored';
import type { FrozenVersion } from '../../../study/lineage';
import type { CsvFile } from '../../csv/read';
import { EXPORT_FORMAT, EXPORT_KIND, studyFile } from '../manifest';
import type { Folder } from './files';
import { READ_LIMITS } from './limits';

const at = z.iso.datetime({ offset: true });
const recruitingChange = z.discriminatedUnion('action', [
  z.object({ at, action: z.literal('wave'), wave: z.int(), target: z.int(), ratios: z.string() }),
  z.object({ at, action: z.literal('status'), from: z.string(), to: z.string() }),
  z.object({ at, action: z.literal('test'), test: z.boolean() }),
]);

const manifestSchema = z.object({
  format: z.number(),
  recruiting: z.array(recruitingChange).optional(),
  synthetic: z.boolean(),
  counts: z.record(z.string(), z.int()).default({}),
  versions: z
    .array(
      z.object({
        version: z.int(),
        hash: z.string(),
        log_format: z.int().default(1),
        fresh_start: z.boolean().default(false),
        published_at: at.nullable(),
      }),
    )
    .max(READ_LIMITS.versions)
    .default([]),
  audit: z
    .array(
      z.object({
        at,
        action: z.string(),
        study_status: z.string().optional(),
        completed: z.int().optional(),
      }),
    )
    .default([]),
});

function jsonIn({ name, bytes }: CsvFile): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new InputError(`${name} is not valid JSON.`);
  }
}

function checked<Schema extends z.ZodType>(name: string, value: unknown, schema: Schema): z.output<Schema> {
  // One document is too few to repay compiling a parser for it.
  const { data, error } = schema.safeParse(value, { jitless: true });
  if (!error) return data;
  const [issue] = error.issues;
  throw new InputError(`${name} has a mistake at ${issue?.path.join('.') || 'its top'}: ${issue?.message}.`);
}

/** The manifest with each version's frozen study; null for some other program's manifest.json. */
export async function readManifest(file: CsvFile, open: Folder) {
  const value = jsonIn(file);
  const { kind, format }: Record<string, unknown> = { ...(value as object) };
  if (kind !== EXPORT_KIND) return null;
  if (typeof format === 'number' && format !== EXPORT_FORMAT)
    throw new InputError(
      `This export has format ${format}, and this release reads format ${EXPORT_FORMAT}. Update Oversight Lab.`,
    );
  const manifest = checked(file.name, value, manifestSchema);

  const versions: FrozenVersion[] = [];
  const notices: string[] = [];
  for (const { version, hash, fresh_start, log_format, published_at } of manifest.versions) {
    const name = studyFile(version, 'json');
    const frozen = await open(name, READ_LIMITS.smallFileBytes);
    if (!frozen) {
      notices.push(`${name} is missing, so the plan and labels of version ${version} are unknown.`);
      continue;
    }
    const study = restoreStudy(jsonIn(frozen), log_format, name);
    if (studyHash(study) !== hash)
      throw new InputError(`${name} has been changed since it was frozen: its hash is not the manifest’s.`);
    versions.push({ version, study, hash, freshStart: fresh_start, publishedAt: published_at });
  }
  return { ...manifest, versions: versions.sort((a, b) => a.version - b.version), notices };
}
