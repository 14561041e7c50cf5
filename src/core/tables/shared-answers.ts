import { groupBy } from '../collections';
import type { AnswerRow, Tables } from './rows';

/** An answer, apart from who gave it and how long they took. */
export type Answer = Omit<AnswerRow, 'participant_id' | 'response_ms'>;

/** answers.csv with one object for all who gave the same answer, which takes a tenth of the memory of its rows. */
export interface SharedAnswers {
  distinct: Answer[];
  byPerson: Map<string, Answer[]>;
  /** Each person's `response_ms`, in the order of their answers. */
  times: Map<string, Array<AnswerRow['response_ms']>>;
}

const sharedIn = new WeakMap<Tables, SharedAnswers>();

/** The rows of `answers` are made only if someone asks for them. The analysis does not. */
export function withSharedAnswers(others: Omit<Tables, 'answers'>, shared: SharedAnswers): Tables {
  const tables = {
    ...others,
    get answers() {
      return [...shared.byPerson].flatMap(([participant_id, answers]) =>
        answers.map((answer, index) => ({
          participant_id,
          ...answer,
          response_ms: shared.times.get(participant_id)?.[index],
        })),
      );
    },
  };
  sharedIn.set(tables, shared);
  return tables;
}

export const answersByPerson = (tables: Tables): ReadonlyMap<string, readonly Answer[]> =>
  sharedIn.get(tables)?.byPerson ?? groupBy(tables.answers, (row) => row.participant_id);

/** Every answer that anyone gave, at least once. */
export const answersGiven = (tables: Tables): readonly Answer[] =>
  sharedIn.get(tables)?.distinct ?? tables.answers;
