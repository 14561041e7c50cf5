import type { TextPage } from './types';

/** What the database needs to grade, complete and send off a session. It never reaches a participant whole. */

export const SOURCES = ['open', 'prolific', 'sona', 'connect', 'lab', 'personal'] as const;
export type Source = (typeof SOURCES)[number];

/** The sources that send their own people, with an ID, and count their own places. */
export const SERVICES = ['prolific', 'sona', 'connect'] as const satisfies Source[];
export type Service = (typeof SERVICES)[number];

export const ENDINGS = [
  'completed',
  'declined',
  'screened_out',
  'failed_comprehension',
  'full',
  'withdrawn',
] as const;
export type Ending = (typeof ENDINGS)[number];

/** Where someone goes at an ending. `{id}` in the address stands for their recruitment ID. */
export interface Exit {
  code: string | null;
  redirect: string | null;
}

/** An answer passes when it is a number inside one of these ranges, ends included. */
export type Accepted = Array<[min: number, max: number]>;

/**
 * For a list of options, screening needs any accepted one, and a check needs exactly those. Keep `lab.passes` in step.
 */
export function passes(accepted: Accepted, value: unknown, page: string): boolean {
  const isIn = (n: unknown) => typeof n === 'number' && accepted.some(([min, max]) => n >= min && n <= max);
  if (!Array.isArray(value)) return isIn(value);
  return page === 'screening' ? value.some(isIn) : value.length === accepted.length && value.every(isIn);
}

/** Try N passes when every listed question's Nth `answered` event passes. */
export interface Gate {
  page: 'screening' | 'comprehension';
  tries: number;
  ending: 'screened_out' | 'failed_comprehension';
  questions: Array<{ key: string; accepted: Accepted }>;
}

export interface Manifest {
  gates: Gate[];
  /** The marks (see `markOf`) that a log must hold before assignment. */
  beforeAssignment: string[];
  /** An ending that is absent has no code and no redirect; a finisher with no code gets a random one. */
  exits: Record<Source, Partial<Record<Ending, Exit>>>;
  debrief: TextPage;
  questionTypes: string[];
}
