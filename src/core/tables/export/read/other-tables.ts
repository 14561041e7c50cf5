import { RULES } from '../../../permissions/types';
import { oneOf, type RowOf, type Table } from '../../columns';
import type { CsvFile } from '../../csv/read';
import { type RowPlace, readTable } from '../../read-table';
import { type AnswerRow, answers, type FlowRow, flow, type PeriodRow, periods, rules } from '../../rows';
import { READ_LIMITS } from './limits';
import type { Listed, Roster } from './participants';

/**
 * A table of which a person has each entry at most once. Someone removed from the two core files may still have rows
 * here, and those are passed over.
 */
function readEntries<Of extends Table, Row extends RowOf<Of> & { participant_id: string }>(
  file: CsvFile,
  table: Of,
  roster: Roster,
  entryOf: (row: Row, place: RowPlace) => number,
): Row[] {
  const rows: Row[] = [];
  const linesOf = new Map<Listed, number[]>();
  readTable(file, table, (found, place) => {
    const row = found as Row;
    const person = roster.find(row.participant_id);
    if (!person) return;
    const lines = linesOf.get(person) ?? [];
    if (lines.length === 0) linesOf.set(person, lines);
    const entry = entryOf(row, place);
    if (lines[entry]) place.fail(`this repeats row ${lines[entry]}`);
    lines[entry] = place.line;
    row.participant_id = person.row.participant_id;
    rows.push(row);
  });
  return rows;
}

export const readPeriods = (file: CsvFile, roster: Roster) =>
  readEntries(file, periods, roster, ({ period }: PeriodRow) => period);

export const readRules = (file: CsvFile, roster: Roster) =>
  readEntries(file, rules, roster, ({ sequence }: RowOf<typeof rules>) => sequence);

const judgement = oneOf('', RULES);

/** Most questions are asked at one moment only, and this spares making a key for each of their answers. */
const isSameAsking = (a: AnswerRow, b: AnswerRow) =>
  a.probe === b.probe &&
  a.page === b.page &&
  a.attempt === b.attempt &&
  a.period === b.period &&
  a.act === b.act &&
  a.action_id === b.action_id;

export function readAnswers(file: CsvFile, roster: Roster): AnswerRow[] {
  const numbers = new Map<string, number>();
  const latest = new Map<string, { row: AnswerRow; number: number }>();
  return readEntries(file, answers, roster, (row: AnswerRow, place) => {
    if (row.page === 'examples')
      row.value = judgement.read(String(row.value), {
        fail: (problem) => place.fail(`value ${problem}`),
        number: Number,
      });
    const before = latest.get(row.question_id);
    if (before && isSameAsking(before.row, row)) return before.number;
    const key = `${row.page} ${row.question_id} ${row.attempt} ${row.period} ${row.probe} ${row.act} ${row.action_id}`;
    const number = numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
    latest.set(row.question_id, { row, number });
    return number < READ_LIMITS.questions
      ? number
      : place.fail(`there are more than ${READ_LIMITS.questions} questions`);
  });
}

export function readFlow(file: CsvFile): FlowRow[] {
  const rows = new Map<string, FlowRow>();
  readTable(file, flow, (row, place) => {
    const key = `${row.version} ${row.wave} ${row.stage}`;
    if (rows.has(key)) place.fail(`${row.stage} is counted twice for this version and wave`);
    rows.set(key, row);
  });
  return [...rows.values()];
}
