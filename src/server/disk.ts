import fs, { closeSync, openSync, readdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function syncDescriptor(descriptor: number) {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    // Windows refuses to flush a folder, and journals its entries by itself.
    const isFolder =
      (error as NodeJS.ErrnoException).code === 'EPERM' && fs.fstatSync(descriptor).isDirectory();
    if (!isFolder) throw error;
  }
}

function sync(path: string) {
  const isFolder = statSync(path).isDirectory();
  const descriptor = openSync(path, isFolder ? 'r' : 'r+');
  try {
    syncDescriptor(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Gives a finished file or folder its name, so that after a power cut it is there whole or not at all. */
export function moveIntoPlace(draft: string, path: string) {
  if (statSync(draft).isDirectory()) {
    for (const entry of readdirSync(draft, { recursive: true, encoding: 'utf8' })) sync(join(draft, entry));
  }
  sync(draft);
  renameSync(draft, path);
  sync(dirname(path));
}
