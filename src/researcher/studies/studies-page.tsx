import { ChartColumn, FlaskConical, Plus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { StudySummary } from '../../api/researcher-contract';
import {
  Card,
  Checkbox,
  type Column,
  DataTable,
  Empty,
  formatCount,
  LinkButton,
  Loaded,
  Moment,
  Page,
  Progress,
  Row,
  sentenceCase,
} from '../../ui';
import { useCall } from '../shell/api';
import { StatusBadge } from '../shell/status-badge';
import { studyPath } from '../shell/study';
import { useAccount } from '../shell/user';

const COLUMNS: Array<Column<StudySummary>> = [
  {
    header: 'Study',
    sortBy: ({ title }) => title.toLowerCase(),
    cell: ({ slug, title }) => (
      <div className="ui-lead-cell">
        <Link to={studyPath(slug)}>{title}</Link>
        <code className="ui-muted">{slug}</code>
      </div>
    ),
  },
  { header: 'Status', sortBy: ({ status }) => status, cell: (study) => <StatusBadge study={study} /> },
  {
    header: 'Completed',
    sortBy: ({ completed }) => completed,
    cell: ({ completed, target, synthetic, version }) =>
      synthetic || version === null ? (
        formatCount(completed)
      ) : (
        <>
          {formatCount(completed)} <span className="ui-muted">of {formatCount(target)}</span>
          <Progress label="Completed against the target" value={completed} max={target} />
        </>
      ),
  },
  { header: 'Your role', cell: ({ role }) => sentenceCase(role) },
  {
    header: 'Changed',
    sortBy: (study) => study.updated_at,
    cell: (study) => <Moment at={study.updated_at} />,
  },
];

export default function StudiesPage() {
  const studies = useCall('list_studies', {});
  const canCreate = Boolean(useAccount().data?.role);
  const [showArchived, setShowArchived] = useState(false);
  const archived = studies.data?.filter(({ status }) => status === 'archived') ?? [];
  const demo = studies.data?.find(({ synthetic }) => synthetic);

  return (
    <Page
      title="Studies"
      actions={
        canCreate && (
          <LinkButton to="/new" variant="primary" icon={Plus}>
            New study
          </LinkButton>
        )
      }
    >
      <Card flush>
        <Loaded query={studies}>
          {(all) => <StudyList studies={all.filter((study) => showArchived || !archived.includes(study))} />}
        </Loaded>
      </Card>
      {archived.length > 0 && (
        <Checkbox
          label={`Show archived (${archived.length})`}
          checked={showArchived}
          onChange={setShowArchived}
        />
      )}
      {(canCreate || Boolean(studies.data?.length)) && (
        <Card
          title="See what results look like"
          description="Synthetic data, made by a program. It shows how the analysis works, and proves nothing about people."
        >
          <Row>
            {demo && (
              <LinkButton to={studyPath(demo.slug, 'results')} icon={ChartColumn}>
                Synthetic demo
              </LinkButton>
            )}
            <LinkButton to="/reference" icon={ChartColumn}>
              Synthetic reference data
            </LinkButton>
          </Row>
        </Card>
      )}
    </Page>
  );
}

function StudyList({ studies }: { studies: StudySummary[] }) {
  if (studies.length > 0)
    return <DataTable label="Studies" rows={studies} columns={COLUMNS} rowKey={({ slug }) => slug} />;
  return (
    <Empty icon={FlaskConical} title="No studies yet">
      A study appears here once you have made it, or have opened an invitation to it.
    </Empty>
  );
}
