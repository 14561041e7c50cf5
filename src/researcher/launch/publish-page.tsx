import { useQuery } from '@tanstack/react-query';
import { fetchVersions } from '../../api/fetch-records';
import { Loaded, Page } from '../../ui';
import { parserFor } from '../editor/draft/parser';
import { api } from '../shell/api';
import { useStudy } from '../shell/study';
import { DraftReview } from './draft-review';
import { Versions } from './versions';

/** The versions are looked up afresh, since a colleague may have published since the study was opened. */
async function fetchReview(slug: string) {
  const [draft, versions] = await Promise.all([api.call('get_draft', { slug }), fetchVersions(api, slug)]);
  return { draft, versions, ...(await parserFor(slug).review(draft.source)) };
}

export default function PublishPage() {
  const { slug } = useStudy();
  const review = useQuery({
    queryKey: ['review', slug],
    queryFn: () => fetchReview(slug),
    gcTime: 0,
    structuralSharing: false,
  });
  return (
    <Page
      title="Publish"
      description="Publishing freezes the draft as a version. Each participant stays on the version that they began."
    >
      <Loaded query={review}>
        {({ versions, ...drafted }) => (
          <>
            <DraftReview {...drafted} versions={versions} />
            {versions.length > 0 && <Versions versions={versions} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
