import { ChartSpline, Download, FileCode, FileImage, FileSpreadsheet, Image, Table2 } from 'lucide-react';
import { memo, useId, useState } from 'react';
import { VERDICTS } from '../../core/analysis/result-tables/planned';
import { tableToCsv, tableToLatex } from '../../core/analysis/result-tables/write';
import { Button } from '../button';
import { download } from '../download';
import { SelectField } from '../fields';
import { Menu } from '../menu';
import { Badge, type Tone } from '../notice';
import { toastError } from '../toast';
import { ChartArea } from './chart-area';
import type { DrawChart, FigureContent } from './content';
import { figureSvg, pngOf } from './figure-file';
import { FigureTable } from './figure-table';

/** Where a figure's data came from, which a download must still say once it has left the page. */
export interface Provenance {
  fileName: string;
  synthetic: boolean;
  notes: readonly string[];
}

const MANY_SENTENCES = 8;
const SHOWN_OF_MANY = 5;
/** In letters: views whose names are longer together would not fit a phone as buttons. */
const LONGEST_VIEWS = 36;

export const MARK_TONES: Record<string, Tone> = {
  [VERDICTS.supported]: 'success',
  [VERDICTS.not_estimable]: 'warning',
  Planned: 'info',
};

export const Figure = memo(({ content, provenance }: { content: FigureContent; provenance: Provenance }) => {
  const views = [content, ...(content.alternatives ?? [])];
  const [chosen, choose] = useState(content.id);
  const figure = views.find(({ id }) => id === chosen) ?? content;
  const { title, marks = [], sentences, lead, chart, notes, tables } = figure;
  const [asTable, setAsTable] = useState(false);
  const heading = useId();
  const drawn = chart && !asTable;
  const body = (
    <>
      {drawn ? (
        <ChartArea label={`Chart: ${title}. The Table button gives its numbers.`} chart={chart} />
      ) : (
        tables.map((table) => <FigureTable key={table.id} table={table} titled={tables.length > 1} />)
      )}
      {!lead && <Sentences sentences={sentences} />}
      {drawn && <p className="figure-notes">{notes.join(' ')}</p>}
    </>
  );
  return (
    <figure className="ui-card figure" aria-labelledby={heading}>
      <header>
        <div className="figure-title">
          <h3 id={heading}>{title}</h3>
          {marks.map((mark) => (
            <Badge key={mark} tone={MARK_TONES[mark]}>
              {mark}
            </Badge>
          ))}
          {provenance.synthetic && <Badge tone="warning">Synthetic</Badge>}
        </div>
        <div className="figure-tools">
          {chart && (
            <Button
              variant="ghost"
              size="small"
              icon={asTable ? ChartSpline : Table2}
              onClick={() => setAsTable(!asTable)}
            >
              {asTable ? 'Chart' : 'Table'}
            </Button>
          )}
          {tables.length > 0 && <Downloads {...{ figure, provenance }} />}
        </div>
      </header>
      {views.length > 1 && <Views views={views} chosen={figure.id} onChoose={choose} />}
      {lead ? (
        <div className="figure-beside" data-drawn={drawn || undefined}>
          {lead}
          <div>{body}</div>
        </div>
      ) : (
        body
      )}
    </figure>
  );
});

function Views(props: { views: readonly FigureContent[]; chosen: string; onChoose(id: string): void }) {
  const { views, chosen, onChoose } = props;
  const options = views.map(({ id, view = id }) => ({ value: id, label: view }));
  if (options.map(({ label }) => label).join('').length > LONGEST_VIEWS)
    return <SelectField hideLabel label="Show" value={chosen} options={options} onChange={onChoose} />;
  return (
    <fieldset className="figure-views" aria-label="Show">
      {options.map(({ value, label }) => (
        <button key={value} type="button" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

function Sentences({ sentences }: { sentences: readonly string[] }) {
  const folded = sentences.length > MANY_SENTENCES ? sentences.slice(SHOWN_OF_MANY) : [];
  const said = sentences.slice(0, sentences.length - folded.length);
  return (
    <>
      {said.length > 0 && <Paragraphs texts={said} />}
      {folded.length > 0 && (
        <details>
          <summary>{folded.length} more, in words</summary>
          <Paragraphs texts={folded} />
        </details>
      )}
    </>
  );
}

function Paragraphs({ texts }: { texts: readonly string[] }) {
  return (
    <div className="figure-sentences">
      {[...new Set(texts)].map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}

function Downloads({ figure, provenance }: { figure: FigureContent; provenance: Provenance }) {
  const { id, title, marks = [], chart, notes, tables } = figure;
  const name = (part: string, extension: string) =>
    `${provenance.fileName}${provenance.synthetic ? '-synthetic' : ''}-${part}.${extension}`;
  const labels = [...marks, ...(provenance.synthetic ? ['Synthetic data'] : [])].join('; ').toLowerCase();
  const svg = (draw: DrawChart) =>
    figureSvg(labels ? `${title} (${labels})` : title, draw, [notes.join(' '), ...provenance.notes]);
  const save = (extension: string, file: Promise<Blob>) =>
    file.then((blob) => download(name(id, extension), blob), toastError);
  return (
    <Menu
      trigger={
        <Button variant="ghost" size="small" icon={Download}>
          Download
        </Button>
      }
      items={[
        ...(chart
          ? [
              { label: 'Figure as SVG', icon: FileImage, onSelect: () => save('svg', svg(chart)) },
              { label: 'Figure as PNG', icon: Image, onSelect: () => save('png', svg(chart).then(pngOf)) },
            ]
          : []),
        ...tables.flatMap((table) => {
          const what = tables.length > 1 ? table.title : 'Table';
          const noted = { ...table, notes: [...table.notes, ...provenance.notes] };
          return [
            {
              label: `${what} as CSV`,
              icon: FileSpreadsheet,
              onSelect: () => download(name(table.id, 'csv'), tableToCsv(table)),
            },
            {
              label: `${what} as LaTeX`,
              icon: FileCode,
              onSelect: () => download(name(table.id, 'tex'), tableToLatex(noted)),
            },
          ];
        }),
      ]}
    />
  );
}
