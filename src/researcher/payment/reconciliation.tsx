import { useMemo, useState } from 'react';
import { Link } from 'react-router';
import type { Recruit } from '../../api/recruits';
import {
  Badge,
  Card,
  type Column,
  DataTable,
  formatCount,
  Loaded,
  Notice,
  Row,
  SelectField,
  sentenceCase,
  type Tone,
} from '../../ui';
import { STATUSES } from '../sessions/labels';
import { studyPath, useStudy } from '../shell/study';
import type { Submission } from './ledger/prolific-export';
import { type Person, reconcile, rejectedSessions, VERDICTS, type Verdict } from './ledger/reconcile';
import { PayLists } from './pay-lists';
import { usePayment, useReleaseOfKeptIds } from './recruits';
import { Returned } from './returned';

const TONES: Record<Verdict, Tone> = {
  approve: 'info',
  returned: 'danger',
  owed: 'warning',
  only_here: 'warning',
  only_prolific: 'warning',
  unfinished: 'warning',
  unclear: 'warning',
  under_way: 'neutral',
  approved: 'info',
  id_erased: 'neutral',
  just_paid: 'success',
  paid: 'success',
  nothing_owed: 'neutral',
};

const VerdictBadge = ({ verdict }: { verdict: Verdict }) => (
  <Badge tone={TONES[verdict]}>{VERDICTS[verdict].label}</Badge>
);

const columnsFor = (slug: string): Array<Column<Person>> => [
  { header: 'Prolific ID', sortBy: ({ id }) => id, cell: ({ id }) => <code>{id}</code> },
  { header: 'What to do', cell: ({ verdict }) => <VerdictBadge verdict={verdict} /> },
  {
    header: 'On Prolific',
    cell: ({ submission }) => (submission ? sentenceCase(submission.status.toLowerCase()) : 'Absent'),
  },
  { header: 'Code given', cell: ({ submission }) => <code>{submission?.code}</code> },
  {
    header: 'Here',
    cell: ({ sessions }) => (
      <Row>
        {sessions.length === 0 && 'Absent'}
        {sessions.map(({ participant_id, status }) => (
          <Link key={participant_id} target="_blank" to={studyPath(slug, `sessions/${participant_id}`)}>
            {STATUSES[status].label}
          </Link>
        ))}
      </Row>
    ),
  },
];

export function Reconciliation({
  submissions,
  recruits,
}: {
  submissions: Submission[];
  recruits: Recruit[];
}) {
  const { slug } = useStudy();
  const payment = usePayment(slug);
  const people = useMemo(
    () =>
      reconcile(
        submissions,
        recruits.filter(({ source }) => source === 'prolific'),
      ),
    [submissions, recruits],
  );
  useReleaseOfKeptIds(slug, rejectedSessions(people));
  const [wanted, setWanted] = useState<Verdict | 'all'>('all');
  const verdicts = [...new Set(people.map(({ verdict }) => verdict))];
  const shown = verdicts.find((verdict) => verdict === wanted) ?? 'all';
  const withVerdict = (verdict: Verdict) => people.filter((person) => person.verdict === verdict);

  return (
    <>
      {!people.some(({ submission, sessions }) => submission && sessions.length > 0) && (
        <Notice tone="warning" title="Nobody is in both lists">
          Check that this is the export of the right Prolific study.
        </Notice>
      )}
      <Card title="The two lists compared" flush>
        <ul className="ui-list">
          {verdicts.map((verdict) => (
            <li key={verdict}>
              <div className="ui-lead-cell">
                <VerdictBadge verdict={verdict} />
                <span className="ui-muted">{VERDICTS[verdict].meaning}</span>
              </div>
              <span className="ui-stat-value">{formatCount(withVerdict(verdict).length)}</span>
            </li>
          ))}
        </ul>
      </Card>
      <Returned people={withVerdict('returned')} />
      <Loaded query={payment}>{(stored) => <PayLists people={people} payment={stored} />}</Loaded>
      <Card
        title="People"
        flush
        actions={
          <SelectField
            label="Show"
            hideLabel
            value={shown}
            options={[
              { value: 'all' as const, label: 'Everyone' },
              ...verdicts.map((value) => ({ value, label: VERDICTS[value].label })),
            ]}
            onChange={setWanted}
          />
        }
      >
        <DataTable
          label="People"
          rows={shown === 'all' ? people : withVerdict(shown)}
          columns={columnsFor(slug)}
          rowKey={({ id }) => id}
          firstPageFor={shown}
        />
      </Card>
    </>
  );
}
