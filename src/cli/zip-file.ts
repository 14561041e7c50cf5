import { createWriteStream } from 'node:fs';
import { Duplex, Writable } from 'node:stream';
import { createDeflateRaw, createGzip } from 'node:zlib';
import { configure } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { type Files, writeZip } from '../core/tables/export/zip';

// Node's own CompressionStream waits for the main thread after every 16 kB. With large pieces, zlib works on another
// core while the next sessions are replayed. Level 3 takes a third of the default's time, for a sixth more bytes.
const SETTINGS = { chunkSize: 4 << 20, level: 3 };

class LargeCompressionStream {
  constructor(format: string) {
    Object.assign(this, Duplex.toWeb((format === 'gzip' ? createGzip : createDeflateRaw)(SETTINGS)));
  }
}

configure({ chunkSize: SETTINGS.chunkSize, CompressionStream: LargeCompressionStream as never });

export const writeZipFile = (files: Files, path: string) =>
  writeZip(files, Writable.toWeb(createWriteStream(path)));
