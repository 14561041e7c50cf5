import { useQuery } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import { useParams } from 'react-router';
import { LinkButton, Loaded, Page } from '../../ui';
import { inWorker } from '../data/in-worker';
import { api } from '../shell/api';
import { Dashboard } from './dashboard';

async function openDemo(id: string) {
  const library = await api.call('list_library', {});
  const [study, behaviour] = await Promise.all(
    [`scenarios/${id}.yaml`, `scenarios/demos/${id}.yaml`].map((path) =>
      library.some((file) => file.path === path) ? api.call('get_library_file', { path }) : undefined,
    ),
  );
  if (!study) throw new Error(`No shipped study is called "${id}".`);
  return inWorker((worker) => worker.openDemo(id, study.content, behaviour?.content));
}

export default function DemoPage() {
  const { id = '' } = useParams();
  const query = useQuery({ queryKey: ['demo', id], queryFn: () => openDemo(id), staleTime: Infinity });
  return (
    <Page
      title={`Synthetic demo of ${id}`}
      description="A program played these sessions in your browser, with effects that we made up. They show what the study’s results would look like."
      actions={
        <LinkButton to="/new" icon={ArrowLeft}>
          All shipped studies
        </LinkButton>
      }
    >
      <Loaded query={query}>
        {({ revision }) => (
          <Dashboard key={id} source={{ opened: `demo/${id}` }} revision={revision} fileName={id} />
        )}
      </Loaded>
    </Page>
  );
}
