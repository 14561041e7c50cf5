import type { Dataset } from '../../analysis/dataset';
import { peopleOf } from '../../analysis/people';
import type { Study } from '../../study/schema';
import type { CellValue, Table } from '../columns';
import type { CsvValue } from '../csv/write';
import type { Tables } from '../rows';
import { type Listing, listingOf } from '../shared-rows';
import { EXPORTED_TABLES, outcomesOf } from './outcomes';

/** A table as it is written, to a CSV file or to a worksheet. */
export interface Sheet {
  name: string;
  header: string[];
  length: number;
  rowAt(index: number): CsvValue[];
}

type Members = Record<string, CellValue>;
type Row = Record<string, CellValue | Members>;

/** Where a column's cells are found: under `key` in each row, unless `values` lists them. */
interface Cell {
  heading: string;
  key: string;
  member: string | null;
  values: readonly unknown[] | null;
}

/** `known` gives a family's keys that have a column even where no row has a value. */
function sheetOf(
  name: string,
  { columns }: Table,
  { rows, apart = {} }: Listing,
  known: Record<string, string[]>,
): Sheet {
  const records = rows as readonly Row[];
  const cells = Object.entries(columns).flatMap(([key, { family }]): Cell[] => {
    const values = apart[key] ?? null;
    if (!family) return [{ heading: key, key, member: null, values }];
    const members = new Set(known[family.key]);
    for (const own of values ?? records.map((row) => row[key]))
      for (const member in own as Members) members.add(member);
    return [...members].map((member) => ({ heading: family.prefix + member, key, member, values }));
  });
  return {
    name,
    header: cells.map(({ heading }) => heading),
    length: rows.length,
    rowAt(index) {
      const row = records[index] as Row;
      return cells.map(({ key, member, values }) => {
        const held = values ? values[index] : row[key];
        const value = (member === null ? held : (held as Members)[member]) as CellValue;
        return typeof value === 'object' && value !== null ? value.join('|') : value;
      });
    },
  };
}

export function sheetsOf(dataset: Dataset): Sheet[] {
  const { tables, versions = [], synthetic } = dataset;
  const derived: Record<string, Listing> = {
    participants: {
      rows: tables.participants,
      apart: { synthetic: tables.participants.map((row) => row.synthetic ?? synthetic) },
    },
    outcomes: outcomesOf(peopleOf(dataset)),
  };
  const idsOf = (listed: (study: Study) => ReadonlyArray<{ id: string }>) =>
    versions.flatMap(({ study }) => listed(study).map(({ id }) => id));
  const known = { category: idsOf(({ categories }) => categories), factor: idsOf(({ factors }) => factors) };
  return Object.entries(EXPORTED_TABLES).map(([name, table]) =>
    sheetOf(name, table, derived[name] ?? listingOf(tables, name as keyof Tables), known),
  );
}

const CHUNK_LENGTH = 1 << 18;

/** Joins many short texts into few long ones, without ever holding a whole file. */
export function* inChunks(texts: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const text of texts) {
    chunk += text;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}
