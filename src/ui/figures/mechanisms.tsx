import { REPORTED } from '../../core/analysis/mechanisms';
import { shareAxis } from '../charts/axis';
import { Legend } from '../charts/legend';
import { PAINT } from '../charts/paint';
import { StackedBars } from '../charts/stacked-bars';
import { formatCount, plural } from '../format';
import { EXPLORATORY, type FigureOf, nOf, tablesOf } from './common';

const written = (count: number, noun?: string) => (noun ? plural(count, noun) : formatCount(count));

export const MECHANISM_FIGURES = REPORTED.map(
  ({ id, figure }): FigureOf =>
    (data) => {
      const { title, cases, sentence, note } = figure;
      const uses = data.results.conditions.flatMap(({ condition, n, mechanisms }) => {
        const use = mechanisms[id];
        return use && n > 0 ? { condition, n, use } : [];
      });
      if (!uses[0]) return null;
      const parts = figure.parts(uses[0].use).map(([label, paint]) => ({ label, colour: PAINT[paint] }));
      const rows = uses.map(({ condition, n, use }) => {
        const sizes = figure.parts(use).map(([, , size]) => size);
        return {
          label: condition,
          note: nOf({ n }),
          value: `${formatCount(sizes.reduce((sum, size) => sum + size))} in all`,
          parts: sizes,
        };
      });
      return {
        id,
        title,
        marks: [EXPLORATORY],
        sentences: uses.map(({ condition, use }) => `In ${condition}, ${sentence(use, written)}.`),
        chart: (width) => (
          <>
            <Legend width={width} keys={parts} />
            <StackedBars
              width={width}
              axis={shareAxis(`Share of ${cases}`)}
              parts={parts}
              groups={[{ rows }]}
              asShares
            />
          </>
        ),
        notes: ['Counts are summed over people.', note],
        tables: tablesOf(data, 'mechanisms', 'mechanism-measures'),
      };
    },
);
