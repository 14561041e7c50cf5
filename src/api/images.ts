import { base64 } from '@scure/base';
import type { ImageFile } from '../core/study/images/image-file';
import type { ImageHashes } from '../core/study/images/names';
import type { Caller } from './researcher-client';

/** Those of these images that the study has. One at a time, so that no participant's call waits behind them. */
export async function fetchImages(client: Caller, slug: string, ...lists: Array<ImageHashes | undefined>) {
  const images: ImageFile[] = [];
  for (const hash of new Set(lists.flatMap((list) => Object.values(list ?? {})))) {
    const image = await client.call('get_image', { slug, hash });
    if (image) images.push({ hash, type: image.type, bytes: base64.decode(image.data) });
  }
  return images;
}

export async function uploadImages(client: Caller, slug: string, images: readonly ImageFile[]) {
  for (const { type, bytes } of images)
    await client.call('put_image', { slug, type, data: base64.encode(bytes) });
}
