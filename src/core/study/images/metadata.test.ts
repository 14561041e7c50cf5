import { imageMeta } from 'image-meta';
import { expect, test } from 'vitest';
import { chunk, png } from '../testing/images';
import { imageFile } from './image-file';

const SECRET = 'Taken at home';
const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
/** Little-endian, with a description and then an orientation. */
const exif = (orientation) =>
  bytesOf(
    'II*\0\x08\0\0\0\x02\0',
    [0x0e, 1, 2, 0, SECRET.length, 0, 0, 0, 38, 0, 0, 0],
    [0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0],
    '\0\0\0\0',
    SECRET,
  );
const TURNED = bytesOf('MM\0*\0\0\0\x08\0\x01', [1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0], '\0\0\0\0');

const segment = (marker, ...data) => bytesOf([0xff, marker, 0, bytesOf(...data).length + 2], ...data);
const jpeg = (...metadata) =>
  bytesOf(
    [0xff, 0xd8],
    ...metadata,
    segment(0xe2, 'ICC_PROFILE\0'),
    segment(0xc0, [8, 0, 20, 0, 40, 1, 1, 0x11, 0]),
    segment(0xda, [1, 1, 0, 0, 63, 0]),
    [1, 0xff, 0, 2, 0xff, 0xd0, 3, 0xff, 0xd9],
  );
const pngWith = (...metadata) => bytesOf(png().subarray(0, 33), ...metadata, png().subarray(33));
const riff = (type, data) => bytesOf(type, [data.length, 0, 0, 0], data, data.length % 2 ? [0] : []);
const webp = (flags, ...metadata) =>
  riff(
    'RIFF',
    bytesOf('WEBP', riff('VP8X', [flags, 0, 0, 0, 39, 0, 0, 19, 0, 0]), riff('VP8L', [0x2f]), ...metadata),
  );

test.each([
  [
    'a JPEG',
    (turn) =>
      bytesOf(
        jpeg(segment(0xe1, 'Exif\0\0', exif(turn)), segment(0xe1, SECRET), segment(0xfe, SECRET)),
        SECRET,
      ),
    jpeg(),
    jpeg(segment(0xe1, 'Exif\0\0', TURNED)),
  ],
  [
    'a PNG',
    (turn) => bytesOf(pngWith(chunk('eXIf', exif(turn)), chunk('tEXt', bytesOf('Title\0', SECRET))), SECRET),
    pngWith(),
    pngWith(chunk('eXIf', TURNED)),
  ],
  [
    'a WebP',
    (turn) => webp(0x1c, riff('EXIF', exif(turn)), riff('XMP ', SECRET)),
    webp(0x10),
    webp(0x18, riff('EXIF', TURNED)),
  ],
])('%s is stored with its orientation and no other metadata', (_, photo, upright, turned) => {
  const stored = (bytes) => Buffer.from(imageFile('photo', bytes).bytes);
  expect([stored(photo(1)), stored(photo(6))]).toEqual([upright, turned]);
  expect([stored(upright), stored(turned)]).toEqual([upright, turned]);
  expect(imageFile('photo', photo(6)).hash).toBe(imageFile('photo', turned).hash);
});

test('the orientation that is kept can be read, and a JPEG that is cut short is refused', () => {
  const photo = jpeg(segment(0xe1, 'Exif\0\0', exif(6)));
  expect(imageMeta(imageFile('photo', photo).bytes).orientation).toBe(6);
  expect(() => imageFile('photo', photo.subarray(0, -2))).toThrow(/damaged/);
});
