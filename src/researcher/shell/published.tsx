import { Rocket } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Version } from '../../api/researcher-contract';
import { Card, Empty, LinkButton, Loaded } from '../../ui';
import { studyPath, useStudy, useVersion } from './study';

/** Hands the latest version to a page that has nothing to show without one. */
export function Published({ children }: { children(latest: Version): ReactNode }) {
  const { slug, version, canEdit } = useStudy();
  const latest = useVersion();
  if (version !== null) return <Loaded query={latest}>{children}</Loaded>;
  const action = canEdit && <LinkButton to={studyPath(slug, 'publish')}>Go to Publish</LinkButton>;
  return (
    <Card>
      <Empty icon={Rocket} title="Nothing is published yet" action={action}>
        Participants take a published version, so this page fills once there is one.
      </Empty>
    </Card>
  );
}
