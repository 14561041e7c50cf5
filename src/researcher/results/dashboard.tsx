import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChartSpline } from 'lucide-react';
import { memo, type ReactNode, useDeferredValue, useMemo } from 'react';
import { Card, Empty, ErrorState, Loading, Notice, plural } from '../../ui';
import { Figure, type Provenance } from '../../ui/charts/figure';
import { sectionsOf } from '../../ui/figures/sections';
import { inWorker } from '../data/in-worker';
import type { DashboardData } from '../data/results';
import type { DataSource } from '../data/types';
import { ReportButton, RobustnessCard } from '../plan/write-up';
import { Answer } from './answer';
import { FilterBar } from './filter-bar';
import { useFilters } from './use-filters';
import './results.css';

interface DashboardProps {
  source: DataSource;
  revision: number;
  /** What the names of downloads start with. */
  fileName: string;
  /** Shown in place of every comparison between conditions. */
  lock?: ReactNode;
}

export function Dashboard({ source, revision, fileName, lock }: DashboardProps) {
  const [filters, setFilters] = useFilters();
  const query = useQuery({
    queryKey: ['dashboard', source, revision, filters],
    queryFn: () => inWorker((worker) => worker.dashboard(source, filters)),
    placeholderData: keepPreviousData,
    structuralSharing: false,
    staleTime: Infinity,
    gcTime: 10_000,
  });
  const data = useDeferredValue(query.data);
  if (query.error)
    return <ErrorState title="The analysis failed" error={query.error} onRetry={() => query.refetch()} />;
  if (!data) return <Loading label="Analysing…" />;
  const { n, notices, deviations, filters: options } = data.results;
  const writeUp = { source, filters, fileName: `${fileName}${data.results.synthetic ? '-synthetic' : ''}` };
  return (
    <div className="results" aria-busy={query.isPlaceholderData || data !== query.data}>
      <div className="results-bar">
        <FilterBar options={options} filters={filters} onChange={setFilters} />
        <p className="ui-muted" role="status">
          {plural(n, 'person', 'people')} analysed
        </p>
        {!lock && <ReportButton {...writeUp} />}
      </div>
      {data.results.synthetic && (
        <Notice tone="warning" title="Synthetic data">
          These sessions were generated, and prove nothing about people.
        </Notice>
      )}
      <Notices title="Who is in these results" items={notices} />
      <Notices title="Deviations from the plan" items={deviations} />
      {lock}
      <Sections data={data} fileName={fileName} locked={Boolean(lock)} />
      {!lock && n > 0 && <RobustnessCard key={JSON.stringify([revision, filters])} {...writeUp} />}
    </div>
  );
}

function Notices({ title, items }: { title: string; items: readonly string[] }) {
  if (items.length === 0) return null;
  return (
    <Notice title={title}>
      <ul>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </Notice>
  );
}

const Sections = memo(
  ({ data, fileName, locked }: { data: DashboardData; fileName: string; locked: boolean }) => {
    const { n, title, synthetic, notices, deviations } = data.results;
    const sections = useMemo(() => sectionsOf(data, !locked), [data, locked]);
    const provenance: Provenance = {
      fileName,
      synthetic,
      notes: [
        [`${title ?? fileName}: ${plural(n, 'person', 'people')} analysed.`, ...notices, ...deviations].join(
          ' ',
        ),
      ],
    };
    return (
      <>
        {!locked && (n > 0 ? <Answer data={data} /> : <NobodyYet {...data} />)}
        {sections.length > 1 && (
          <nav className="results-nav" aria-label="Sections of the results">
            {sections.map(({ id, title }) => (
              <button key={id} type="button" onClick={() => jumpTo(id)}>
                {title}
              </button>
            ))}
          </nav>
        )}
        {sections.map(({ id, title, figures }) => (
          <section key={id} className="results-section" aria-labelledby={id}>
            <h2 id={id} tabIndex={-1}>
              {title}
            </h2>
            {figures.map((figure) => (
              <Figure key={figure.id} content={figure} provenance={provenance} />
            ))}
          </section>
        ))}
      </>
    );
  },
);

/** A link to a fragment would resolve against the page's `<base>`, and leave it. */
function jumpTo(id: string) {
  const heading = document.getElementById(id);
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

function NobodyYet({ results: { flow } }: DashboardData) {
  const hasAssigned = flow.conditions.some(({ assigned }) => assigned > 0);
  const why = hasAssigned
    ? 'Everyone assigned is still taking part, has dropped out or is excluded.'
    : flow.filtered_out > 0
      ? 'The filters leave out everyone who was assigned.'
      : 'Nobody has been assigned to a condition.';
  return (
    <Card>
      <Empty icon={ChartSpline} title="Nothing can be estimated yet">
        {why} Results need at least one finished day, and intervals need two people in a condition.
      </Empty>
    </Card>
  );
}
