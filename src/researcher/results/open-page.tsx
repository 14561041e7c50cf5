import { FolderOpen, X } from 'lucide-react';
import { useRef } from 'react';
import { Button, FileDrop, LinkButton, Loading, Notice, Page, Stack } from '../../ui';
import { Dashboard } from './dashboard';
import { closeExport, openExport, useExportDrop, useOpenedExport } from './opened-export';

export default function OpenPage() {
  const opened = useOpenedExport();
  const folderInput = useRef<HTMLInputElement>(null);
  useExportDrop();

  if (opened.status === 'open')
    return (
      <Page
        title={`Results of ${opened.name}`}
        description="Read in this browser. Nothing has been uploaded."
        actions={
          <LinkButton to="/open" icon={X} onClick={closeExport}>
            Close
          </LinkButton>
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
      {opened.status === 'failed' && (
        <Notice tone="danger" title="This could not be opened">
          {opened.problem}
        </Notice>
      )}
      {opened.status === 'reading' ? (
        <Loading label="Reading…" />
      ) : (
        <Stack>
          <FileDrop
            label="Choose an export"
            hint="Drop its zip or its folder here, or participants.csv and decisions.csv together."
            multiple
            onFiles={openExport}
          />
          <Button icon={FolderOpen} onClick={() => folderInput.current?.click()}>
            Choose a folder
          </Button>
          <input
            ref={folderInput}
            type="file"
            hidden
            {...{ webkitdirectory: '' }}
            onChange={({ target }) => openExport([...(target.files ?? [])])}
          />
        </Stack>
      )}
    </Page>
  );
}
