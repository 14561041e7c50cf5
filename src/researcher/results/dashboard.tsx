import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { Filters } from '../../core/analysis/dataset';
import type { FilterOptions } from '../../core/analysis/results';
import { Button, ErrorState, Loading, Notice, plural, type Tone } from '../../ui';
import type { Provenance } from '../../ui/charts/figure';
import { FigureTable } from '../../ui/charts/figure-table';
import { inWorker } from '../data/in-worker';
import type { DashboardData } from '../data/results';
import type { DataSource } from '../data/types';
import { ReportButton } from '../plan/write-up';
import { FilterBar } from './filter-bar';
import { Sections } from './sections';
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
  const { filters, setFilters, section, setSection } = useFilters();
  const query = useQuery({
    queryKey: ['dashboard', source, revision, filters],
    queryFn: () => inWorker((worker) => worker.dashboard(source, filters)),
    placeholderData: keepPreviousData,
    structuralSharing: false,
    staleTime: Infinity,
    gcTime: 10_000,
  });
  const data = useDeferredValue(query.data);
  const provenance = useMemo(() => data && provenanceOf(data, fileName), [data, fileName]);
  if (query.error)
    return <ErrorState title="The analysis failed" error={query.error} onRetry={() => query.refetch()} />;
  if (!data || !provenance) return <Loading label="Analysing…" />;
  const { n, notices, deviations, filters: options } = data.results;
  const corrections = data.tables.find(({ id }) => id === 'corrections');
  const writeUp = { source, filters, fileName: `${fileName}${data.results.synthetic ? '-synthetic' : ''}` };
  const isStale = query.isPlaceholderData || data !== query.data;
  const unusable = !lock && n > 0 && unusableIn(filters, options);
  return (
    <div className="results" aria-busy={isStale}>
      <div className="results-bar">
        <FilterBar options={options} filters={filters} onChange={setFilters} />
        <p className="ui-muted" role="status">
          {plural(n, 'person', 'people')} analysed
        </p>
        {!lock && !unusable && <ReportButton {...writeUp} />}
      </div>
      {data.results.synthetic && (
        <Notice tone="warning" title="Synthetic data">
          These sessions were generated, and prove nothing about people.
        </Notice>
      )}
      <Notices title="About this sample" items={notices} />
      <Notices tone="warning" title="Deviations from the plan" items={deviations} />
      {corrections && (
        <details className="results-corrections">
          <summary>{corrections.title}</summary>
          <FigureTable table={corrections} />
        </details>
      )}
      {lock}
      {unusable ? (
        <Notice
          tone="warning"
          title="This cannot be explored"
          action={
            <Button size="small" onClick={() => setFilters(withoutExploring(filters))}>
              Return to the plan
            </Button>
          }
        >
          {unusable}
        </Notice>
      ) : (
        <Sections
          view={{ ...writeUp, data, provenance, revision, setFilters, isStale }}
          locked={Boolean(lock)}
          section={section}
          onSection={setSection}
        />
      )}
    </div>
  );
}

function provenanceOf({ results }: DashboardData, fileName: string): Provenance {
  const { n, title, synthetic, notices, deviations } = results;
  const sample = `${title ?? fileName}: ${plural(n, 'person', 'people')} analysed.`;
  return { fileName, synthetic, notes: [[sample, ...notices, ...deviations].join(' ')] };
}

const withoutExploring = ({ outcomes, covariates, moderator, ...others }: Filters) => others;

/** An address can name anything, and a filter can leave nobody who has what it names. */
function unusableIn({ outcomes = [], covariates = [], moderator }: Filters, options: FilterOptions) {
  const outcome = outcomes.find((id) => !options.outcomes.includes(id));
  if (outcome) return `Nobody who is analysed has a value for “${outcome}”.`;
  const covariate = covariates.concat(moderator ?? []).find((id) => !options.covariates.includes(id));
  return covariate && `Nobody who is analysed has a value for “${covariate}” from before assignment.`;
}

function Notices({ tone, title, items }: { tone?: Tone; title: string; items: readonly string[] }) {
  if (items.length === 0) return null;
  return (
    <Notice tone={tone} title={title}>
      <ul>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </Notice>
  );
}
