import { useMutation } from '@tanstack/react-query';
import { type FileWithPath, fromEvent } from 'file-selector';
import { FolderOpen, X } from 'lucide-react';
import { useRef } from 'react';
import { create } from 'zustand';
import { Button, FileDrop, Loading, Notice, Page } from '../../ui';
import { inWorker } from '../data/in-worker';
import { Dashboard } from './dashboard';
import { useFilters } from './use-filters';

/** Outlasts a visit to another page, as the worker's copy of the data does. */
const useOpened = create<{ opened: { name: string; revision: number } | null }>(() => ({ opened: null }));

const pathOf = (file: FileWithPath) =>
  (file.path ?? (file.webkitRelativePath || file.name)).replace(/^\.?\//, '');

/** The zip or the folder, where there is just one. */
function nameOf(paths: readonly string[]): string {
  const [name, ...others] = new Set(paths.map((path) => path.split('/')[0]));
  return name && others.length === 0 ? name.replace(/(-synthetic)?(\.zip)?$/i, '') : 'export';
}

export default function OpenPage() {
  const { opened } = useOpened();
  const [filters, setFilters] = useFilters();
  const folderInput = useRef<HTMLInputElement>(null);
  const opening = useMutation({
    async mutationFn(chosen: readonly File[] | Promise<readonly File[]>) {
      const files = (await chosen).map((content) => ({ name: pathOf(content), content }));
      const { revision } = await inWorker((worker) => worker.openFiles('export', files));
      useOpened.setState({ opened: { name: nameOf(files.map(({ name }) => name)), revision } });
    },
  });

  function close() {
    useOpened.setState({ opened: null });
    if (Object.keys(filters).length > 0) setFilters({});
  }

  if (opened)
    return (
      <Page
        title={`Results of ${opened.name}`}
        description="Read in this browser. Nothing has been uploaded."
        actions={
          <Button icon={X} onClick={close}>
            Close
          </Button>
        }
      >
        <Dashboard source={{ opened: 'export' }} revision={opened.revision} fileName={opened.name} />
      </Page>
    );
  return (
    <Page
      title="Open an export"
      description="See the results of any export. It is read in this browser, and nothing is uploaded."
    >
      {opening.error && (
        <Notice tone="danger" title="This could not be opened">
          {opening.error.message}
        </Notice>
      )}
      {opening.isPending ? (
        <Loading label="Reading…" />
      ) : (
        <div
          className="ui-stack"
          // A file input takes a dropped folder for an empty file.
          onDropCapture={(event) => {
            event.preventDefault();
            opening.mutate(
              fromEvent(event.nativeEvent).then((items) => items.filter((item) => item instanceof File)),
            );
          }}
        >
          <FileDrop
            label="Choose an export"
            hint="Drop its zip or its folder here, or participants.csv and decisions.csv together."
            multiple
            onFiles={opening.mutate}
          />
          <Button icon={FolderOpen} onClick={() => folderInput.current?.click()}>
            Choose a folder
          </Button>
          <input
            ref={folderInput}
            type="file"
            hidden
            {...{ webkitdirectory: '' }}
            onChange={({ target }) => opening.mutate([...(target.files ?? [])])}
          />
        </div>
      )}
    </Page>
  );
}
