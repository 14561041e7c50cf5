import { memoised } from '../../../collections';
import { OTHER } from '../../../permissions/types';
import { factorsOf } from '../../../study/design/factors';
import { CONDITION } from '../../../study/design/levels';
import type { FrozenVersion } from '../../../study/lineage';
import { isMissing } from '../../columns';
import { numberUnder } from '../../csv/numbers';
import { type Csv, type CsvFile, columnKey, failAt, openCsv, shown } from '../../csv/read';
import { levelsOf } from '../../periods';
import { type RowPlace, readTable } from '../../read-table';
import { type ParticipantRow, type PeriodRow, participants } from '../../rows';
import { limitTo, READ_LIMITS } from './limits';
import { spellingKey } from './spelling';

/** A participant, and the row of participants.csv that they came from. */
export interface Listed {
  line: number;
  row: ParticipantRow;
  /** Their rows of periods.csv, if their day has several. */
  periods?: PeriodRow[];
}

export interface Roster {
  everyone: Listed[];
  notices: string[];
  find(id: string): Listed | undefined;
}

/** What is left of an ID once a spreadsheet has taken it for a number. */
const asNumber = (id: string) => (/^\d+$/.test(id) ? id.replace(/^0+(?=\d)/, '') : null);

/** Data from elsewhere may have columns of these names that hold labels, such as `pilot` or `v2`. */
const NUMBERED = ['version', 'wave', 'block'];

function holdsLabels(csv: Csv, column: string): boolean {
  const index = csv.indexOf(column);
  let hasLabel = false;
  for (const { cells } of index < 0 ? [] : csv.rows()) {
    const text = cells[index]?.trim() ?? '';
    if ((numberUnder(text, '.') ?? numberUnder(text, ',')) !== null) return false;
    hasLabel ||= !isMissing(text);
  }
  return hasLabel;
}

function unknownLevel(factors: ReturnType<typeof factorsOf>, row: ParticipantRow): string | undefined {
  const stated = levelsOf(row);
  for (const { id, levels, isWithin } of factors) {
    const cell = stated[id] ?? '';
    const level = (isWithin ? cell.split('|') : [cell]).find(
      (one) => !levels.some((known) => known.id === one),
    );
    if (level !== undefined)
      return id === CONDITION ? `condition ${shown(level)}` : `level ${shown(level)} of ${id}`;
  }
  return undefined;
}

/** With no study to list the levels and orders, a second spelling of one would be analysed as another. */
function spellingChecker() {
  const firstSpellingIn = memoised((_column: string) => {
    const firstSpellings = new Map<string, string>();
    return memoised((label: string) => {
      const key = spellingKey(label);
      if (!firstSpellings.has(key)) firstSpellings.set(key, label);
      return firstSpellings.get(key) ?? label;
    });
  });
  return (row: ParticipantRow, place: RowPlace) => {
    for (const [column, label] of [...Object.entries(levelsOf(row)), ['order', row.order] as const]) {
      const first = firstSpellingIn(column)(label);
      if (first === label) continue;
      const looksAlike = first.normalize('NFKC') === label.normalize('NFKC');
      place.fail(
        `${column} ${shown(label)} is spelled ${shown(first)} in an earlier row${looksAlike ? ', with other characters that look alike' : ''}`,
      );
    }
  };
}

export function readParticipants(file: CsvFile, versions: readonly FrozenVersion[]): Roster {
  const csv = openCsv(file, participants.required);
  const labelled = versions.length > 0 ? [] : NUMBERED.filter((column) => holdsLabels(csv, column));
  const usable = {
    ...csv,
    indexOf: (column: string) => (labelled.includes(column) ? -1 : csv.indexOf(column)),
  };
  const byId = new Map<string, Listed>();
  const byNumber = new Map<string | null, Listed | undefined>();
  const checkSpellings = spellingChecker();
  const factorsIn = new Map(versions.map(({ version, study }) => [version, factorsOf(study)]));
  const limits = [
    limitTo(READ_LIMITS.conditions, 'conditions', (row: ParticipantRow) => row.condition),
    limitTo(READ_LIMITS.orders, 'orders', (row: ParticipantRow) => row.order),
    limitTo(READ_LIMITS.versions, 'versions', (row: ParticipantRow) => row.version),
  ];

  readTable(
    file,
    participants,
    (row, place) => {
      const { participant_id: id, version = 1 } = row;
      const listed = { line: place.line, row };
      const earlier = byId.get(id);
      if (earlier) place.fail(`participant ${shown(id)} is already in row ${earlier.line}`);
      if (byId.set(id, listed).size > READ_LIMITS.participants)
        place.fail(`there are more than ${READ_LIMITS.participants} participants`);
      const number = asNumber(id);
      if (number) byNumber.set(number, byNumber.has(number) ? undefined : listed);
      if (row.included && row.finished_day === false) place.fail('included is 1, but finished_day is 0');

      const factors = factorsIn.get(version);
      const lacked = factors && unknownLevel(factors, row);
      if (lacked) place.fail(`version ${version} of the study has no ${lacked}`);
      if (!factors) checkSpellings(row, place);
      for (const limit of limits) limit(row, place);
    },
    usable,
  );

  let last: Listed | undefined;
  const everyone = [...byId.values()];
  // With one order the column may be empty, but a model cannot adjust for an order that only some lack.
  const lacking = everyone.find(({ row }) => row.included && row.order === '');
  if (lacking && everyone.some(({ row }) => row.order !== ''))
    failAt(file.name, lacking.line, 'order is empty');
  return {
    everyone,
    notices: labelled.map(
      (column) => `The column ${column} of participants.csv holds labels, not numbers, so it was not used.`,
    ),
    find(id) {
      // One person's rows come together.
      if (id !== last?.row.participant_id) last = byId.get(id) ?? byNumber.get(asNumber(id));
      return last;
    },
  };
}

/** A header in another letter case, such as RULE_SPEND, still names the category `spend`. */
export function respellRules(roster: Roster, categories: ReadonlySet<string>) {
  const known = new Map([...categories].map((category) => [columnKey(category), category]));
  const spell = (written: string) =>
    categories.has(written) ? written : (known.get(columnKey(written)) ?? written.toLowerCase());
  const respelled = memoised((rules: PeriodRow['rules']) =>
    Object.fromEntries(Object.entries(rules).map(([category, rule]) => [spell(category), rule])),
  );
  for (const { row, periods = [] } of roster.everyone)
    for (const own of [row, ...periods]) own.rules = respelled(own.rules);
}

/** A lost or misnamed column would otherwise change the measures of rules without a word. */
export function unruledNotices(roster: Roster, categories: ReadonlySet<string>): string[] {
  const ruled = new Set<string>();
  for (const { row, periods = [] } of roster.everyone)
    for (const { rules } of [row, ...periods]) for (const category in rules) ruled.add(category);
  return [...categories]
    .filter((category) => ruled.size > 0 && category !== OTHER && !ruled.has(category))
    .map(
      (category) =>
        `Nobody has a rule in a column called rule_${category}. Those who have other rules are taken to have ask for ${category}.`,
    );
}
