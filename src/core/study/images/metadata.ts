import crc32 from 'crc-32';
import { sumOf } from '../../collections';

// Participants can save an image, and its metadata can say where a photo was taken, by whom, or what a chart is meant
// to test. These functions remove it without touching the pixels. They keep the colour profile and the orientation,
// give the same file back when run again, and throw on a file that ends too soon.

export const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const textAt = (bytes: Uint8Array, at: number, length: number) =>
  String.fromCharCode(...bytes.subarray(at, at + length));
const ascii = (text: string) => new TextEncoder().encode(text);

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sumOf(parts, ({ length }) => length));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

const EXIF_HEADER = 'Exif\0\0';
const ORIENTATION_TAG = 0x0112;

/** New EXIF data that holds only the orientation, or null if the image is upright. */
function orientationOnly(exif: Uint8Array): Uint8Array | null {
  const tiff = viewOf(textAt(exif, 0, 6) === EXIF_HEADER ? exif.subarray(6) : exif);
  if (tiff.byteLength < 8) return null;
  const isLittleEndian = tiff.getUint8(0) === 0x49;
  const start = tiff.getUint32(4, isLittleEndian) + 2;
  if (start > tiff.byteLength) return null;
  const end = Math.min(start + 12 * tiff.getUint16(start - 2, isLittleEndian), tiff.byteLength);
  for (let at = start; at + 12 <= end; at += 12) {
    const value = tiff.getUint16(at + 8, isLittleEndian);
    if (tiff.getUint16(at, isLittleEndian) !== ORIENTATION_TAG || value < 2 || value > 8) continue;
    const [header, entry] = [ascii('MM\0*\0\0\0\x08\0\x01'), [1, 0x12, 0, 3, 0, 0, 0, 1, 0, value, 0, 0]];
    return Uint8Array.of(...header, ...entry, 0, 0, 0, 0);
  }
  return null;
}

const JPEG = { jfif: 0xe0, exif: 0xe1, profile: 0xe2, colours: 0xee, scan: 0xda, end: 0xd9 };

/** Inside a scan, 0xFF followed by a zero or a restart marker is part of the data. */
function nextJpegSegment(view: DataView, from: number): number {
  for (let at = from; ; at++) {
    const marker = view.getUint16(at) - 0xff00;
    if (marker > 0 && marker < 0xff && (marker < 0xd0 || marker > 0xd7)) return at;
  }
}

/** It also drops whatever follows the image, where phones put a video or a second photo. */
export function bareJpeg(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes);
  const parts = [bytes.subarray(0, 2)];
  for (let at = nextJpegSegment(view, 2); view.getUint8(at + 1) !== JPEG.end; ) {
    const marker = view.getUint8(at + 1);
    const end = at + 2 + view.getUint16(at + 2);
    const next = nextJpegSegment(view, end);
    const isProfile = marker === JPEG.profile && textAt(bytes, at + 4, 11) === 'ICC_PROFILE';
    const isExif = marker === JPEG.exif && textAt(bytes, at + 4, 6) === EXIF_HEADER;
    const turn = isExif && orientationOnly(bytes.subarray(at + 4, end));
    if (turn) parts.push(Uint8Array.of(0xff, JPEG.exif, 0, turn.length + 8), ascii(EXIF_HEADER), turn);
    if (marker <= JPEG.jfif || marker === JPEG.colours || isProfile)
      parts.push(bytes.subarray(at, marker === JPEG.scan ? next : end));
    at = next;
  }
  return joined([...parts, Uint8Array.of(0xff, JPEG.end)]);
}

/** The chunks that bear on how a PNG is drawn or animated. */
const PNG_DRAWN = 'IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT acTL fcTL fdAT'.split(' ');

export function barePng(bytes: Uint8Array): Uint8Array {
  const parts = [bytes.subarray(0, 8)];
  for (let at = 8, type = ''; type !== 'IEND'; ) {
    const end = at + 12 + viewOf(bytes).getUint32(at);
    type = textAt(bytes, at + 4, 4);
    const turn = type === 'eXIf' && orientationOnly(bytes.subarray(at + 8, end - 4));
    if (turn) {
      const chunk = Uint8Array.of(0, 0, 0, turn.length, ...ascii(type), ...turn, 0, 0, 0, 0);
      viewOf(chunk).setInt32(chunk.length - 4, crc32.buf(chunk.subarray(4, -4)));
      parts.push(chunk);
    }
    if (PNG_DRAWN.includes(type)) parts.push(bytes.subarray(at, end));
    at = end;
  }
  return joined(parts);
}

const WEBP_DRAWN = ['VP8 ', 'VP8L', 'VP8X', 'ALPH', 'ANIM', 'ANMF', 'ICCP'];
const WEBP_FLAGS = { at: 20, exif: 0x08, xmp: 0x04 };

export function bareWebp(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes);
  const parts = [bytes.subarray(0, 12)];
  let dropped = WEBP_FLAGS.exif | WEBP_FLAGS.xmp;
  for (let at = 12; at < view.getUint32(4, true) + 8; ) {
    const [type, size] = [textAt(bytes, at, 4), view.getUint32(at + 4, true)];
    const end = at + 8 + size + (size % 2);
    const turn = type === 'EXIF' && orientationOnly(bytes.subarray(at + 8, end));
    if (turn) {
      parts.push(Uint8Array.of(...ascii(type), turn.length, 0, 0, 0, ...turn));
      dropped = WEBP_FLAGS.xmp;
    }
    if (WEBP_DRAWN.includes(type)) parts.push(bytes.subarray(at, end));
    at = end;
  }
  const bare = joined(parts);
  viewOf(bare).setUint32(4, bare.length - 8, true);
  if (textAt(bare, 12, 4) === 'VP8X') bare[WEBP_FLAGS.at] = view.getUint8(WEBP_FLAGS.at) & ~dropped;
  return bare;
}
