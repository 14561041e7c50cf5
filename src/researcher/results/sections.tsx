import { ChartSpline } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Card, Empty, Tabs } from '../../ui';
import type { FigureOf } from '../../ui/figures/common';
import { participantFlow } from '../../ui/figures/flow';
import { FIGURES } from '../../ui/figures/sections';
import type { DashboardData } from '../data/results';
import { RobustnessCard } from '../plan/write-up';
import { Effects } from './effects';
import { Figures } from './figures';
import { FreeText, openQuestionsIn } from './free-text';
import { Headlines } from './headlines';
import { MixedModel } from './mixed-model';
import { Summary } from './summary';
import type { View } from './view';

interface Section {
  value: string;
  label: string;
  applies(data: DashboardData): boolean;
  draw(view: View): ReactNode;
}

const always = () => true;

const ofFigures = (value: keyof typeof FIGURES, label: string): Section => ({
  value,
  label,
  applies: (data) => FIGURES[value].some((figureOf) => figureOf(data)),
  draw: (view) => <Figures {...view} of={FIGURES[value]} />,
});

const SECTIONS: [Section, ...Section[]] = [
  { value: 'summary', label: 'Summary', applies: always, draw: (view) => <Summary {...view} /> },
  {
    ...ofFigures('outcomes', 'Outcomes'),
    draw: (view) => (
      <>
        <Headlines data={view.data} />
        <Figures {...view} of={FIGURES.outcomes} />
      </>
    ),
  },
  { value: 'effects', label: 'Effects', applies: always, draw: (view) => <Effects {...view} /> },
  {
    ...ofFigures('models', 'Models'),
    draw: (view) => (
      <>
        <Figures {...view} of={FIGURES.models} />
        <MixedModel {...view} />
        <RobustnessCard {...view} />
      </>
    ),
  },
  ofFigures('overreach', 'Overreach'),
  ofFigures('rules', 'Rules'),
  ofFigures('mechanisms', 'Mechanisms'),
  ofFigures('decisions', 'Decisions'),
  ofFigures('attitudes', 'Attitudes'),
  ofFigures('questions', 'Questions'),
  {
    value: 'free-text',
    label: 'Free text',
    applies: (data) => openQuestionsIn(data).length > 0,
    draw: (view) => <FreeText {...view} />,
  },
  ofFigures('participants', 'Participants'),
];

/** It compares no outcome. */
const ONLY_THE_FLOW: FigureOf[] = [participantFlow];

interface SectionsProps {
  view: View;
  locked: boolean;
  /** As the address has it, so it may be one that this study lacks. */
  section: string | null;
  onSection(section: string): void;
}

export function Sections({ view, locked, section, onSection }: SectionsProps) {
  const { data } = view;
  const isOpen = !locked && data.results.n > 0;
  const offered = useMemo(() => SECTIONS.filter(({ applies }) => isOpen && applies(data)), [data, isOpen]);
  if (!isOpen)
    return (
      <>
        {!locked && <NobodyYet {...data} />}
        <h2>Participants</h2>
        <Figures {...view} of={ONLY_THE_FLOW} />
      </>
    );
  const current = offered.find(({ value }) => value === section) ?? SECTIONS[0];
  return (
    <Tabs label="Sections of the results" tabs={offered} value={current.value} onChange={onSection}>
      <section key={current.value} className="results-section" aria-label={current.label}>
        <h2 className="ui-hidden">{current.label}</h2>
        {current.draw(view)}
      </section>
    </Tabs>
  );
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
