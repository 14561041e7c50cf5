import { useInfiniteQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import { useState } from 'react';
import type { AuditAction, AuditEntry } from '../../api/researcher-contract';
import {
  Button,
  Card,
  type Column,
  DataTable,
  Empty,
  formatCount,
  Loaded,
  Moment,
  Page,
  SelectField,
  sentenceCase,
} from '../../ui';
import { api } from '../shell/api';
import { useStudy } from '../shell/study';

const ACTIONS: Record<AuditAction, string> = {
  create: 'Created the study',
  publish: 'Published',
  status: 'Changed the status',
  wave: 'Changed a wave',
  source: 'Switched a way in',
  import: 'Imported synthetic sessions',
  invite: 'Invited',
  join: 'Joined',
  role: 'Changed a role',
  remove: 'Removed a member',
  revoke: 'Revoked an invitation',
  personal_links: 'Made single-use links',
  test_links: 'Replaced the test links',
  resume_link: 'Made a resume link',
  look: 'Looked at results',
  export: 'Exported',
  replay: 'Replayed a session',
  exclude: 'Excluded a session',
  include: 'Undid an exclusion',
  test: 'Marked or unmarked a test',
  read_ids: 'Read recruitment IDs',
  payment: 'Marked payments',
  withdraw: 'Withdrew',
  erase: 'Erased a person',
  erase_ids: 'Erased recruitment IDs',
};

function valueText(key: string, value: string | number | boolean) {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return key === 'hash' ? String(value).slice(0, 12) : value;
}

const describe = (detail: AuditEntry['detail']) =>
  Object.entries(detail)
    .flatMap(([key, value]) => (value === null ? [] : `${sentenceCase(key)}: ${valueText(key, value)}`))
    .join(' · ');

const COLUMNS: Array<Column<AuditEntry>> = [
  { header: 'When', cell: ({ at }) => <Moment at={at} /> },
  {
    header: 'What',
    cell: ({ action, detail }) => (
      <div className="ui-lead-cell">
        <strong>{ACTIONS[action]}</strong>
        <span className="ui-muted">{describe(detail)}</span>
      </div>
    ),
  },
  {
    header: 'Who',
    cell: ({ actor, action }) => actor ?? (action === 'withdraw' ? 'A participant' : 'The server'),
  },
  { header: 'Study was', cell: ({ study_status }) => sentenceCase(study_status) },
  { header: 'Completed by then', numeric: true, cell: ({ completed }) => formatCount(completed) },
];

const FILTERS = [
  { value: 'all' as const, label: 'Everything' },
  ...Object.entries(ACTIONS).map(([value, label]) => ({ value: value as AuditAction, label })),
];

export default function AuditPage() {
  const { slug } = useStudy();
  const [action, setAction] = useState<AuditAction | 'all'>('all');
  const log = useInfiniteQuery({
    queryKey: ['audit-pages', slug, action],
    queryFn: ({ pageParam }) =>
      api.call('list_audit', { slug, actions: action === 'all' ? undefined : [action], after: pageParam }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ rows }) => rows),
  });

  return (
    <Page
      title="Audit log"
      description="Who did what to this study, newest first."
      actions={<SelectField label="Show" hideLabel value={action} options={FILTERS} onChange={setAction} />}
    >
      <Card flush>
        <Loaded query={log}>
          {(entries) =>
            entries.length > 0 ? (
              <DataTable label="Audit log" rows={entries} columns={COLUMNS} rowKey={({ id }) => id} />
            ) : (
              <Empty icon={ScrollText} title="Nothing of this kind has happened" />
            )
          }
        </Loaded>
      </Card>
      {log.hasNextPage && (
        <Button busy={log.isFetchingNextPage} onClick={() => log.fetchNextPage()}>
          Load older entries
        </Button>
      )}
    </Page>
  );
}
