import { readExport } from '../../core/export/read';
import { keepOpened } from './sources';
import type { NamedFile, Opened, Snapshot } from './types';

export async function openFiles(as: Opened, files: readonly NamedFile[]): Promise<Snapshot> {
  const dataset = await readExport(
    files.map(({ name, content }) => ({
      name,
      size: content.size,
      bytes: async () => new Uint8Array(await content.arrayBuffer()),
    })),
  );
  return keepOpened(as, as === 'reference' ? { ...dataset, synthetic: true } : dataset);
}
