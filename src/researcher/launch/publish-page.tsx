import { Loaded, Page } from '../../ui';
import { useCall } from '../shell/api';
import { useStudy, useVersion } from '../shell/study';
import { DraftReview } from './draft-review';
import { Versions } from './versions';

export default function PublishPage() {
  const { slug, version } = useStudy();
  const draft = useCall('get_draft', { slug }, { gcTime: 0 });
  const latest = useVersion();
  return (
    <Page
      title="Publish"
      description="Publishing freezes the draft as a version. Each participant stays on the version that they began."
    >
      <Loaded query={draft}>
        {(loaded) =>
          version === null ? (
            <DraftReview draft={loaded} />
          ) : (
            <Loaded query={latest}>{(frozen) => <DraftReview draft={loaded} latest={frozen} />}</Loaded>
          )
        }
      </Loaded>
      {version !== null && <Versions />}
    </Page>
  );
}
