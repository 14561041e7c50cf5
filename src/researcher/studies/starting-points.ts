import { fetchImages } from '../../api/images';
import { acceptUpload } from '../../core/study/editing/accept-upload';
import { inTurn, remove, set, textAt } from '../../core/study/editing/data';
import { rewrite } from '../../core/study/editing/rewrite';
import type { ImageFile } from '../../core/study/images/image-file';
import { hashesIn } from '../../core/study/images/uses';
import { readYaml } from '../../core/study/yaml-file';
import type { NamedImage } from '../editor/image-files';
import { fetchLibrary } from '../editor/library';
import { readStudyFiles } from '../editor/read-study-file';
import { api } from '../shell/api';

/** What a new study begins as. */
export interface StartingPoint {
  source: string;
  id: string;
  title: string;
  images: ImageFile[];
}

const edited = (source: string, ...edits: Parameters<typeof inTurn>) =>
  rewrite(source, inTurn(...edits)(readYaml(source).value));

/** `extends` may name any shipped study. Mistakes in fields are let in, for the editor to show. */
async function fromText(text: string, images: NamedImage[] = []): Promise<StartingPoint> {
  const shipped = await fetchLibrary();
  const id = textAt(readYaml(text).value, ['id']) || 'my-study';
  const source = acceptUpload(text, id, (base) => shipped[base], { chosen: images });
  return { source, images, id, title: textAt(readYaml(source).value, ['title']) };
}

export const fromLibrary = async (id: string) => fromText((await fetchLibrary())[`${id}.yaml`] ?? '');

export async function fromFiles(files: File[]) {
  const { text, images } = await readStudyFiles(files);
  return fromText(text, images);
}

/** Completion codes are left behind, or the copy would hand out another study's. */
export async function fromCopy(slug: string): Promise<StartingPoint> {
  const original = await fromText((await api.call('get_draft', { slug })).source);
  const services = ['prolific', 'sona', 'connect', 'open'];
  return {
    ...original,
    images: await fetchImages(api, slug, hashesIn(readYaml(original.source).value)),
    source: edited(original.source, ...services.map((service) => remove(['recruitment', service]))),
  };
}

export const renamed = ({ source }: StartingPoint, id: string, title: string) =>
  edited(source, set(['id'], id), set(['title'], title));
