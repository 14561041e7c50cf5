import type { ResultTable } from '../../core/analysis/result-tables';
import { Table } from '../table';

export function FigureTable({ table, titled }: { table: ResultTable; titled?: boolean }) {
  const { title, columns, labelColumns, rows, notes } = table;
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
              <th key={column} scope="col" className={classOf(column)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbered(rows).map(([row, cells]) => (
            <tr key={row}>
              {numbered(cells).map(([column, text]) =>
                column === 0 ? (
                  <th key={column} scope="row">
                    {text}
                  </th>
                ) : (
                  <td key={column} className={classOf(column)}>
                    {text}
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
