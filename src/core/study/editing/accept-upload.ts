import { InputError } from '../../input-error';
import { addImages, type Chosen, listImage } from '../images/image-edits';
import { hashNamed, type ImageHashes } from '../images/names';
import { hashesIn, imagesUsedIn } from '../images/uses';
import { loadStudy, type ReadBase } from '../load';
import { type Problem, readYaml } from '../yaml-file';
import { inTurn, set, valueAt } from './data';
import { rewrite } from './rewrite';

export interface UploadedImages {
  /** Those that came along with the file. */
  chosen?: readonly Chosen[];
  /** Those of the draft that it replaces. */
  held?: ImageHashes;
}

/** An uploaded file as the draft of study `slug`. Mistakes that the editor can show at a field are let in. */
export function acceptUpload(
  upload: string,
  slug: string,
  readBase?: ReadBase,
  { chosen = [], held = {} }: UploadedImages = {},
): string {
  const { source, problems } = loadStudy(upload.replace(/\r\n?/g, '\n'), readBase);
  const file = readYaml(source);
  // A new study is named before the editor opens, and would keep a title that was cut short.
  const isFatal = ({ field }: Problem) =>
    field === 'extends' || (field === 'title' && file.misreads.some(({ path }) => String(path) === field));
  const fatal = file.problems[0] ?? problems.find(isFatal);
  if (fatal) {
    const place = fatal.to > 0 ? `Line ${fatal.line}: ` : '';
    throw new InputError(`${place}${fatal.field ? `${fatal.field}: ` : ''}${fatal.message}`);
  }
  if (['format', 'day'].every((field) => valueAt(file.value, [field]) === undefined)) {
    throw new InputError('This is not a study file: it has no "format" and no "day".');
  }
  const kept = imagesUsedIn(file.value).flatMap(({ name }) => {
    const hash = hashNamed(name, { ...held, ...hashesIn(file.value) });
    return hash ? listImage(name, hash) : [];
  });
  return rewrite(source, inTurn(set(['id'], slug), ...kept, addImages(chosen))(file.value));
}
