import { readFiles } from './read-files';
import { keepOpened } from './sources';
import type { NamedFile, Opened, Snapshot } from './types';

export async function openFiles(as: Opened, files: readonly NamedFile[]): Promise<Snapshot> {
  const dataset = await readFiles(files);
  return keepOpened(as, as === 'reference' ? { ...dataset, synthetic: true } : dataset);
}
