/** An image as a `data:` address, which needs no other host and no wider content policy. Null if there is none. */
export type FetchImage = (hash: string) => Promise<string | null>;

/** A browser draws an image at once for as long as something holds on to it. */
const decoded = new Map<string, HTMLImageElement>();

export const decodedImage = (hash: string) => decoded.get(hash);

export async function loadImage(hash: string, fetchImage: FetchImage): Promise<void> {
  const src = !decoded.has(hash) && (await fetchImage(hash));
  if (!src) return;
  const image = Object.assign(new Image(), { src });
  // A phone that is short of memory may refuse to decode ahead, and still draw it when the time comes.
  await image.decode().catch(() => {});
  if (image.naturalWidth > 0 || src.startsWith('data:image/svg')) decoded.set(hash, image);
}

/** All that these views show, one at a time, so that a slow connection gets each part through in time. */
export async function loadImages(views: unknown, fetchImage: FetchImage): Promise<void> {
  const hashes = new Set<string>();
  JSON.stringify(views, (key, value) => {
    if (key === 'image' && typeof value === 'string') hashes.add(value);
    return value;
  });
  for (const hash of hashes) await loadImage(hash, fetchImage);
}
