import { ChartSpline } from 'lucide-react';
import { Fragment, type ReactNode, useMemo } from 'react';
import { Card, Empty, plural } from '../../ui';
import { Figure, type Provenance } from '../../ui/charts/figure';
import { sectionsOf } from '../../ui/figures/sections';
import type { DashboardData } from '../data/results';
import { Answer } from './answer';
import { SectionNav } from './section-nav';

interface SectionsProps {
  data: DashboardData;
  fileName: string;
  locked: boolean;
  /** Follows the primary model's contrasts. */
  robustness: ReactNode;
}

export function Sections({ data, fileName, locked, robustness }: SectionsProps) {
  const sections = useMemo(() => sectionsOf(data, !locked), [data, locked]);
  const provenance = useMemo(() => provenanceOf(data, fileName), [data, fileName]);
  return (
    <>
      {!locked && (data.results.n > 0 ? <Answer data={data} /> : <NobodyYet {...data} />)}
      {sections.length > 1 && <SectionNav sections={sections} />}
      {sections.map(({ id, title, figures }) => (
        <section key={id} className="results-section" id={id} aria-label={title}>
          <h2 tabIndex={-1}>{title}</h2>
          {figures.map((figure) => (
            <Fragment key={figure.id}>
              <Figure content={figure} provenance={provenance} />
              {figure.id === 'contrasts' && robustness}
            </Fragment>
          ))}
        </section>
      ))}
    </>
  );
}

function provenanceOf({ results }: DashboardData, fileName: string): Provenance {
  const { n, title, synthetic, notices, deviations } = results;
  const sample = `${title ?? fileName}: ${plural(n, 'person', 'people')} analysed.`;
  return { fileName, synthetic, notes: [[sample, ...notices, ...deviations].join(' ')] };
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
