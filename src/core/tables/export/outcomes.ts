import {
  definitionOf,
  MEASURES,
  type MeasureId,
  PERSON_MEASURES,
  POOLED_MEASURES,
} from '../../analysis/measures';
import type { Period, Person } from '../../analysis/people';
import { ratingsIn } from '../../analysis/ratings';
import { gathered } from '../../collections';
import { type Column, family, nullable, number, table } from '../columns';
import { participants, periods, TABLES } from '../rows';
import type { Listing } from '../shared-rows';

const IN_UNIT = { share: ' A share, from 0 to 1.', seconds: ' In seconds.', count: '', score: '' };
const REPEATED = 'What was asked outside the day is repeated in each period.';

const measureColumn = (id: MeasureId) => nullable(number(definitionOf(id) + IN_UNIT[MEASURES[id].unit]));

const { participant_id, order, included } = participants.columns;
const { condition, factors, period } = periods.columns;

/** Written for other programs. We never read it, and derive the measures afresh. */
const outcomes = table<Record<string, Column<unknown>>>(
  'a period of someone who finished the day, with the measures derived from its rows. A study without `within` has one period',
  [],
  {
    participant_id,
    condition,
    factors,
    order,
    included,
    period,
    ...Object.fromEntries([...PERSON_MEASURES, ...POOLED_MEASURES].map((id) => [id, measureColumn(id)])),
    scales: family('scale_', 'scale', nullable(number(`The mean of that scale’s items. ${REPEATED}`))),
    answers: family(
      'answer_',
      'question',
      nullable(
        number(
          `The point or number given, not reversed, or the mean if it was asked more than once. ${REPEATED}`,
        ),
      ),
    ),
  },
);

export const EXPORTED_TABLES = { ...TABLES, outcomes };

export function outcomesOf(people: readonly Person[]): Listing {
  const finished = people.filter(
    ({ row, decisions }) => (row.included || row.finished_day) && decisions.length > 0,
  );
  const each = <Value>(of: (period: Period, person: Person) => Value) =>
    gathered(finished, (person) => person.periods.map((period) => of(period, person)));
  return {
    rows: each(({ point }) => point),
    apart: {
      included: each((_, { row }) => row.included),
      scales: each(({ answers, row }) => ratingsIn(answers, row.period, 'scale')),
      answers: each(({ answers, row }) => ratingsIn(answers, row.period, 'answer')),
    },
  };
}
