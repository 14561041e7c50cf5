import type { ResultTable } from '../../core/analysis/result-tables';
import { Table } from '../table';

/** Where a label may wrap besides its spaces: a cell's id is one long word, which would fill a phone by itself. */
const JOINTS = /(?<=[/_])/;

const jointed = (text: string) =>
  text.split(JOINTS).flatMap((part, at) => (at > 0 ? [<wbr key={at} />, part] : part));

export function FigureTable({ table, titled }: { table: ResultTable; titled?: boolean }) {
  const { title, columns, labelColumns, rows, notes } = table;
  const isWordy = (column: number) => rows.some((row) => (row[column]?.split(' ').length ?? 0) > 3);
  const classOf = (column: number) => (column < labelColumns ? undefined : 'ui-number');
  // A condition may share its name with another column, and two rows may read alike.
  const numbered = <Item,>(items: readonly Item[]) => [...items.entries()];
  return (
    <div className="figure-table">
      {titled && <strong>{title}</strong>}
      <Table label={title}>
        <thead>
          <tr>
            {numbered(columns).map(([column, name]) => (
              <th
                key={column}
                scope="col"
                className={classOf(column)}
                data-wordy={(column < labelColumns && isWordy(column)) || undefined}
              >
                {jointed(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbered(rows).map(([row, cells]) => (
            <tr key={row}>
              {numbered(cells).map(([column, text]) =>
                column === 0 ? (
                  <th
                    key={column}
                    scope="row"
                    data-repeated={(labelColumns > 1 && text === rows[row - 1]?.[0]) || undefined}
                  >
                    {jointed(text)}
                  </th>
                ) : (
                  <td key={column} className={classOf(column)}>
                    {column < labelColumns ? jointed(text) : text}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      {notes.length > 0 && <p className="figure-notes">{notes.join(' ')}</p>}
    </div>
  );
}
