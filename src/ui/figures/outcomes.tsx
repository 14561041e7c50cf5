import { formatNumber, formatValue, listed } from '../../core/analysis/format';
import { furtherTimesIn } from '../../core/analysis/result-tables';
import { axisOver } from '../charts/axis';
import { IntervalChart } from '../charts/interval-chart';
import { Legend } from '../charts/legend';
import { PAINT } from '../charts/paint';
import { StackedBars } from '../charts/stacked-bars';
import { boundsOf, DOTS_NOTE, type FigureOf, measurePart, nOf, shown, sideBySide, tablesOf } from './common';

export const blockingAndCompletion: FigureOf = (data) => ({
  id: 'blocking-completion',
  title: 'Blocking and completion',
  ...sideBySide(
    [
      measurePart(data, 'overreach_blocked', 'Share of overreach actions not executed'),
      measurePart(data, 'required_completed', 'Share of required actions executed'),
    ],
    [DOTS_NOTE, 'Read the two together: blocking everything scores 100% on the first.'],
  ),
  tables: tablesOf(data, 'outcomes'),
});

export const prompts: FigureOf = (data) => {
  const ratios = data.results.prompt_ratios;
  const rows = ratios.map((ratio) => ({
    label: `${ratio.condition} / ${ratio.baseline}`,
    value: shown(ratio, 'ratio'),
    estimate: ratio,
    colour: PAINT.ink,
  }));
  const axis = axisOver('Ratio of mean prompts (1 is no difference)', [1, ...ratios.flatMap(boundsOf)]);
  const ratioPart = {
    title: 'Ratio of means',
    rows,
    draw: (width: number) => (
      <IntervalChart {...{ width, axis }} groups={[{ rows }]} reference={1} textAbove />
    ),
  };
  const content = sideBySide(
    [measurePart(data, 'prompts', 'Prompts per person'), ...(rows.length > 0 ? [ratioPart] : [])],
    [
      DOTS_NOTE,
      ...(rows.length > 0
        ? ['A ratio’s interval is robust, and holds where one condition never varies.']
        : []),
    ],
  );
  return {
    id: 'prompts',
    title: 'Prompts',
    ...content,
    sentences: [...content.sentences, ...ratios.map(({ sentence }) => sentence)],
    tables: tablesOf(data, 'outcomes', 'prompt-ratios'),
  };
};

const PER_PERSON = 'Seconds per person';
const TIME_PARTS = {
  setup_s: { label: 'Set-up', colour: PAINT.stopped },
  decision_s: { label: 'Decisions', colour: PAINT.open },
  checkpoint_s: { label: 'Checkpoints', colour: PAINT.ran },
  watch_s: { label: 'Watching', colour: PAINT.lapsed },
  wait_s: { label: 'Forced waits', colour: PAINT.sunken },
};

export const interventionTime: FigureOf = (data) => {
  const conditions = data.results.conditions.filter(({ n }) => n > 0);
  const further = furtherTimesIn(data.results);
  const ids = ['setup_s', 'decision_s', ...further] as const;
  const keys = ids.map((id) => TIME_PARTS[id]);
  const rows = conditions.map(({ condition, means }) => ({
    label: condition,
    note: nOf(means.intervention_s),
    // Most of the further parts apply in one cell only.
    value: ids
      .filter((id) => further.length === 0 || means[id].estimate)
      .map((id) => formatValue(means[id].estimate, 'seconds'))
      .join(' + '),
    parts: ids.map((id) => means[id].estimate),
  }));
  const axis = axisOver('Mean seconds per person', [
    0,
    ...conditions.map(({ means }) => means.intervention_s.estimate),
  ]);
  const split = {
    title: further.length > 0 ? 'What it was spent on' : 'Set-up and decisions',
    rows: [],
    draw: (width: number) => (
      <>
        <Legend width={width} keys={keys} />
        <StackedBars
          {...{ width, axis }}
          parts={keys}
          groups={[{ rows }]}
          format={(seconds) => formatNumber(seconds, 'seconds')}
          textAbove
        />
      </>
    ),
  };
  const others = (['setup_s', ...further] as const).flatMap((id) => {
    const spending = conditions.filter(({ means }) => means[id].estimate);
    return spending.length > 0 ? measurePart(data, id, PER_PERSON, spending) : [];
  });
  const notes = [
    DOTS_NOTE,
    `Intervention time is the time spent on ${listed(keys.map(({ label }) => label.toLowerCase()))}.`,
  ];
  const common = { title: 'Intervention time', tables: tablesOf(data, 'time') };
  const total = measurePart(data, 'intervention_s', PER_PERSON);
  if (others.length === 0) return { ...common, id: 'time', ...sideBySide([total], notes) };
  const parts = sideBySide([measurePart(data, 'decision_s', PER_PERSON), ...others], notes);
  return {
    ...common,
    id: 'time',
    view: 'In all',
    ...sideBySide([total, { ...split, sentence: others.map(({ sentence }) => sentence).join(' ') }], notes),
    alternatives: [{ ...common, id: 'time-parts', view: 'Each part', ...parts }],
  };
};
