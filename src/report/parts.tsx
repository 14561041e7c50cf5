import type { ReactNode } from 'react';
import type { ResultTable } from '../core/analysis/result-tables';
import type { FigureContent } from '../ui/charts/content';
import { FigureTable } from '../ui/charts/figure-table';
import type { FigureOf } from '../ui/figures/common';
import type { FigureData } from '../ui/figures/figure-data';
import { chartMarkup } from './chart-markup';
import { panelsOf } from './table-panels';

/** In CSS pixels; it fits between the margins of A4 and of US Letter. */
const FIGURE_WIDTH = 660;

const captioned = (title: string, marks: ReadonlyArray<string | false | undefined>) => {
  const said = marks.filter(Boolean).join('; ').toLowerCase();
  return said ? `${title} (${said})` : title;
};

export function Tables({ tables }: { tables: readonly ResultTable[] }) {
  return tables.map((table) => {
    const panels = panelsOf(table, FIGURE_WIDTH);
    return (
      <figure
        key={table.id}
        className="table"
        data-long={table.rows.length * panels.length > 20 || undefined}
      >
        <figcaption>{captioned(table.title, [table.synthetic && 'synthetic data'])}</figcaption>
        {panels.map((panel) => (
          <FigureTable key={panel.columns.join()} table={panel} />
        ))}
      </figure>
    );
  });
}

export function Chart({ figure, synthetic }: { figure: FigureContent; synthetic: boolean }) {
  const { title, marks = [], chart, notes } = figure;
  if (!chart) return null;
  const markup = chartMarkup(chart(FIGURE_WIDTH));
  return (
    <figure className="drawn">
      <figcaption>{captioned(title, [...marks, synthetic && 'synthetic data'])}</figcaption>
      <div className="chart" role="img" aria-label={title} dangerouslySetInnerHTML={{ __html: markup }} />
      <p className="figure-notes">{notes.join(' ')}</p>
    </figure>
  );
}

/** Every view of a figure, one after another. */
export const viewsIn = (figure: FigureContent | null): FigureContent[] =>
  figure ? [figure, ...(figure.alternatives ?? [])] : [];

/** One of the dashboard's figures, after its sentences unless the text around it has said them. */
export function Finding({
  data,
  figureOf,
  silent,
}: {
  data: FigureData;
  figureOf: FigureOf;
  silent?: boolean;
}) {
  const figure = figureOf(data);
  if (!figure) return null;
  return (
    <>
      {!silent && figure.sentences.length > 0 && <p>{figure.sentences.join(' ')}</p>}
      <Chart figure={figure} synthetic={data.results.synthetic} />
      {!figure.chart && <Tables tables={figure.tables} />}
    </>
  );
}

export function List({ items, otherwise }: { items: readonly string[]; otherwise?: ReactNode }) {
  if (items.length === 0) return otherwise && <p>{otherwise}</p>;
  return (
    <ul>
      {[...new Set(items)].map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}
