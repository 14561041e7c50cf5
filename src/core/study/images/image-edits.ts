import { type Edit, freeId, inTurn, set, update } from '../editing/data';
import type { Path } from '../yaml-file';
import { exportedName, hashNamed, lastPartOf } from './names';
import { hashesIn, imagesUsedIn } from './uses';

/** A file that someone has chosen. A browser does not say which folder it was in. */
export interface Chosen {
  name: string;
  hash: string;
}

export const listImage = (name: string, hash: string | undefined): Edit =>
  inTurn(
    set(['images', name], hash),
    update(['images'], (listed) => (Object.keys(listed ?? {}).length > 0 ? listed : undefined)),
  );

/** The names that a draft lists or shows. */
export const imageNamesIn = (draft: unknown) => [
  ...new Set([...imagesUsedIn(draft).map(({ name }) => name), ...Object.keys(hashesIn(draft))]),
];

/** Which of a draft's images a file is. Where several folders have one of its name, that cannot be told. */
function namesOf(file: Chosen, draft: unknown): string[] {
  const names = imageNamesIn(draft);
  const exported = names.filter(
    (name) => hashNamed(name, hashesIn(draft)) === file.hash && exportedName(name, file.hash) === file.name,
  );
  const alike = names.filter((name) => lastPartOf(name).normalize() === file.name.normalize());
  return exported.length > 0 ? exported : alike.length === 1 ? alike : [file.name];
}

/** Each file becomes the image of its name, wherever that is shown. */
export const addImages = (files: readonly Chosen[]): Edit =>
  inTurn(
    ...files.map(
      (file): Edit =>
        (draft) =>
          inTurn(...namesOf(file, draft).map((name) => listImage(name, file.hash)))(draft),
    ),
  );

/** Shows a file in the details at `path`, and changes no other place that shows an image of the same name. */
export const showImage =
  (path: Path, file: Chosen): Edit =>
  (draft) => {
    const src = [...path, 'src'];
    const uses = imagesUsedIn(draft);
    const own = uses.find((use) => String(use.path) === String(src))?.name;
    const hashes = hashesIn(draft);
    const isOwn = (name: string) =>
      name === own && (!hashNamed(name, hashes) || uses.filter((use) => use.name === name).length === 1);
    const taken = imageNamesIn(draft).filter((name) => hashNamed(name, hashes) !== file.hash);
    const name =
      own && isOwn(own) && lastPartOf(own) === file.name
        ? own
        : freeId(taken, (count) => (count > 1 ? file.name.replace(/(?=\.\w+$)/, `-${count}`) : file.name));
    return inTurn(set(src, name), listImage(name, file.hash))(draft);
  };
