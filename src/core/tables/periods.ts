import { CONDITION, type Levels } from '../study/design/levels';
import type { ParticipantRow, PeriodRow } from './rows';

type InCell = Pick<PeriodRow, 'condition' | 'factors'>;

export const levelsOf = ({ condition, factors }: InCell): Levels => ({ [CONDITION]: condition, ...factors });

/** The same as a row has them. */
export const asColumns = ({ [CONDITION]: condition = '', ...factors }: Levels): InCell => ({
  condition,
  factors,
});

/** Each factor's level for the whole day or, where it changes, its levels in period order, joined by `|`. */
export const levelsInTurn = (periods: readonly Levels[]): Levels =>
  Object.fromEntries(
    Object.keys(periods[0] ?? {}).map((factor) => {
      const levels = periods.map((own) => own[factor]);
      return [factor, (new Set(levels).size > 1 ? levels : levels.slice(0, 1)).join('|')];
    }),
  );

/** A day of one period has no row in periods.csv: the participant's own row says it all. */
export const onlyPeriodOf = (row: ParticipantRow): PeriodRow => ({
  participant_id: row.participant_id,
  period: 1,
  condition: row.condition,
  factors: row.factors,
  setup_ms: row.setup_ms,
  rules: row.rules,
  excess_rights: row.excess_rights,
  missing_rights: row.missing_rights,
});
