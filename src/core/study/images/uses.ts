import { isRecord } from '../../is-record';
import { textAt } from '../editing/data';
import { imagesInText } from '../rich-text';
import type { Path } from '../yaml-file';
import { imageName, SHA_256 } from './names';

export interface ImageUse {
  name: string;
  /** Of the field that names it. */
  path: Path;
  /** As it stands there. */
  written: string;
  /** Only in Markdown. */
  alt?: string;
}

/** Their keys are the author's own, or participants never see them. */
const UNSEEN = ['fields', 'when', 'analysis', 'images'];

const isMarkdown = (path: Path) =>
  ['intro', 'instructions'].includes(String(path.at(-1))) || (path.length === 3 && path[2] === 'body');

/** Every place that shows an image, in a study or in a draft with mistakes. */
export function imagesUsedIn(value: unknown, path: Path = []): ImageUse[] {
  if (typeof value === 'string')
    return isMarkdown(path) ? imagesInText(value).map((image) => ({ ...image, path })) : [];
  if (Array.isArray(value)) return value.flatMap((item, index) => imagesUsedIn(item, [...path, index]));
  if (!isRecord(value)) return [];
  if (path.at(-1) === 'details') {
    const written = textAt(value, ['src']);
    return written.trim() ? [{ name: imageName(written), path: [...path, 'src'], written }] : [];
  }
  return Object.entries(value).flatMap(([key, own]) =>
    UNSEEN.includes(key) ? [] : imagesUsedIn(own, [...path, key]),
  );
}

/** What a study or a draft lists under `images`. */
export function hashesIn(value: unknown): Record<string, string> {
  const listed = isRecord(value) && isRecord(value.images) ? Object.entries(value.images) : [];
  return Object.fromEntries(
    listed.flatMap(([name, hash]) => (typeof hash === 'string' && SHA_256.test(hash) ? [[name, hash]] : [])),
  );
}

/** The same, for the images that it shows. */
export function usedHashesIn(value: unknown): Record<string, string> {
  const used = new Set(imagesUsedIn(value).map(({ name }) => name));
  return Object.fromEntries(Object.entries(hashesIn(value)).filter(([name]) => used.has(name)));
}
