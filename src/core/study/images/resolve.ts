import { InputError } from '../../input-error';
import { STUDY_LIMITS } from '../limits';
import type { Finding } from '../yaml-file';
import type { ImageFile } from './image-file';
import { hashNamed, nameProblem } from './names';
import { hashesIn, type ImageUse, imagesUsedIn } from './uses';

/** The file of this name beside the study's, or an `InputError`. `hash` is what the study lists for it. */
export type ReadImage = (name: string, hash?: string) => ImageFile;

function useProblem({ name, path, alt }: ImageUse): string | undefined {
  if (path[1] === 'consent') return `shows ${name}, but the consent page cannot hold images`;
  if (alt === undefined) return nameProblem(name);
  if (alt === '') return `shows ${name} without alternative text. Write ![what it shows](${name})`;
  const problem = nameProblem(name);
  return problem && `shows ${name}, which ${problem}`;
}

/** Finds each image that a study shows: among the files if there are any, and otherwise under its `images`. */
export function resolveImages(value: unknown, readImage?: ReadImage) {
  const listed = hashesIn(value);
  const hashes = new Map<string, string>();
  const files = new Map<string, ImageFile>();
  const findings: Finding[] = [];
  /** Keyed in lower case, because many file systems ignore letter case. */
  const names = new Map<string, string>();
  let bytes = 0;

  function take(name: string): string | undefined {
    const earlier = names.get(name.toLowerCase());
    if (earlier) return earlier === name ? undefined : `${name} differs from ${earlier} only in its capitals`;
    if (names.set(name.toLowerCase(), name).size > STUDY_LIMITS.images)
      return `${name} is past the limit of ${STUDY_LIMITS.images} images`;
    const file = readImage?.(name, hashNamed(name, listed));
    const hash = file?.hash ?? hashNamed(name, listed);
    if (!hash) return `${name} has not been uploaded. Add it under Basics, in Images`;
    hashes.set(name, hash);
    if (!file || files.has(hash)) return undefined;
    bytes += file.bytes.length;
    if (bytes > STUDY_LIMITS.versionImageBytes)
      return `With ${name}, the images together are larger than the limit of ${STUDY_LIMITS.versionImageBytes / 1e6} MB`;
    files.set(hash, file);
    return undefined;
  }

  for (const use of imagesUsedIn(value)) {
    let message = useProblem(use);
    try {
      // In quotes, so that a form does not take the name for the start of a sentence.
      message ??= take(use.name)?.replace(use.name, () => `"${use.name}"`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      message = error.message;
    }
    if (message) findings.push({ path: use.path, message });
  }
  return {
    hashes: hashes.size > 0 ? Object.fromEntries(hashes) : undefined,
    files: [...files.values()],
    findings,
  };
}
