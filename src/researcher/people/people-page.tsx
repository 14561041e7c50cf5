import { Page } from '../../ui';
import { useStudy } from '../shell/study';
import { Invitations } from './invitations';
import { Members } from './members';

export default function PeoplePage() {
  const { slug, isOwner } = useStudy();
  return (
    <Page title="People" description="The researchers who have access to this study.">
      <Members slug={slug} canManage={isOwner} />
      {isOwner && <Invitations slug={slug} />}
    </Page>
  );
}
