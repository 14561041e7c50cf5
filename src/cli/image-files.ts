import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { InputError } from '../core/input-error';
import { type ImageFile, imageFile, refuseLargeImage } from '../core/study/images/image-file';
import { exportedName, nameProblem } from '../core/study/images/names';
import type { ReadImage } from '../core/study/images/resolve';
import { writeWhole } from '../server/disk';

/** Where an image belongs. A link on the way must not lead out of the folder either. */
export function imagePath(folder: string, name: string): string {
  const problem = nameProblem(name);
  if (problem) throw new InputError(`${name} ${problem}`);
  const path = join(folder, name);
  let nearest = path;
  while (nearest !== dirname(nearest) && !isThere(nearest)) nearest = dirname(nearest);
  const way = existsSync(nearest) ? relative(realpathSync(folder), realpathSync(nearest)) : '..';
  if (way.split(sep)[0] === '..' || isAbsolute(way))
    throw new InputError(`${name} is a link that leads to no file in the study file’s folder`);
  return path;
}

/** Also a link to nothing. */
function isThere(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

function readImage(folder: string, name: string): ImageFile | undefined {
  const path = imagePath(folder, name);
  if (!existsSync(path)) return undefined;
  const entry = statSync(path);
  if (!entry.isFile()) throw new InputError(`${name} is not a file`);
  refuseLargeImage(name, entry.size);
  return imageFile(name, readFileSync(path));
}

/** Whether the folder has this image already, perhaps with the metadata that storing it removed. */
export function hasImage(folder: string, name: string, hash: string): boolean {
  try {
    return readImage(folder, name)?.hash === hash;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** By its own name or, for a study file in an export, by the name that it has there. */
export const imagesIn =
  (folder: string): ReadImage =>
  (name, hash) => {
    const own = readImage(folder, name);
    if (own) return own;
    const exported = hash && readImage(folder, exportedName(name, hash));
    if (!exported) throw new InputError(`${name} was not found beside the study file`);
    if (exported.hash !== hash)
      throw new InputError(`${exportedName(name, hash)} has been changed since it was exported`);
    return exported;
  };

export async function writeFiles(files: ReadonlyMap<string, Uint8Array>) {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(path), { recursive: true });
    await writeWhole(path, (draft) => writeFileSync(draft, bytes));
  }
}
