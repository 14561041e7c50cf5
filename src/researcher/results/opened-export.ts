import { type FileWithPath, fromEvent } from 'file-selector';
import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { create } from 'zustand';
import { messageOf } from '../../ui';
import { inWorker } from '../data/in-worker';

type OpenedExport =
  | { status: 'none' | 'reading' }
  | { status: 'failed'; problem: string }
  | { status: 'open'; name: string; revision: number };

/** Outlasts a visit to another page, as the worker's copy of the data does. */
export const useOpenedExport = create<OpenedExport>(() => ({ status: 'none' }));

const become = (state: OpenedExport) => useOpenedExport.setState(state, true);

const pathOf = (file: FileWithPath) =>
  (file.path ?? (file.webkitRelativePath || file.name)).replace(/^\.?\//, '');

/** The zip or the folder, where there is just one. */
function nameOf(paths: readonly string[]): string {
  const [name, ...others] = new Set(paths.map((path) => path.split('/')[0]));
  return name && others.length === 0 ? name.replace(/(-synthetic)?(\.zip)?$/i, '') : 'export';
}

export async function openExport(chosen: readonly File[] | Promise<readonly File[]>) {
  // The worker holds one export, so two at once could show one under the other's name.
  if (useOpenedExport.getState().status === 'reading') return;
  become({ status: 'reading' });
  try {
    const files = (await chosen).map((content) => ({ name: pathOf(content), content }));
    const { revision } = await inWorker((worker) => worker.openFiles('export', files));
    become({ status: 'open', name: nameOf(files.map(({ name }) => name)), revision });
  } catch (error) {
    become({ status: 'failed', problem: messageOf(error) });
  }
}

export const closeExport = () => become({ status: 'none' });

/** Opens whatever is dropped anywhere on the page. A file input alone would take a folder for an empty file. */
export function useExportDrop() {
  const navigate = useNavigate();
  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type !== 'drop') return;
      void openExport(fromEvent(event).then((items) => items.filter((item) => item instanceof File)));
      void navigate('/open');
    }
    window.addEventListener('dragover', onDrag, { signal: listening.signal });
    window.addEventListener('drop', onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [navigate]);
}
