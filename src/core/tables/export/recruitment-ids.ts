import { type Earned, formatAmount } from '../../study/bonus';
import { csvText } from '../csv/write';

const COLUMNS = [
  'participant_id',
  'source',
  'recruitment_id',
  'submission',
  'project',
  'code',
  'status',
] as const;

type Row = Record<(typeof COLUMNS)[number], string | null> & { earned?: Earned };

/** The key from pseudonyms to people, with their bonuses if there are any. It is never part of an export. */
export function recruitmentIdsCsv(rows: readonly Row[]) {
  const hasBonus = rows.some(({ earned }) => earned);
  const bonusOf = ({ cents = null, currency }: Partial<Earned> = {}) => [
    cents === null ? null : formatAmount(cents),
    currency ?? null,
  ];
  return csvText([
    [...COLUMNS, ...(hasBonus ? ['bonus', 'bonus_currency'] : [])],
    ...rows.map((row) => [...COLUMNS.map((column) => row[column]), ...(hasBonus ? bonusOf(row.earned) : [])]),
  ]);
}
