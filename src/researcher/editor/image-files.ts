import { fetchImages, uploadImages } from '../../api/images';
import { InputError } from '../../core/input-error';
import type { ImageFile } from '../../core/study/images/image-file';
import { nameProblem } from '../../core/study/images/names';
import { download } from '../../ui';
import { api, queryClient } from '../shell/api';

export type NamedImage = ImageFile & { name: string };

/** Refuses them all if one cannot be used. */
export async function readImageFiles(files: readonly File[]): Promise<NamedImage[]> {
  if (files.length === 0) return [];
  const { imageFile, refuseLargeImage } = await import('../../core/study/images/image-file');
  async function read(file: File) {
    const { name, size } = file;
    const problem = nameProblem(name);
    if (problem) throw new InputError(`${name} ${problem}`);
    refuseLargeImage(name, size);
    return { name, ...imageFile(name, new Uint8Array(await file.arrayBuffer())) };
  }
  return Promise.all(files.map(read)).catch((error) => {
    throw error instanceof InputError ? new InputError(`${error.message}.`) : error;
  });
}

export async function storeImages(slug: string, images: readonly ImageFile[]) {
  await uploadImages(api, slug, images);
  await queryClient.invalidateQueries({ queryKey: ['image', slug] });
}

/** As one YAML file or, if it shows images, as a zip with those beside it. */
export async function downloadStudy(slug: string, name: string, source: string) {
  const unpacked =
    /^images:/m.test(source) && (await import('../../core/study/images/unpack')).unpack(source);
  const images = unpacked ? await fetchImages(api, slug, unpacked.hashes) : [];
  if (!unpacked || images.length === 0) return download(`${name}.yaml`, source, 'application/yaml');
  const beside = Object.entries(unpacked.hashes).flatMap(([path, hash]) => {
    const image = images.find((one) => one.hash === hash);
    return image && !nameProblem(path) ? { name: path, chunks: [image.bytes] } : [];
  });
  const { zipFiles } = await import('../../core/tables/export/zip');
  download(
    `${name}.zip`,
    await zipFiles([{ name: `${name}.yaml`, chunks: [unpacked.text] }, ...beside]),
    'application/zip',
  );
}
