/** Browsers read the blob some time after the click. */
const KEEP_BLOB_MS = 60_000;

export function download(name: string, content: BlobPart | Uint8Array, type = 'application/octet-stream') {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
}
