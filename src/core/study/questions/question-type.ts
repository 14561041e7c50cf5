import { z } from 'zod';
import type { AnswerValue } from '../../session/events';
import { identifier } from '../schema/basics';
import type { Accepted } from '../view/manifest';
import type { Finding } from '../yaml-file';

/** A synthetic participant's ways to answer. `below` and `rate` count from 0. */
interface Leanings {
  below(count: number): number;
  rate(points: number): number;
  judge(): AnswerValue;
}

/** One type of question. Its valid answers are in `session/answers.ts`, and its input in `participant/questions`. */
export interface QuestionType<Fields extends z.ZodRawShape, View, Own = z.output<z.ZodObject<Fields>>> {
  label: string;
  description: string;
  fields: Fields;
  /** The fields that the editor starts one with. */
  blank?: object;
  /** What a participant is sent of those fields. */
  view(question: Own): View;
  draw(view: View & { optional: boolean }, leanings: Leanings): AnswerValue;
  /** Its answers, for the codebook, unless they are the view's numbered options. */
  inWords?(question: Own): string;
  /** The lowest and highest answer, where an answer is a quantity. */
  range?(question: Own): [number, number];
  accepted?(question: Own): Accepted | undefined;
  /** An answer that passes, where that is not the lowest accepted number. */
  passing?(question: Own): AnswerValue;
  /** An answer as answers.csv holds it, where that differs from the log. */
  exported?(question: Own, value: AnswerValue): string | null;
  /** Mistakes between its fields. Paths start at the question. */
  problems?(question: Own): Finding[];
  /** The same answer to all of these is straight-lining. */
  isRating?: true;
}

export const questionType = <Fields extends z.ZodRawShape, View>(type: QuestionType<Fields, View>) => type;

export const scored = {
  scale: identifier.optional().describe('The scale that it counts towards.'),
  reverse: z.boolean().default(false).describe('Score it in reverse.'),
};

export const ACCEPT =
  'The answers that pass. Outside screening and comprehension, this makes it an attention check.';
