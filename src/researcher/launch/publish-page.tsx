import { useQuery } from '@tanstack/react-query';
import { Loaded, Page } from '../../ui';
import { fetchLibrary } from '../editor/library';
import { api } from '../shell/api';
import { useStudy } from '../shell/study';
import { DraftReview } from './draft-review';
import { Versions } from './versions';

/** The latest version is looked up afresh, since a colleague may have published since the study was opened. */
async function fetchReview(slug: string) {
  const [draft, library, versions] = await Promise.all([
    api.call('get_draft', { slug }),
    fetchLibrary(),
    api.call('list_versions', { slug }),
  ]);
  const version = versions.at(-1)?.version;
  return {
    draft,
    library,
    versions,
    latest: version ? await api.call('get_version', { slug, version }) : undefined,
  };
}

export default function PublishPage() {
  const { slug } = useStudy();
  const review = useQuery({ queryKey: ['review', slug], queryFn: () => fetchReview(slug), gcTime: 0 });
  return (
    <Page
      title="Publish"
      description="Publishing freezes the draft as a version. Each participant stays on the version that they began."
    >
      <Loaded query={review}>
        {({ versions, ...compared }) => (
          <>
            <DraftReview {...compared} />
            {versions.length > 0 && <Versions versions={versions} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
