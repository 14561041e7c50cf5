import { useSessions } from '../data/use-study-data';
import './sessions.css';
import { useQuery } from '@tanstack/react-query';
import { Eraser, Eye, EyeOff } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useParams } from 'react-router';
import { type FullRecord, recordOf } from '../../api/fetch-records';
import type { StaleEvent, StoredSession } from '../../api/researcher-contract';
import { placeOf } from '../../core/study/design/design';
import { groupNoun, turnsOf } from '../../core/study/design/words';
import type { Study } from '../../core/study/schema';
import { FLAGS } from '../../core/tables/quality';
import { sessionTabulator } from '../../core/tables/tabulate-session';
import {
  Badge,
  Button,
  Card,
  type Column,
  DataTable,
  Empty,
  Facts,
  formatDuration,
  Loaded,
  Moment,
  messageOf,
  Notice,
  Page,
  Stack,
  sentenceCase,
} from '../../ui';
import { CellTag } from '../cells/cell-tag';
import { SERVICE_NAMES } from '../launch/services';
import { api, useCall } from '../shell/api';
import { useGroups, useStudy, useVersion } from '../shell/study';
import { isTombstone, SessionBadge, standingOf } from './labels';
import { Replay } from './replay';
import { SessionActions } from './session-actions';

const REFRESH_EVERY_MS = 5_000;

export default function SessionPage() {
  const { participant = '' } = useParams();
  const { slug, synthetic } = useStudy();
  const session = useCall(
    'get_session',
    { slug, participant_id: participant },
    { gcTime: 0, refetchInterval: REFRESH_EVERY_MS },
  );
  return (
    <Page
      key={participant}
      title={`Session ${participant}`}
      description={synthetic && session.data && 'This session is synthetic.'}
      actions={session.data && <SessionActions session={session.data} />}
    >
      {session.isRefetchError && (
        <Notice tone="warning" title="This page has stopped updating">
          {messageOf(session.error)}
        </Notice>
      )}
      <Loaded query={session}>{(loaded) => <Session session={loaded} />}</Loaded>
    </Page>
  );
}

function Session({ session }: { session: StoredSession & { stale: StaleEvent[] } }) {
  const version = useVersion(session.version);
  const record = useMemo(() => recordOf(session), [session]);
  return (
    <Loaded query={version}>
      {({ study }) => (
        <>
          <Summary study={study} record={record} />
          <Responses study={study} record={record} stale={session.stale} />
        </>
      )}
    </Loaded>
  );
}

/** By the rules that apply to their whole sample, which need not be those of their own version. */
function Standing({ participantId }: { participantId: string }) {
  const { data, error } = useSessions(useStudy().slug);
  const session = data?.find(({ participant_id }) => participant_id === participantId);
  return session ? (
    standingOf(session)
  ) : (
    <span className="ui-muted">{error ? 'Not known' : 'Checking…'}</span>
  );
}

function Summary({ study, record }: { study: Study; record: FullRecord }) {
  const { ids } = useGroups();
  const { condition, order, version, wave, exclusion_note } = record;
  const { participant, flags, agentSigns, problem } = useMemo(
    () => sessionTabulator(new Map([[record.version, study]]))(record),
    [record, study],
  );
  const place = placeOf(study, condition, order);
  const isRandom = condition === null || (record.randomised && !record.refilled);

  return (
    <>
      <Card>
        <Facts
          items={[
            ['Status', <SessionBadge key="status" status={record.status} />],
            [
              sentenceCase(groupNoun(study)),
              condition ? <CellTag key="group" id={condition} all={ids} /> : 'None',
            ],
            [
              'Order',
              place
                ? [place.order, study.day.shuffle.length > 0 && 'shuffled'].filter(Boolean).join(', ')
                : 'None',
            ],
            ['Version', version],
            ['Wave', isRandom ? wave : `${wave}, not randomised`],
            ['Came by', record.test === 'link' ? 'Test link' : SERVICE_NAMES[record.source]],
            ['Started', <Moment key="started" at={record.started_at} />],
            participant?.duration_ms
              ? ['Took', formatDuration(participant.duration_ms)]
              : ['Last seen', <Moment key="seen" at={record.last_seen_at} />],
            ['Analysis', <Standing key="standing" participantId={record.participant_id} />],
          ]}
        />
        {place && place.cells.length > 1 && (
          <Facts items={[[`Sequence ${place.sequence}`, turnsOf(study, place).join(' → ')]]} />
        )}
        {flags.length > 0 && (
          <Stack gap="tight">
            {flags.map((flag) => (
              <div key={flag} className="ui-muted">
                <Badge tone="warning">{FLAGS[flag].label}</Badge> {FLAGS[flag].meaning}
                {flag === 'possible_agent' && (
                  <ul className="sessions-signs">
                    {agentSigns.map((sign) => (
                      <li key={sign}>{sign}</li>
                    ))}
                  </ul>
                )}
              </div>
            ))}
          </Stack>
        )}
      </Card>
      {exclusion_note !== null && (
        <Notice tone="neutral" title="Excluded by hand">
          {exclusion_note}
        </Notice>
      )}
      {problem && (
        <Notice tone="warning" title="The replay stops early">
          {problem}
        </Notice>
      )}
    </>
  );
}

const STALE_COLUMNS: Array<Column<StaleEvent>> = [
  { header: 'Received', cell: ({ received_at }) => <Moment at={received_at} /> },
  { header: 'Writer', numeric: true, cell: ({ epoch }) => epoch },
  { header: 'Event', cell: ({ event }) => <code className="ui-lead-cell">{JSON.stringify(event)}</code> },
];

/** What someone chose is an outcome, so it is shown only once the look has been logged. */
function Responses({ study, record, stale }: { study: Study; record: FullRecord; stale: StaleEvent[] }) {
  const { slug } = useStudy();
  const { participant_id, status, events } = record;
  const latest = useVersion().data?.study;
  const [hasAsked, setHasAsked] = useState(false);
  const isWanted = hasAsked || !(study.analysis.preregistered || latest?.analysis.preregistered);
  const logged = useQuery({
    queryKey: ['replay-logged', slug, participant_id],
    queryFn: () => api.call('log_access', { slug, action: 'replay', detail: { participant_id } }),
    enabled: latest !== undefined && isWanted && events.length > 0,
    staleTime: 'static',
    gcTime: 0,
  });

  if (events.length === 0)
    return (
      <Card>
        {isTombstone(status) ? (
          <Empty icon={Eraser} title="This person’s answers have been erased">
            The note above remains, so that the participant flow adds up. If their ID is still kept for
            payment, Privacy lists it.
          </Empty>
        ) : (
          <Empty title="Nothing has been stored yet" />
        )}
      </Card>
    );
  if (!isWanted)
    return (
      <Card>
        <Empty
          icon={EyeOff}
          title="This study is preregistered"
          action={
            <Button icon={Eye} onClick={() => setHasAsked(true)}>
              Show timeline and replay
            </Button>
          }
        >
          A replay shows what this person chose. It is logged, and listed in the report.
        </Empty>
      </Card>
    );
  return (
    <Loaded query={logged}>
      {() => (
        <>
          <Replay study={study} record={record} />
          {stale.length > 0 && (
            <Card
              title="Events from another tab"
              description="Sent after that tab or browser had been taken over. They count for nothing."
              flush
            >
              <DataTable
                label="Events from another tab"
                rows={stale}
                columns={STALE_COLUMNS}
                rowKey={({ epoch, event }) => `${epoch} ${event.seq}`}
                pageSize={10}
              />
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}
