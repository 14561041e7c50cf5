import { BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { ExportFile } from './files';

export type Files = Iterable<ExportFile> | AsyncIterable<ExportFile>;

/** Compresses each file as it is made, with the platform's own deflate. */
export async function writeZip(files: Files, to: WritableStream | BlobWriter) {
  // Spreadsheet programs refuse Zip64, which the library would choose for a stream of unknown length.
  const zip = new ZipWriter(to, { useWebWorkers: false, zip64: false });
  for await (const { name, chunks } of files)
    await zip.add(name, chunks instanceof ReadableStream ? chunks : streamOf(chunks));
  await zip.close();
}

export async function zipFiles(files: Files, type = 'application/zip'): Promise<Blob> {
  const blob = new BlobWriter(type);
  await writeZip(files, blob);
  return blob.getData();
}

function streamOf(chunks: Iterable<string | Uint8Array>): ReadableStream<Uint8Array> {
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
