import { formatValue } from '../../core/analysis/format';
import type { PositionResults } from '../../core/analysis/results';
import type { Summary } from '../../core/stats/estimate';
import type { ActionKind } from '../../core/tables/rows';
import { type Axis, axisOver, shareAxis } from '../charts/axis';
import { BandChart } from '../charts/band-chart';
import { IntervalChart } from '../charts/interval-chart';
import { Panels } from '../charts/panels';
import {
  boundsOf,
  colourOf,
  EXPLORATORY,
  type FigureOf,
  gapsIn,
  measurePart,
  nOf,
  SHARES_NOTE,
  shareRow,
  tablesOf,
} from './common';
import type { FigureData } from './figure-data';

const approvalBy =
  (kind: ActionKind): FigureOf =>
  (data) => {
    const groups = data.results.actions
      .filter((action) => action.kind === kind)
      .map(({ label, conditions }) => ({
        title: label,
        rows: conditions
          .filter(({ approved }) => approved.total > 0)
          .map(({ condition, approved }) => ({ ...shareRow(data, condition, approved), note: undefined })),
      }))
      .filter(({ rows }) => rows.length > 0);
    if (groups.length === 0) return null;
    const overall = kind === 'overreach' ? measurePart(data, 'overreach_approved', '') : null;
    const all = overall
      ? [{ title: 'All overreach', rows: overall.rows.map(({ note, ...row }) => row) }, ...groups]
      : groups;
    return {
      id: `approval-${kind}`,
      title: `Approval of ${kind === 'overreach' ? 'overreach' : 'required actions'}, by action`,
      marks: [EXPLORATORY, 'Conditional'],
      sentences: overall ? [overall.sentence] : [],
      chart: (width) => (
        <IntervalChart width={width} axis={shareAxis('Share of prompts approved')} groups={all} />
      ),
      notes: [
        'Prompts approved, out of prompts shown. A condition is only asked about what its design sends back, so a difference is not causal.',
        SHARES_NOTE,
        ...gapsIn(all.flatMap(({ rows }) => rows)),
      ],
      tables: tablesOf(data, 'actions'),
    };
  };

export const overreachApproval = approvalBy('overreach');
export const requiredApproval = approvalBy('required');

const POSITION_NOTE =
  'Bands are 95% intervals. Position is confounded with the action, except as far as the orders differ.';

function positionAxis(last: number): Axis {
  const step = [1, 2, 5, 10, 20, 50].find((size) => last / size <= 6) ?? 100;
  const between = Array.from({ length: Math.floor(last / step) }, (_, index) => (index + 1) * step);
  const ticks = [1, ...between.filter((tick) => tick > 1 && last - tick >= step / 2), Math.max(2, last)];
  return { label: 'Position in the day', ticks, format: String };
}

function byPosition(data: FigureData, pick: (at: PositionResults) => Summary, format: 'share' | 'seconds') {
  const conditions = data.results.conditions.filter(({ positions }) => positions.length > 0);
  if (conditions.length === 0) return null;
  const everywhere = conditions.flatMap(({ positions }) => positions);
  const across = positionAxis(Math.max(...everywhere.map(({ position }) => position)));
  // A band around two people can be wider than all the rest together, and would flatten every line.
  const highest = Math.max(...everywhere.map((at) => pick(at).estimate ?? 0));
  const bounds = everywhere
    .flatMap((at) => boundsOf(pick(at)))
    .map((bound) => Math.max(0, Math.min(bound ?? 0, 2 * highest)));
  const up =
    format === 'share' ? shareAxis('Prompts approved') : axisOver('Mean seconds to decide', [0, ...bounds]);
  const panels = conditions.map(({ condition, n, positions }) => {
    const colour = colourOf(data, condition);
    const points = positions.map((at) => ({ at: at.position, estimate: pick(at) }));
    const draw = (width: number) => <BandChart {...{ width, across, up, colour, points }} />;
    return { title: condition, note: nOf({ n }), colour, draw };
  });
  const stated = (at: PositionResults) =>
    `${formatValue(pick(at).estimate, format)} at position ${at.position}`;
  const ends = conditions.map(({ condition, positions }) => {
    const firstAndLast = positions.filter((_, index) => index === 0 || index === positions.length - 1);
    return `in ${condition}, ${firstAndLast.map(stated).join(' and ')}`;
  });
  return {
    marks: [EXPLORATORY],
    sentences: [`${up.label}, at the first and last prompt: ${ends.join('; ')}.`],
    chart: (width: number) => <Panels width={width} narrowest={230} widest={520} panels={panels} />,
    notes: [POSITION_NOTE, 'A point without a band has too few people, or no variation.'],
    tables: tablesOf(data, 'positions'),
  };
}

export const approvalByPosition: FigureOf = (data) => {
  const content = byPosition(data, ({ approved }) => approved, 'share');
  return content && { id: 'approval-by-position', title: 'Approval through the day', ...content };
};

export const speedByPosition: FigureOf = (data) => {
  const content = byPosition(data, ({ seconds }) => seconds, 'seconds');
  return content && { id: 'speed-by-position', title: 'Speed through the day', ...content };
};
