import { RefreshCw } from 'lucide-react';
import { useSearchParams } from 'react-router';
import type { Study } from '../../core/study/schema';
import { Button, Card, Grid, Loading, Notice, Page, Stack, Tabs } from '../../ui';
import { Published } from '../shell/published';
import { useStudy } from '../shell/study';
import { CheckList, useLaunchChecks } from './launch-check';
import { ServiceLinks } from './service-links';
import { SERVICE_NAMES, servicesOf } from './services';
import { StatusControls } from './status-controls';

export default function RecruitPage() {
  const { synthetic } = useStudy();
  return (
    <Page title="Recruit" description="Check the study, open it, and paste its link into your service.">
      {synthetic ? (
        <Notice>
          This study holds synthetic sessions and cannot recruit. Copy it to run it with people.
        </Notice>
      ) : (
        <Published>{({ study }) => <Recruitment study={study} />}</Published>
      )}
    </Page>
  );
}

function Recruitment({ study }: { study: Study }) {
  const [search, setSearch] = useSearchParams();
  const services = servicesOf(study);
  const source = services.find((service) => service === search.get('service')) ?? services[0] ?? 'open';
  const { checks, isChecking, checkAgain } = useLaunchChecks(study, source);

  return (
    <>
      <StatusControls checks={checks} />
      <Tabs
        label="Service"
        value={source}
        tabs={services.map((value) => ({ value, label: SERVICE_NAMES[value] }))}
        onChange={(service) => setSearch({ service }, { replace: true, preventScrollReset: true })}
      >
        <Grid min="24rem">
          <Stack>
            <ServiceLinks study={study} source={source} />
          </Stack>
          <Stack>
            <Card
              title="Launch check"
              flush
              actions={
                <Button size="small" icon={RefreshCw} busy={isChecking} onClick={checkAgain}>
                  Check again
                </Button>
              }
            >
              {checks ? <CheckList checks={checks} /> : <Loading label="Taking a test session…" />}
            </Card>
          </Stack>
        </Grid>
      </Tabs>
    </>
  );
}
