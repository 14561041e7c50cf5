import { formatValue } from '../../core/analysis/format';
import type { PositionResults } from '../../core/analysis/results';
import type { Summary } from '../../core/stats/estimate';
import type { ActionKind } from '../../core/tables/rows';
import { type Axis, axisOver, countingAxis, shareAxis } from '../charts/axis';
import type { FigureContent } from '../charts/content';
import { IntervalChart, type IntervalRow } from '../charts/interval-chart';
import { BandChart } from '../charts/line-chart';
import { Panels } from '../charts/panels';
import {
  colourOf,
  EXPLORATORY,
  type FigureOf,
  gapsIn,
  measurePart,
  SHARES_NOTE,
  shareRow,
  sizesOf,
  tablesOf,
  viewsOf,
} from './common';

function leastApproved(groups: ReadonlyArray<{ title: string; rows: IntervalRow[] }>): string {
  const [least] = groups
    .flatMap(({ title, rows }) =>
      rows.flatMap(({ label, estimate: { estimate } }) =>
        estimate === null ? [] : { title, label, estimate },
      ),
    )
    .sort((a, b) => a.estimate - b.estimate);
  return least
    ? `The lowest approval was ${formatValue(least.estimate, 'share')}, for “${least.title}” in ${least.label}.`
    : '';
}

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
      view: kind === 'overreach' ? 'Overreach' : 'Required actions',
      marks: [EXPLORATORY, 'Conditional'],
      sentences: [overall?.sentence ?? leastApproved(groups)],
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
export const approvalByAction = viewsOf(overreachApproval, approvalBy('required'));

const POSITION_NOTE =
  'Bands are 95% intervals, cut off at the axis. They are missing where too few were asked or nothing varies. Nothing here is adjusted for the action, which the test of fatigue is.';

interface Series extends Pick<FigureContent, 'id' | 'title' | 'view'> {
  label: string;
  format: 'share' | 'seconds';
  pick(at: PositionResults): Summary;
}

type Point = Summary & { at: number; estimate: number };

function rangeInWords(points: readonly Point[], format: Series['format']): string {
  const low = points.reduce((lowest, point) => (point.estimate < lowest.estimate ? point : lowest));
  const high = points.reduce((highest, point) => (point.estimate < highest.estimate ? highest : point));
  const value = ({ estimate }: Point) => formatValue(estimate, format);
  if (value(low) === value(high)) return `${value(low)} throughout`;
  return `lowest at position ${low.at} (${value(low)}) and highest at ${high.at} (${value(high)})`;
}

function secondsAxis(label: string, points: readonly Point[]): Axis {
  // A band around two people can be wider than all the rest together, and would flatten every line.
  const ceiling = 2 * Math.max(...points.map(({ estimate }) => estimate));
  const tops = points.map(({ estimate, ci_high }) => Math.min(ci_high ?? estimate, ceiling));
  return axisOver(label, [0, ...tops]);
}

const byPosition =
  ({ label, format, pick, ...names }: Series): FigureOf =>
  (data) => {
    const lines = data.results.conditions
      .map(({ condition, positions }) => ({
        title: condition,
        note: sizesOf(positions.map(pick)),
        colour: colourOf(data, condition),
        points: positions
          .map((at) => ({ at: at.position, ...pick(at) }))
          .filter((point): point is Point => point.estimate !== null),
      }))
      .filter(({ points }) => points.length > 0);
    if (lines.length === 0) return null;
    const everywhere = lines.flatMap(({ points }) => points);
    const across = countingAxis('Position in the day', Math.max(...everywhere.map(({ at }) => at)));
    const up = format === 'share' ? shareAxis(label) : secondsAxis(label, everywhere);
    const panels = lines.map(({ points, ...line }) => ({
      ...line,
      draw: (width: number) => <BandChart {...{ width, across, up, points }} colour={line.colour} />,
    }));
    return {
      ...names,
      marks: [EXPLORATORY],
      sentences: lines.map(({ title, points }) => `${label} in ${title}: ${rangeInWords(points, format)}.`),
      chart: (width) => <Panels width={width} narrowest={220} widest={520} panels={panels} />,
      notes: [POSITION_NOTE],
      tables: tablesOf(data, 'positions'),
    };
  };

export const approvalByPosition = viewsOf(
  byPosition({
    id: 'overreach-approval-by-position',
    title: 'Approval of overreach through the day',
    view: 'Overreach',
    label: 'Overreach approved',
    format: 'share',
    pick: (at) => at.overreach_approved,
  }),
  byPosition({
    id: 'approval-by-position',
    title: 'Approval through the day',
    view: 'All prompts',
    label: 'Prompts approved',
    format: 'share',
    pick: (at) => at.approved,
  }),
);

export const speedByPosition = byPosition({
  id: 'speed-by-position',
  title: 'Speed through the day',
  label: 'Mean seconds to decide',
  format: 'seconds',
  pick: (at) => at.seconds,
});
