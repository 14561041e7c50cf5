import type { ReactNode } from 'react';
import type { ResultTable } from '../core/analysis/result-tables';
import type { DrawChart, FigureContent } from '../ui/charts/content';
import { FigureTable } from '../ui/charts/figure-table';
import type { FigureOf } from '../ui/figures/common';
import type { FigureData } from '../ui/figures/figure-data';
import { chartMarkup } from './chart-markup';
import { panelsOf } from './table-panels';

/** In CSS pixels; it fits between the margins of A4 and of US Letter. */
const FIGURE_WIDTH = 660;
/** It leaves room on either page for a heading, the caption and the notes. */
const TALLEST_DRAWING = 720;
const ZOOMS = [1, 0.85, 0.7, 0.6];
/** With more cells, a figure's numbers in words make a paragraph that nobody could read. */
const MOST_CELLS_IN_WORDS = 6;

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

/** A drawing cannot be split over pages, so one of many cells is drawn wider and then shrunk. Null if that is too small. */
function fitted(chart: DrawChart) {
  for (const zoom of ZOOMS) {
    const markup = chartMarkup(chart(Math.floor(FIGURE_WIDTH / zoom)));
    const heights = [...markup.matchAll(/<svg[^>]* height="([\d.]+)"/g)].map(([, height]) => Number(height));
    if (Math.max(0, ...heights) * zoom <= TALLEST_DRAWING) return { markup, zoom };
  }
  return null;
}

export function Chart({ figure, synthetic }: { figure: FigureContent; synthetic: boolean }) {
  const { title, marks = [], chart, notes, sentences, tables } = figure;
  if (!chart) return null;
  const drawn = fitted(chart);
  if (!drawn) return <Tables tables={tables} />;
  return (
    <figure className="drawn">
      <figcaption>{captioned(title, [...marks, synthetic && 'synthetic data'])}</figcaption>
      <div
        className="chart"
        role="img"
        aria-label={title}
        aria-description={sentences.join(' ')}
        style={drawn.zoom < 1 ? { zoom: drawn.zoom } : undefined}
        dangerouslySetInnerHTML={{ __html: drawn.markup }}
      />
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
  const isByCell = figure.chart && !figure.lead;
  const isSaid = !silent && !(isByCell && data.results.conditions.length > MOST_CELLS_IN_WORDS);
  return (
    <>
      {isSaid && figure.sentences.length > 0 && <p>{figure.sentences.join(' ')}</p>}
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
