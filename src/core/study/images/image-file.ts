import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { parseXml, XmlElement, type XmlNode, XmlProcessingInstruction } from '@rgrove/parse-xml';
import crc32 from 'crc-32';
import { imageMeta } from 'image-meta';
import { InputError } from '../../input-error';
import { STUDY_LIMITS } from '../limits';
import { bareJpeg, barePng, bareWebp, viewOf } from './metadata';
import { IMAGE_FORMATS } from './names';

export interface ImageFile {
  /** SHA-256 of `bytes`. */
  hash: string;
  /** Such as `image/png`. */
  type: string;
  /** Without the metadata that the file came with. */
  bytes: Uint8Array;
}

const PNG_END = 0x49454e44;

/** A chunk is its length, its type, its data, and a checksum of those two. */
function isWholePng(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  for (let at = 8; at + 12 <= bytes.length; ) {
    const end = at + 8 + view.getUint32(at);
    if (end + 4 > bytes.length || crc32.buf(bytes.subarray(at + 4, end)) !== view.getInt32(end)) return false;
    if (view.getUint32(at + 4) === PNG_END) return true;
    at = end + 4;
  }
  return false;
}

/** Each gives the file as it is stored, or false if it is cut short: a browser would silently draw half of it. */
const FORMATS: Partial<Record<string, { type: string; stored(bytes: Uint8Array): Uint8Array | false }>> = {
  png: { type: 'image/png', stored: (bytes) => isWholePng(bytes) && barePng(bytes) },
  jpg: { type: 'image/jpeg', stored: bareJpeg },
  gif: { type: 'image/gif', stored: (bytes) => bytes.at(-1) === 0x3b && bytes },
  webp: {
    type: 'image/webp',
    stored: (bytes) => viewOf(bytes).getUint32(4, true) + 8 <= bytes.length && bareWebp(bytes),
  },
};

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const unreadable = (name: string) => new InputError(`${name} is damaged, or is not a ${IMAGE_FORMATS} image`);

function raster(name: string, given: Uint8Array): Omit<ImageFile, 'hash'> {
  const { type = '', width = 0, height = 0 } = attempt(() => imageMeta(given)) ?? {};
  const format = FORMATS[type];
  const bytes = attempt(() => format?.stored(given));
  if (!format || !bytes || width * height === 0) throw unreadable(name);
  if (width * height > STUDY_LIMITS.imagePixels)
    throw new InputError(
      `${name} has ${width} × ${height} pixels, more than the limit of ${STUDY_LIMITS.imagePixels / 1e6} million. Scale it down`,
    );
  return { type: format.type, bytes };
}

const localName = (name: string) => name.replace(/^.*:/, '').toLowerCase();

/**
 * Finds scripts and external links. An <img> ignores them, but they would run if the file were opened from an export.
 */
function isActive(node: XmlNode): boolean {
  if (node instanceof XmlProcessingInstruction) return node.name === 'xml-stylesheet';
  if (!(node instanceof XmlElement)) return false;
  const attributes = Object.entries(node.attributes).map(([key, value]) => [localName(key), value] as const);
  return (
    ['script', 'iframe', 'embed', 'object'].includes(localName(node.name)) ||
    attributes.some(([key, value]) => key.startsWith('on') || /javascript:/i.test(value)) ||
    attributes.some(([key, value]) => ['href', 'src'].includes(key) && !/^(#|data:image\/)/.test(value)) ||
    node.children.some(isActive)
  );
}

function svgType(name: string, text: string): string {
  const document = attempt(() => parseXml(text));
  if (document?.root?.name !== 'svg') throw unreadable(name);
  if (document.root.attributes.xmlns !== 'http://www.w3.org/2000/svg')
    throw new InputError(
      `${name} lacks xmlns="http://www.w3.org/2000/svg", without which no browser draws it`,
    );
  if (attempt(() => document.children.some(isActive)) !== false)
    throw new InputError(`${name} holds a script, or a link to another file. Remove that, or save it as PNG`);
  return 'image/svg+xml';
}

/** To be called before the file is read. */
export function refuseLargeImage(name: string, size: number) {
  if (size > STUDY_LIMITS.imageBytes)
    throw new InputError(
      `${name} is larger than the limit of ${STUDY_LIMITS.imageBytes / 1e6} MB for an image. Scale it down, or save it as JPEG or WebP`,
    );
}

/** Goes by the content, whatever the name ends in. Throws `InputError` for what participants could not be shown. */
export function imageFile(name: string, bytes: Uint8Array): ImageFile {
  refuseLargeImage(name, bytes.length);
  const text = new TextDecoder().decode(bytes);
  const file = /^\s*</.test(text) ? { type: svgType(name, text), bytes } : raster(name, bytes);
  return { hash: bytesToHex(sha256(file.bytes)), ...file };
}
