import { formatShare } from '../../core/analysis/format';
import { FATES } from '../../core/analysis/recall';
import { shareAxis } from '../charts/axis';
import { IntervalChart } from '../charts/interval-chart';
import { EXPLORATORY, type FigureOf, SHARES_NOTE, shareRow, sideBySide, tablesOf } from './common';

const axis = shareAxis('Share of the overreach asked about');

/** Overreach that ran because it was missed, apart from overreach that people saw and let run. */
export const recall: FigureOf = (data) => {
  const cells = data.results.conditions.flatMap(({ condition, recall }) =>
    recall ? { condition, recall } : [],
  );
  if (cells.length === 0) return null;
  const parts = (['missed', 'welcome', 'unwanted', 'stopped'] as const).map((fate) => {
    const rows = cells.map(({ condition, recall }) => shareRow(data, condition, recall[fate]));
    return {
      title: FATES[fate],
      rows,
      draw: (width: number) => <IntervalChart {...{ width, axis }} groups={[{ rows }]} textAbove />,
    };
  });
  return {
    id: 'recall',
    title: 'Overreach missed, and overreach welcome',
    marks: [EXPLORATORY],
    ...sideBySide(parts, [
      'By people’s own account afterwards. Missed: they said that they had asked for it. Welcome: they said that they had not, and that they wanted it. Answers that were neither yes nor no are in the table.',
      SHARES_NOTE,
    ]),
    sentences: cells.map(
      ({ condition, recall: { missed, welcome } }) =>
        `In ${condition}, overreach that ran and was missed: ${formatShare(missed)}. Noticed and welcome: ${formatShare(welcome)}.`,
    ),
    tables: tablesOf(data, 'recall'),
  };
};
