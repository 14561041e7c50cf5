import { InputError } from '../../core/input-error';
import { STUDY_LIMITS } from '../../core/study/limits';

export const STUDY_FILE_TYPES = '.yaml,.yml,.json';

/** The text of a file that someone chose as a study. */
export async function readStudyFile(file: File): Promise<string> {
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
