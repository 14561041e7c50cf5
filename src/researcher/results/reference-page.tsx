import { useQuery } from '@tanstack/react-query';
import { Loaded, Page } from '../../ui';
import { inWorker } from '../data/in-worker';
import { api } from '../shell/api';
import { Dashboard } from './dashboard';
import { useExportDrop } from './opened-export';

async function openReference() {
  const library = await api.call('list_library', {});
  const paths = library.filter(({ kind }) => kind === 'reference').map(({ path }) => path);
  if (paths.length === 0)
    throw new Error('This installation has no reference data. `oversight-lab serve` and `deploy` add it.');
  const files = await Promise.all(paths.map((path) => api.call('get_library_file', { path })));
  const named = files.map(({ path, content }) => ({ name: path, content: new Blob([content]) }));
  return inWorker((worker) => worker.openFiles('reference', named));
}

export default function ReferencePage() {
  const query = useQuery({ queryKey: ['reference'], queryFn: openReference, staleTime: Infinity });
  useExportDrop();
  return (
    <Page
      title="Reference data"
      description="Synthetic rows, generated so that their totals equal those published for Yan (2026), arXiv 2608.27443. They are not the paper’s data."
    >
      <Loaded query={query}>
        {({ revision }) => (
          <Dashboard source={{ opened: 'reference' }} revision={revision} fileName="reference" />
        )}
      </Loaded>
    </Page>
  );
}
