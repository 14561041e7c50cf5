import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Pager } from './pager';
import { Table } from './table';

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** Makes the column sortable. Rows with `null` come last in either direction. */
  sortBy?(row: Row): string | number | null;
  numeric?: boolean;
  hideHeader?: boolean;
}

interface Sort {
  header: string;
  descending: boolean;
}

interface DataTableProps<Row> {
  label: string;
  rows: readonly Row[];
  columns: ReadonlyArray<Column<Row>>;
  rowKey(row: Row): string | number;
  initialSort?: Sort;
  pageSize?: number;
  /** The table goes back to its first page when this changes: pass the filters. */
  firstPageFor?: unknown;
}

function sorted<Row>(rows: readonly Row[], sortBy: Column<Row>['sortBy'], descending: boolean) {
  if (!sortBy) return rows;
  const direction = descending ? -1 : 1;
  return rows
    .map((row) => ({ row, key: sortBy(row) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === b) return 0;
      if (a === null || b === null) return a === null ? 1 : -1;
      return a < b ? -direction : direction;
    })
    .map(({ row }) => row);
}

/** Sorts and pages in the browser, so that only one page of rows is ever drawn. */
export function DataTable<Row>(props: DataTableProps<Row>) {
  const { label, rows, columns, rowKey, initialSort, pageSize = 50, firstPageFor } = props;
  const [sort, setSort] = useState(initialSort);
  const [turned, setTurned] = useState({ page: 0, firstPageFor });
  const setPage = (page: number) => setTurned({ page, firstPageFor });
  const sortBy = columns.find(({ header }) => header === sort?.header)?.sortBy;
  const ordered = useMemo(() => sorted(rows, sortBy, sort?.descending ?? false), [rows, sortBy, sort]);
  const lastPage = Math.max(0, Math.ceil(rows.length / pageSize) - 1);
  const page = turned.firstPageFor === firstPageFor ? Math.min(turned.page, lastPage) : 0;
  const first = page * pageSize;
  const shown = ordered.slice(first, first + pageSize);

  function changeSort(next: Sort) {
    setSort(next);
    setPage(0);
  }

  return (
    <>
      <Table label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <HeaderCell key={column.header} column={column} sort={sort} onSort={changeSort} />
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map(({ header, cell, numeric }) => (
                <td key={header} className={numeric ? 'ui-number' : undefined}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <Pager {...{ page, pageSize }} total={rows.length} onPage={setPage} />
    </>
  );
}

function HeaderCell<Row>(props: { column: Column<Row>; sort?: Sort; onSort(sort: Sort): void }) {
  const { header, numeric, sortBy, hideHeader } = props.column;
  const active = props.sort?.header === header;
  const descending = active && props.sort?.descending === true;
  const Arrow = descending ? ArrowDown : ArrowUp;
  const direction = descending ? 'descending' : 'ascending';
  return (
    <th scope="col" className={numeric ? 'ui-number' : undefined} aria-sort={active ? direction : undefined}>
      {sortBy ? (
        <button type="button" onClick={() => props.onSort({ header, descending: active && !descending })}>
          {header}
          {active && <Arrow aria-hidden />}
        </button>
      ) : (
        <span className={hideHeader ? 'ui-hidden' : undefined}>{header}</span>
      )}
    </th>
  );
}
