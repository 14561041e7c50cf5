const EXTENSION = /\.(png|jpe?g|gif|webp|svg)$/i;
export const IMAGE_FORMATS = 'PNG, JPEG, GIF, WebP or SVG';
export const IMAGE_FILE_TYPES = '.png,.jpg,.jpeg,.gif,.webp,.svg';

export const SHA_256 = /^[0-9a-f]{64}$/;

/** For each image's name, the SHA-256 of its file. */
export type ImageHashes = Readonly<Record<string, string>>;

export const isAddress = (src: string) => /^([a-z][\w+.-]+:|\/\/)/i.test(src);
export const hasImageExtension = (name: string) => EXTENSION.test(name);

/** The one spelling that an image is listed under. */
export const imageName = (src: string) => src.trim().replace(/^(\.\/)+/, '');
export const lastPartOf = (name: string) => name.slice(name.lastIndexOf('/') + 1);

export function hashNamed(name: string, hashes: ImageHashes = {}): string | undefined {
  return Object.hasOwn(hashes, name) ? hashes[name] : undefined;
}

/** A study from someone else must not be able to read or write any file that it likes. */
export function nameProblem(name: string): string | undefined {
  if (isAddress(name))
    return 'must be a file’s name, not an address. Save the image beside the study file, or upload it in the editor';
  if (/^([/\\~]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i.test(name))
    return 'must be in the study file’s folder, or in a folder inside that';
  if (/[\\:*?"<>|\p{Cc}]|(^|\/)[./]/u.test(name))
    return 'must have / between folders, no part that starts with a dot, and none of \\ : * ? " < > |';
  return hasImageExtension(name) ? undefined : `must be a ${IMAGE_FORMATS} file, and end in its extension`;
}

/** In an export, where several versions may each have their own chart.png. */
export const exportedName = (name: string, hash: string) =>
  `image-${hash.slice(0, 16)}${EXTENSION.exec(name)?.[0].toLowerCase() ?? ''}`;
