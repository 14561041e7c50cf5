import { where } from '../../core/analysis/estimands';
import {
  capitalised,
  type Format,
  formatEstimate,
  formatShare,
  formatValue,
  listed,
} from '../../core/analysis/format';
import type { MeasureId } from '../../core/analysis/measures';
import { isPooled, MEASURES } from '../../core/analysis/measures';
import type { ResultTable } from '../../core/analysis/result-tables';
import type { ConditionResults } from '../../core/analysis/results';
import type { Estimate, Share, Summary } from '../../core/stats/estimate';
import type { Levels } from '../../core/study/design/levels';
import { type Axis, axisOver, shareAxis } from '../charts/axis';
import type { FigureContent } from '../charts/content';
import { DotChart } from '../charts/dot-chart';
import { IntervalChart, type IntervalRow } from '../charts/interval-chart';
import { type Panel, Panels } from '../charts/panels';
import { conditionColour } from '../condition-colour';
import { formatCount } from '../format';
import type { FigureData } from './figure-data';

/** Null where the data has nothing of the kind. */
export type FigureOf = (data: FigureData) => FigureContent | null;

export const EXPLORATORY = 'Exploratory';
export const DOTS_NOTE =
  'A small dot is one person, and a bar stands for many. Below them is the mean with its 95% interval.';
export const SHARES_NOTE =
  'Counted shares have 95% intervals that allow for each person giving several cases.';

export const tablesOf = ({ tables }: FigureData, ...ids: string[]) =>
  ids.flatMap((id) => tables.filter((table) => table.id === id));

/** A table that stands by itself. */
export const tableFigure = (table: ResultTable | undefined): FigureContent | null =>
  table ? { id: table.id, title: table.title, sentences: [], notes: [], tables: [table] } : null;

export const tableOf =
  (id: string): FigureOf =>
  (data) =>
    tableFigure(tablesOf(data, id)[0]);

/** One drawing of a finding, with how to read it. A wide one has a row to itself. */
export type Picture = Panel & { notes: string[]; isWide?: boolean };

/** "Trust by condition, with reasons shown", or either half. */
export const titleOf = (what: string, when: Levels) =>
  what ? [what, where(when)].filter(Boolean).join(', ') : capitalised(where(when));

/** With one factor, a condition keeps its colour whatever the filters. */
export const colouredCells = ({ design, filters }: FigureData['results']) =>
  design.factors.length > 1
    ? design.cells.map(({ id }) => id)
    : filters.conditions.map(({ condition }) => condition);

export const colourOf = ({ results }: FigureData, condition: string) =>
  conditionColour(condition, colouredCells(results));

export const nOf = ({ n }: { n: number }) => `n = ${formatCount(n)}`;

/** For points that rest on different numbers of people. */
export function sizesOf(points: ReadonlyArray<{ n: number }>): string | undefined {
  const sizes = points.map(({ n }) => n).filter((n) => n > 0);
  if (sizes.length === 0) return undefined;
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  return fewest === most ? nOf({ n: most }) : `${nOf({ n: fewest })} to ${formatCount(most)}`;
}

export const boundsOf = ({ estimate, ci_low, ci_high }: Estimate) => [estimate, ci_low, ci_high];

/** A bare point could pass for a very precise one, so a missing interval is said. */
export const shown = (estimate: Estimate, format: Format, options?: { signed: boolean }) =>
  estimate.estimate === null
    ? 'not estimable'
    : formatEstimate(estimate, format, options) + (estimate.reason === null ? '' : ', no interval');

export const meanRow = (data: FigureData, condition: string, mean: Summary, format: Format): IntervalRow => ({
  label: condition,
  note: nOf(mean),
  value: shown(mean, format),
  estimate: mean,
  colour: colourOf(data, condition),
});

export const shareRow = (data: FigureData, condition: string, share: Share): IntervalRow => ({
  ...meanRow(data, condition, share, 'share'),
  value: share.total === 0 ? 'no cases' : formatShare(share),
});

/** Why estimates or intervals are missing, each reason once. `part` names the panel that lacks them. */
export function gapsIn(rows: ReadonlyArray<{ label: string; estimate: Estimate }>, part?: string): string[] {
  const gaps = new Map<string, { lacks: string; reason: string; who: Set<string> }>();
  for (const { label, estimate } of rows) {
    if (estimate.reason === null) continue;
    const lacks = estimate.estimate === null ? 'estimate' : 'interval';
    const gap = gaps.get(lacks + estimate.reason) ?? { lacks, reason: estimate.reason, who: new Set() };
    gap.who.add(label);
    gaps.set(lacks + estimate.reason, gap);
  }
  return [...gaps.values()].map(
    ({ lacks, reason, who }) =>
      `No ${lacks} for ${listed([...who])}${part ? ` in “${part}”` : ''}. ${reason}`,
  );
}

/** "59.7% in HITL and 39.6% in POLICY", or null if no row has a value. */
export function byCondition(rows: readonly IntervalRow[], format: Format): string | null {
  const known = rows.filter(({ estimate }) => estimate.estimate !== null);
  return (
    listed(known.map(({ label, estimate }) => `${formatValue(estimate.estimate, format)} in ${label}`)) ||
    null
  );
}

export const hasMeasure = ({ means, shares }: ConditionResults, measure: MeasureId) =>
  (isPooled(measure) ? shares[measure] : means[measure]).n > 0;

/** An axis that leaves nobody out. */
function axisFor(label: string, columns: readonly Float64Array[], rows: readonly IntervalRow[]): Axis {
  const ends = columns.flatMap((values) => [
    values.reduce((low, value) => Math.min(low, value), 0),
    values.reduce((high, value) => Math.max(high, value), 0),
  ]);
  return axisOver(label, [...ends, ...rows.flatMap(({ estimate }) => boundsOf(estimate))]);
}

/** One measure in each condition: its chart, its sentence, and what is missing from it. */
export function measurePart(
  data: FigureData,
  measure: MeasureId,
  axisLabel: string,
  conditions = data.results.conditions,
) {
  const { label: title, unit } = MEASURES[measure];
  let rows: IntervalRow[];
  let draw: Panel['draw'];
  if (isPooled(measure)) {
    rows = conditions.map(({ condition, shares }) => shareRow(data, condition, shares[measure]));
    draw = (width) => (
      <IntervalChart width={width} axis={shareAxis(axisLabel)} groups={[{ rows }]} textAbove />
    );
  } else {
    const dots = conditions.map(({ condition, means }) => ({
      ...meanRow(data, condition, means[measure], unit),
      values: data.values.get(condition)?.[measure] ?? new Float64Array(),
    }));
    const columns = dots.map(({ values }) => values);
    const axis = unit === 'share' ? shareAxis(axisLabel) : axisFor(axisLabel, columns, dots);
    rows = dots;
    draw = (width) => <DotChart width={width} axis={axis} rows={dots} />;
  }
  const values = byCondition(rows, unit);
  return {
    title,
    draw,
    rows,
    sentence: values ? `${title}: ${values}.` : `${title} cannot be estimated from these data.`,
  };
}

type Part = Panel & { rows: readonly IntervalRow[]; sentence?: string };

/** The chart, sentences and notes of a figure whose parts stand side by side. */
export function sideBySide(parts: readonly Part[], notes: readonly string[]) {
  const measured = parts.filter(({ rows }) => rows.length > 0);
  const areAlike = new Set(measured.map(({ rows }) => gapsIn(rows).join())).size === 1;
  const missing = measured.flatMap(({ title, rows }) => gapsIn(rows, areAlike ? undefined : title));
  return {
    sentences: parts.flatMap(({ sentence }) => sentence ?? []),
    chart: (width: number) => <Panels width={width} narrowest={300} widest={640} panels={parts} />,
    notes: [...notes, ...new Set(missing)],
  };
}

/** One figure with a view for each of those that the data has. */
export const viewsOf =
  (...figures: FigureOf[]): FigureOf =>
  (data) => {
    const [first, ...alternatives] = figures.flatMap((figureOf) => figureOf(data) ?? []);
    return first ? { ...first, alternatives } : null;
  };
