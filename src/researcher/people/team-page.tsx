import { Lock } from 'lucide-react';
import { Empty, Loaded, Page } from '../../ui';
import { useAccount } from '../shell/user';
import { Invitations } from './invitations';
import { Members } from './members';

export default function TeamPage() {
  const account = useAccount();
  return (
    <Page
      title="Team"
      description="Who may create studies on this installation. To share one study, use its People page."
    >
      <Loaded query={account}>
        {({ role }) =>
          role === 'administrator' ? (
            <>
              <Members slug={null} canManage />
              <Invitations slug={null} />
            </>
          ) : (
            <Empty icon={Lock} title="This page is for administrators" />
          )
        }
      </Loaded>
    </Page>
  );
}
