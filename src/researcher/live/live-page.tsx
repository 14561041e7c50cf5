import './live.css';
import { Megaphone } from 'lucide-react';
import { useState } from 'react';
import type { Monitor } from '../../api/researcher-contract';
import { named } from '../../core/analysis/format';
import type { Study } from '../../core/study/schema';
import {
  Badge,
  Card,
  Empty,
  Facts,
  formatCount,
  Grid,
  LinkButton,
  Loaded,
  messageOf,
  Notice,
  Page,
  plural,
  SelectField,
  Stat,
} from '../../ui';
import { useCall } from '../shell/api';
import { Published } from '../shell/published';
import { studyPath, useGroups, useStudy } from '../shell/study';
import { Arrivals } from './arrivals';
import { ByCondition } from './by-condition';
import { BySequence } from './by-sequence';
import { ByStep } from './by-step';
import { countSessions, DROPPED_OUT, type Status, targetOf, waveName } from './counts';

const REFRESH_EVERY_MS = 3_000;

const AVAILABILITY = {
  open: <Badge tone="success">Taking new people</Badge>,
  full: <Badge tone="info">Full</Badge>,
  paused: <Badge tone="warning">Paused</Badge>,
  closed: <Badge>Not recruiting</Badge>,
};

export default function LivePage() {
  const monitor = useCall('get_monitor', { slug: useStudy().slug }, { refetchInterval: REFRESH_EVERY_MS });
  const [wave, setWave] = useState('all');
  const { waves = [], waves_apart: apart = [], tests = 0 } = monitor.data ?? {};
  const isShown = (number: number) => (wave === 'all' ? !apart.includes(number) : number === Number(wave));
  const options = [
    { value: 'all', label: apart.length > 0 ? 'The current sample' : 'All waves' },
    ...waves.map((one) => ({ value: String(one.wave), label: waveName(one) })),
  ];

  return (
    <Page
      title="Live"
      description="Recruitment as it happens. No outcomes are shown here, so watching is not a look at the results."
      actions={
        <>
          {monitor.data && AVAILABILITY[monitor.data.availability]}
          {waves.length > 1 && (
            <SelectField label="Wave" hideLabel value={wave} options={options} onChange={setWave} />
          )}
        </>
      }
    >
      {monitor.isRefetchError && (
        <Notice tone="warning" title="These figures have stopped updating">
          {messageOf(monitor.error)}
        </Notice>
      )}
      {tests > 0 && <Notice tone="neutral">These figures leave out {plural(tests, 'test session')}.</Notice>}
      {wave === 'all' && apart.length > 0 && (
        <Notice tone="neutral">
          These figures leave out {named('wave', apart)}, from before a change of design or a fresh start.
        </Notice>
      )}
      <Published>
        {({ study }) => (
          <Loaded query={monitor}>
            {(all) => <Overview study={study} monitor={onlyWaves(all, isShown)} />}
          </Loaded>
        )}
      </Published>
    </Page>
  );
}

function onlyWaves(monitor: Monitor, isShown: (wave: number) => boolean): Monitor {
  const isWanted = ({ wave }: { wave: number }) => isShown(wave);
  const { waves, flow, groups, arrivals } = monitor;
  return {
    ...monitor,
    waves: waves.filter(isWanted),
    flow: flow.filter(isWanted),
    groups: groups.filter(isWanted),
    arrivals: arrivals.filter(isWanted),
  };
}

function Overview({ study, monitor }: { study: Study; monitor: Monitor }) {
  const { slug, synthetic } = useStudy();
  const { waves, flow, groups } = monitor;
  const { ids: latest } = useGroups();
  const conditions = [...new Set([...latest, ...groups.flatMap(({ condition }) => condition ?? [])])];
  const sessions = (...statuses: Status[]) => formatCount(countSessions(groups, { statuses }));
  const visits = (wanted: string) =>
    flow.reduce((sum, { stage, count }) => sum + (stage === wanted ? count : 0), 0);
  const target = targetOf(waves, groups);

  if (groups.length === 0 && visits('arrived') === 0)
    return (
      <Card>
        <Empty
          icon={Megaphone}
          title="Nobody has arrived yet"
          action={!synthetic && <LinkButton to={studyPath(slug, 'recruit')}>Get the link</LinkButton>}
        >
          This page updates by itself as people come in.
        </Empty>
      </Card>
    );
  return (
    <>
      {synthetic && <Notice tone="warning">These sessions are synthetic.</Notice>}
      <Grid min="9rem">
        <Stat
          label="Consented"
          value={formatCount(countSessions(groups))}
          note={!synthetic && `${formatCount(visits('arrived'))} opened the link`}
        />
        <Stat label="Taking part now" value={sessions('active')} note="still holding a place" />
        <Stat
          label="Completed"
          value={sessions('completed')}
          note={`of a target of ${formatCount(target)}`}
        />
        <Stat label="Dropped out" value={sessions(...DROPPED_OUT)} note="went quiet, or withdrew midway" />
      </Grid>
      <ByCondition waves={waves} groups={groups} conditions={conditions} />
      <BySequence study={study} groups={groups.filter(({ wave }) => !monitor.waves_apart.includes(wave))} />
      <ByStep groups={groups} conditions={conditions} />
      <Grid min="22rem">
        <Arrivals arrivals={monitor.arrivals} now={monitor.now} />
        <Card title="Other endings">
          <Facts
            items={[
              ['Declined', formatCount(visits('declined'))],
              ['Turned away', formatCount(visits('turned_away'))],
              ['Screened out', sessions('screened_out')],
              ['Failed comprehension', sessions('failed_comprehension')],
              ['Found no place', sessions('full')],
              ['Withdrew after finishing', sessions('withdrew_after_finishing')],
              ['Erased', sessions('erased')],
            ]}
          />
        </Card>
      </Grid>
    </>
  );
}
