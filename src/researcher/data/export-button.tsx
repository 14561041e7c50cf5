import { useMutation } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { Download, FileArchive, Sheet } from 'lucide-react';
import { useState } from 'react';
import { Button, download, Menu, toastError } from '../../ui';
import { useStudy } from '../shell/study';
import { inWorker } from './in-worker';
import type { ExportFormat } from './types';

/** Downloads the current study's pseudonymous data, and logs that it did. */
export function ExportButton() {
  const { slug, version, synthetic } = useStudy();
  const [done, setDone] = useState(0);
  const onProgress = (sessions: number, total: number) => setDone(Math.round((100 * sessions) / total));
  const { mutate, isPending } = useMutation({
    mutationFn: (format: ExportFormat) =>
      inWorker((worker) => worker.exportStudy(slug, format, proxy(onProgress))),
    onSuccess: (file, format) => download(`${slug}${synthetic ? '-synthetic' : ''}.${format}`, file),
    onError: toastError,
    onSettled: () => setDone(0),
  });
  return (
    <Menu
      trigger={
        <Button icon={Download} busy={isPending} disabled={version === null}>
          {isPending ? `Exporting…${done ? ` ${done}%` : ''}` : 'Export'}
        </Button>
      }
      items={[
        { label: 'All data (.zip)', icon: FileArchive, disabled: isPending, onSelect: () => mutate('zip') },
        { label: 'Workbook (.xlsx)', icon: Sheet, disabled: isPending, onSelect: () => mutate('xlsx') },
      ]}
    />
  );
}
