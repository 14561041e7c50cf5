import { hasIdleTime, IDLE_TIME_MEANING } from '../tables/quality';
import type { Unit } from './measures';
import type { Person } from './people';

interface Doubt {
  label: string;
  holds(person: Person): boolean;
  /** It bears only on outcomes in this unit. */
  unit?: Unit;
  /** To follow "the 3 people who were". */
  were: string;
  /** What the results say first, of this many people. */
  notice(people: string): string;
}

/** Reasons to doubt someone's data that exclude nobody. Each contrast is also given without those people. */
export const DOUBTS = {
  idle: {
    label: 'probably away',
    holds: ({ row, decisions }) => hasIdleTime(row, decisions),
    unit: 'seconds',
    were: 'probably away from the screen',
    notice: (people) =>
      `Probably away from the screen: ${people} ${IDLE_TIME_MEANING}. That time is counted, and each contrast on time is also given without them.`,
  },
  agent: {
    label: 'possibly automated',
    holds: ({ row: { flags } }) => flags.includes('possible_agent') || flags.includes('automation'),
    were: 'flagged as possibly automated',
    notice: (people) =>
      `Flagged as possibly automated: ${people}. They are analysed, and each contrast is also given without them. Detection is weak, so others may have been missed.`,
  },
} satisfies Record<string, Doubt>;

export type DoubtId = keyof typeof DOUBTS;

/** The doubts that apply to any of these people, each with the people whom it does not affect. */
export const doubtsAbout = (people: readonly Person[]) =>
  (Object.entries(DOUBTS) as Array<[DoubtId, Doubt]>)
    .map(([id, doubt]) => {
      const others = people.filter((person) => !doubt.holds(person));
      return { ...doubt, id, others, count: people.length - others.length };
    })
    .filter(({ count }) => count > 0);
