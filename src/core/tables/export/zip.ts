import { BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { ExportFile } from './files';

/** Compresses each file as it is made, with the platform's own deflate. */
export async function zipFiles(files: Iterable<ExportFile>, type = 'application/zip'): Promise<Blob> {
  // Spreadsheet programs refuse Zip64, which the library would choose for a stream of unknown length.
  const zip = new ZipWriter(new BlobWriter(type), { useWebWorkers: false, zip64: false });
  for (const { name, chunks } of files) await zip.add(name, streamOf(chunks));
  return zip.close();
}

function streamOf(chunks: ExportFile['chunks']): ReadableStream<Uint8Array> {
  const iterator = chunks[Symbol.iterator]();
  const encoder = new TextEncoder();
  return new ReadableStream({
    pull(controller) {
      const { done, value } = iterator.next();
      if (done) controller.close();
      else controller.enqueue(typeof value === 'string' ? encoder.encode(value) : value);
    },
  });
}
