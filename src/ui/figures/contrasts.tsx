import { pairName } from '../../core/analysis/estimands';
import { statedP } from '../../core/analysis/format';
import type { Unit } from '../../core/analysis/measures';
import type { Contrast } from '../../core/analysis/results';
import { groupBy } from '../../core/collections';
import { axisOver } from '../charts/axis';
import { IntervalChart, type IntervalRow } from '../charts/interval-chart';
import { type Key, Legend } from '../charts/legend';
import { PAINT } from '../charts/paint';
import { formatCount } from '../format';
import { standingOf, tablesFor } from './answers';
import { boundsOf, type FigureOf, gapsIn, shown, tablesOf } from './common';
import type { FigureData } from './figure-data';

const AXIS_LABELS: Record<Unit, string> = {
  share: 'Adjusted difference, percentage points',
  seconds: 'Adjusted difference, seconds',
  count: 'Adjusted difference, prompts',
  score: 'Adjusted difference',
};

function rowOf(contrast: Contrast, label: string): IntervalRow {
  const { format, p, p_holm, non_inferiority } = contrast;
  const row = {
    label,
    note: `n = ${formatCount(contrast.n_condition)}, ${formatCount(contrast.n_baseline)}`,
    value: shown(contrast, format, { signed: true }).replace(/ (points|s)\b/, ''),
    extra: p_holm === null ? (p === null ? undefined : statedP(p)) : `Holm ${statedP(p_holm)}`,
    estimate: contrast,
    colour: PAINT.ink,
    hollow: !contrast.planned,
  };
  if (!non_inferiority) return row;
  return { ...row, threshold: (non_inferiority.better === 'higher' ? -1 : 1) * non_inferiority.margin };
}

/** A panel for each group of contrasts, which are all on one outcome. */
function forestOf(
  data: FigureData,
  groups: ReadonlyArray<{ title: string; own: readonly [Contrast, ...Contrast[]] }>,
  labelOf = ({ name }: Contrast) => name,
) {
  const contrasts = groups.flatMap(({ own }) => own);
  const panels = groups.map(({ title, own }) => ({
    title,
    unit: own[0].unit,
    rows: own.map((one) => rowOf(one, labelOf(one))),
  }));
  const everyRow = panels.flatMap(({ rows }) => rows);
  // Outcomes in one unit share an axis, so that a small difference looks small.
  const axisIn = (unit: Unit) => {
    const rows = panels.flatMap((panel) => (panel.unit === unit ? panel.rows : []));
    const values = rows.flatMap(({ estimate, threshold = null }) => [...boundsOf(estimate), threshold]);
    return axisOver(AXIS_LABELS[unit], [0, ...values], unit === 'share' ? 100 : 1);
  };
  const keys: Array<Key | false> = [
    contrasts.some(({ planned }) => planned) && { label: 'Planned', colour: PAINT.ink, mark: 'dot' },
    contrasts.some(({ planned }) => !planned) && { label: 'Exploratory', colour: PAINT.ink, mark: 'ring' },
    contrasts.some(({ non_inferiority }) => non_inferiority) && {
      label: 'Non-inferiority margin',
      colour: PAINT.ink,
      mark: 'dashes',
    },
  ];
  const approval = contrasts.some(({ per_prompt }) => per_prompt)
    ? ' Approval also adjusts for the action, and clusters by person.'
    : '';
  return {
    sentences: contrasts.map((contrast) => `${standingOf(contrast)}: ${contrast.sentence}`),
    chart: (width: number) => (
      <>
        <Legend width={width} keys={keys.filter((key) => key !== false)} />
        {panels.map((panel) => (
          <IntervalChart
            key={panel.title}
            width={width}
            axis={axisIn(panel.unit)}
            groups={[panel]}
            reference={0}
            alignWith={everyRow}
          />
        ))}
      </>
    ),
    notes: [
      `${data.results.model.in_words}${approval} Intervals are 95% and unadjusted; Holm’s correction applies to the p values so marked.`,
      ...gapsIn(everyRow),
    ],
  };
}

export const forest: FigureOf = (data) => {
  const groups = [...groupBy(data.results.contrasts, ({ outcome }) => outcome).values()].map((own) => {
    const [{ label, per_prompt }] = own;
    return { title: per_prompt ? `${label} (conditional on being prompted)` : label, own };
  });
  if (groups.length === 0) return null;
  return {
    id: 'contrasts',
    title: 'Adjusted contrasts',
    ...forestOf(data, groups),
    tables: tablesOf(data, 'contrasts', 'non-inferiority'),
  };
};

/** Each contrast on one outcome, with another factor or the moderator held still. */
export function simpleEffects(data: FigureData, outcome: string, contrasts: readonly Contrast[]) {
  const groups = [...groupBy(contrasts, pairName)].map(([title, own]) => ({ title, own }));
  if (groups.length === 0) return null;
  return {
    id: `${outcome}-simple-effects`,
    title: `Simple effects: ${contrasts[0]?.label}`,
    ...forestOf(data, groups, (one) => one.name.slice(`${pairName(one)}, `.length)),
    tables: tablesFor(data, outcome, contrasts),
  };
}
