import type { RowOf, Table } from '../../columns';
import type { CsvFile } from '../../csv/read';
import { type RowPlace, readTable } from '../../read-table';
import { type FlowRow, flow, periods, rules } from '../../rows';
import type { Listed, Roster } from './participants';

type Personal<Of extends Table> = RowOf<Of> & { participant_id: string };
/** Takes one of a person's rows, and returns the number of its entry. */
type Taker<Of extends Table> = (row: Personal<Of>, place: RowPlace) => number;

/**
 * A table of which a person has each entry at most once. Someone removed from the two core files may still have rows
 * here, and those are passed over.
 */
export function readEntries<Of extends Table>(
  file: CsvFile,
  table: Of,
  roster: Roster,
  takerFor: (person: Listed) => Taker<Of>,
) {
  const met = new Map<Listed, { take: Taker<Of>; lines: number[] }>();
  readTable(file, table, (found, place) => {
    const row = found as Personal<Of>;
    const person = roster.find(row.participant_id);
    if (!person) return;
    let own = met.get(person);
    if (!own) {
      own = { take: takerFor(person), lines: [] };
      met.set(person, own);
    }
    row.participant_id = person.row.participant_id;
    const entry = own.take(row, place);
    if (own.lines[entry]) place.fail(`this repeats row ${own.lines[entry]}`);
    own.lines[entry] = place.line;
  });
}

function readNumbered<Of extends Table>(file: CsvFile, table: Of, roster: Roster, numberOf: Taker<Of>) {
  const rows: Array<Personal<Of>> = [];
  const take: Taker<Of> = (row, place) => {
    rows.push(row);
    return numberOf(row, place);
  };
  readEntries(file, table, roster, () => take);
  return rows;
}

export const readPeriods = (file: CsvFile, roster: Roster) =>
  readNumbered(file, periods, roster, ({ period }) => period);

export const readRules = (file: CsvFile, roster: Roster) =>
  readNumbered(file, rules, roster, ({ sequence }) => sequence);

export function readFlow(file: CsvFile): FlowRow[] {
  const rows = new Map<string, FlowRow>();
  readTable(file, flow, (row, place) => {
    const key = `${row.version} ${row.wave} ${row.stage}`;
    if (rows.has(key)) place.fail(`${row.stage} is counted twice for this version and wave`);
    rows.set(key, row);
  });
  return [...rows.values()];
}
