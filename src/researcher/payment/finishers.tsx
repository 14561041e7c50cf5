import { CheckCheck, Download, Wallet } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Recruit } from '../../api/recruits';
import { formatAmount } from '../../core/study/bonus';
import { recruitmentIdsCsv } from '../../core/tables/export/recruitment-ids';
import {
  Badge,
  Button,
  Card,
  type Column,
  DataTable,
  download,
  Empty,
  formatCount,
  Moment,
  Row,
  TextField,
  toastError,
} from '../../ui';
import { SERVICE_NAMES } from '../launch/services';
import { useStudy } from '../shell/study';
import { MarkPaidDialog } from './mark-paid-dialog';
import { markPaid } from './recruits';

const COLUMNS: Array<Column<Recruit>> = [
  {
    header: 'Participant',
    sortBy: (row) => row.participant_id,
    cell: (row) => <code>{row.participant_id}</code>,
  },
  { header: 'Came by', sortBy: ({ source }) => source, cell: ({ source }) => SERVICE_NAMES[source] },
  {
    header: 'Recruitment ID',
    sortBy: (row) => row.recruitment_id,
    cell: (row) => <code>{row.recruitment_id}</code>,
  },
  { header: 'Code', cell: ({ code }) => <code>{code}</code> },
  {
    header: 'Finished',
    sortBy: (row) => row.finished_at,
    cell: ({ finished_at }) => finished_at && <Moment at={finished_at} />,
  },
  {
    header: 'Payment',
    sortBy: (row) => row.paid_at ?? '',
    cell: ({ paid_at }) => (paid_at ? <Badge tone="success">Paid</Badge> : <Badge>Not marked</Badge>),
  },
];

const BONUS: Column<Recruit> = {
  header: 'Bonus',
  sortBy: ({ earned }) => earned?.cents ?? null,
  cell: ({ earned }) =>
    earned && (earned.cents === null ? 'Unknown' : `${formatAmount(earned.cents)} ${earned.currency}`),
};

const textOf = (row: Recruit) =>
  [row.participant_id, SERVICE_NAMES[row.source], row.recruitment_id, row.code].join(' ').toLowerCase();

export function Finishers({ recruits }: { recruits: Recruit[] }) {
  const { slug } = useStudy();
  const [search, setSearch] = useState('');
  const [marking, setMarking] = useState<Recruit[] | null>(null);
  const rows = useMemo(
    () => recruits.filter((row) => row.completed && textOf(row).includes(search.trim().toLowerCase())),
    [recruits, search],
  );
  const unpaid = rows.filter(({ paid_at }) => !paid_at);

  const toggle: Column<Recruit> = {
    header: 'Actions',
    hideHeader: true,
    cell: (row) =>
      row.paid_at ? (
        <Button size="small" onClick={() => markPaid(slug, [row], false).catch(toastError)}>
          Unmark
        </Button>
      ) : (
        <Button size="small" onClick={() => setMarking([row])}>
          Mark paid
        </Button>
      ),
  };

  return (
    <>
      <Row justify="between" align="end">
        <TextField
          label="Search"
          type="search"
          placeholder="ID, code or service"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Row>
          <Button
            icon={Download}
            onClick={() => download(`${slug}-recruitment-ids.csv`, recruitmentIdsCsv(recruits), 'text/csv')}
          >
            Download recruitment IDs
          </Button>
          <Button icon={CheckCheck} disabled={unpaid.length === 0} onClick={() => setMarking(unpaid)}>
            Mark these {formatCount(unpaid.length)} as paid
          </Button>
        </Row>
      </Row>
      <Card flush>
        {rows.length > 0 ? (
          <DataTable
            label="Finishers"
            rows={rows}
            columns={[...COLUMNS, ...(recruits.some(({ earned }) => earned) ? [BONUS] : []), toggle]}
            rowKey={(row) => row.participant_id}
            firstPageFor={search}
          />
        ) : (
          <Empty icon={Wallet} title={search ? 'No finisher matches' : 'Nobody has finished yet'} />
        )}
      </Card>
      {marking && <MarkPaidDialog people={marking.map((row) => [row])} onClose={() => setMarking(null)} />}
    </>
  );
}
