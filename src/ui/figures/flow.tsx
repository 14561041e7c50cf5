import { listed, people } from '../../core/analysis/format';
import type { ConditionFlow, Flow, Tally } from '../../core/analysis/results';
import { FlowChart, type FlowStep } from '../charts/flow-chart';
import { formatCount } from '../format';
import { colourOf, type FigureOf, tablesOf } from './common';

const total = (
  { conditions }: Flow,
  key: 'assigned' | 'analysed' | 'in_progress' | 'dropped_out' | 'excluded',
) => conditions.reduce((sum, own) => sum + own[key], 0);

const ifAny = (label: string, count: number) => (count > 0 ? [{ label, count }] : []);

function trunkOf(flow: Flow): FlowStep[] {
  const steps: Array<FlowStep & { losses: Tally[] }> = [];
  for (const stage of flow.stages) {
    if (stage.id === 'arrived' || stage.id === 'consented') steps.push({ ...stage, losses: [] });
    else steps.at(-1)?.losses.push(stage);
  }
  const label = flow.filtered_out > 0 ? 'Assigned, within the filters' : 'Assigned';
  return [...steps, { label, count: total(flow, 'assigned'), losses: [] }];
}

const stepsOf = (own: ConditionFlow): FlowStep[] => [
  {
    label: 'Assigned',
    count: own.assigned,
    losses: [...ifAny('Still taking part', own.in_progress), ...own.drop_outs],
  },
  {
    label: 'Finished the day',
    count: own.finished,
    losses: own.exclusions.map(({ label, count }) => ({ label: `Excluded: ${label.toLowerCase()}`, count })),
  },
  { label: 'Analysed', count: own.analysed, losses: [] },
];

function sentencesOf(flow: Flow): string[] {
  const rest = [
    ...ifAny('still taking part', total(flow, 'in_progress')),
    ...ifAny('dropped out', total(flow, 'dropped_out')),
    ...ifAny('excluded', total(flow, 'excluded')),
  ].map(({ label, count }) => `${formatCount(count)} ${label}`);
  const dropOuts = flow.conditions.map(
    ({ condition, dropped_out, assigned }) =>
      `${formatCount(dropped_out)} of ${formatCount(assigned)} in ${condition}`,
  );
  return [
    `Of ${people(total(flow, 'assigned'))} assigned: ${listed([`${formatCount(total(flow, 'analysed'))} analysed`, ...rest])}.`,
    ...(total(flow, 'dropped_out') > 0 ? [`Drop-out: ${listed(dropOuts)}.`] : []),
  ];
}

export const participantFlow: FigureOf = (data) => {
  const { flow } = data.results;
  const branches = flow.conditions.map((own) => ({
    title: own.condition,
    colour: colourOf(data, own.condition),
    steps: stepsOf(own),
  }));
  return {
    id: 'flow',
    title: 'Participant flow',
    sentences: sentencesOf(flow),
    chart: (width) => <FlowChart width={width} trunk={trunkOf(flow)} branches={branches} />,
    notes: [
      'Someone excluded for several reasons is counted under the first.',
      ...(flow.stages.length === 0 && total(flow, 'assigned') > 0
        ? ['These data do not say what happened before assignment.']
        : []),
      ...(flow.filtered_out > 0 ? [`The filters leave out ${people(flow.filtered_out)} more.`] : []),
    ],
    tables: tablesOf(data, 'flow'),
  };
};
