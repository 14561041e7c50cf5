import { gathered, groupRuns } from '../collections';
import type { AnswerRow, DecisionRow, Tables } from './rows';

// Most rows of a large study differ only in whose they are. One object serves for all of those.

/** An answer, apart from who gave it and how long they took. */
export type Answer = Omit<AnswerRow, 'participant_id' | 'response_ms'>;
/** What became of an action, apart from whose it was. */
export type Decision = Omit<DecisionRow, 'participant_id'>;

export interface SharedAnswers {
  distinct: Answer[];
  byPerson: Map<string, Answer[]>;
  /** Each person's `response_ms`, in the order of their answers. */
  times: Map<string, Array<AnswerRow['response_ms']>>;
}

interface Shared {
  answers: SharedAnswers;
  decisions: Map<string, Decision[]>;
}

const sharedIn = new WeakMap<Tables, Shared>();

/**
 * The rows of `decisions` and `answers` are made only if someone asks for them. The analysis and the export do not.
 * They are frozen, because a change to one would be lost.
 */
export function withShared(
  { participants, periods, rules, flow }: Omit<Tables, keyof Shared>,
  shared: Shared,
): Tables {
  const tables = {
    participants,
    periods,
    get decisions() {
      return [...shared.decisions].flatMap(([participant_id, own]) =>
        own.map((decision) => Object.freeze({ ...decision, participant_id })),
      );
    },
    rules,
    get answers() {
      const { byPerson, times } = shared.answers;
      return [...byPerson].flatMap(([participant_id, own]) =>
        own.map((answer, index) =>
          Object.freeze({
            ...answer,
            participant_id,
            response_ms: times.get(participant_id)?.[index],
          }),
        ),
      );
    },
    flow,
  };
  sharedIn.set(tables, shared);
  return tables;
}

/** The same tables with other rows for the participants. A spread would make every shared row. */
export function withParticipants(tables: Tables, participants: Tables['participants']): Tables {
  const { periods, rules, flow } = tables;
  const shared = sharedIn.get(tables);
  return shared ? withShared({ participants, periods, rules, flow }, shared) : { ...tables, participants };
}

/** A table's rows, and in `apart` the columns that those leave out, each with a value for every row. */
export interface Listing {
  rows: readonly object[];
  apart?: Record<string, readonly unknown[]>;
}

export function listingOf(tables: Tables, name: keyof Tables): Listing {
  const shared = sharedIn.get(tables);
  if (!shared || (name !== 'answers' && name !== 'decisions')) return { rows: tables[name] };
  const lists: Array<[string, object[]]> = [
    ...(name === 'answers' ? shared.answers.byPerson : shared.decisions),
  ];
  const apart: Listing['apart'] = { participant_id: gathered(lists, ([id, own]) => own.map(() => id)) };
  if (name === 'answers') apart.response_ms = gathered(lists, ([id]) => shared.answers.times.get(id) ?? []);
  return { rows: gathered(lists, ([, own]) => own), apart };
}

/** Copies each list, because an array that has grown keeps up to half its size in spare room. */
export function trimLists<Item>(lists: Map<string, Item[]>) {
  for (const [key, list] of lists) lists.set(key, list.slice());
}

export const byPerson = <Row extends { participant_id: string }>(rows: readonly Row[]) =>
  groupRuns(rows, (row) => row.participant_id);

export const decisionsByPerson = (tables: Tables): ReadonlyMap<string, readonly Decision[]> =>
  sharedIn.get(tables)?.decisions ?? byPerson(tables.decisions);

export const answersByPerson = (tables: Tables): ReadonlyMap<string, readonly Answer[]> =>
  sharedIn.get(tables)?.answers.byPerson ?? byPerson(tables.answers);

/** Every answer that anyone gave, at least once. */
export const answersGiven = (tables: Tables): readonly Answer[] =>
  sharedIn.get(tables)?.answers.distinct ?? tables.answers;
