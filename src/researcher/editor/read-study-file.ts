import { InputError } from '../../core/input-error';
import { hasImageExtension, IMAGE_FILE_TYPES } from '../../core/study/images/names';
import { STUDY_LIMITS } from '../../core/study/limits';
import { readImageFiles } from './image-files';

export const STUDY_FILE_TYPES = `.yaml,.yml,.json,${IMAGE_FILE_TYPES}`;

/** A study file, and the images that were chosen along with it. */
export async function readStudyFiles(files: readonly File[]) {
  const [file, other] = files.filter(({ name }) => !hasImageExtension(name));
  if (!file || other) throw new InputError('Choose one study file, along with any images that it shows.');
  return {
    name: file.name,
    text: await readStudyFile(file),
    images: await readImageFiles(files.filter((one) => one !== file)),
  };
}

/** The text of a file that someone chose as a study. */
async function readStudyFile(file: File): Promise<string> {
  if (!/\.(ya?ml|json)$/i.test(file.name)) {
    throw new InputError('A study file’s name ends in .yaml, .yml or .json.');
  }
  if (file.size > STUDY_LIMITS.fileBytes) {
    throw new InputError(`The file is larger than the limit of ${STUDY_LIMITS.fileBytes / 1e6} MB.`);
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('The file is not UTF-8 text. Save it again with the encoding UTF-8.');
  }
}
