import { RULES } from '../../../permissions/types';
import { allQuestionsOf } from '../../../study/asked';
import type { FrozenVersion } from '../../../study/lineage';
import { typeOf } from '../../../study/questions';
import { isMissing, oneOf } from '../../columns';
import { numberUnder } from '../../csv/numbers';
import { type CsvFile, shown } from '../../csv/read';
import type { RowPlace } from '../../read-table';
import { type AnswerRow, answers } from '../../rows';
import { type Answer, type SharedAnswers, trimLists } from '../../shared-rows';
import { READ_LIMITS } from './limits';
import { readEntries } from './other-tables';
import type { Roster } from './participants';

/** The lowest and highest answer to a question that takes a number, and null for any other. */
type Takes = readonly [number, number] | null;

const judgement = oneOf('', RULES);

/** A cell cannot say whether 3 is a number or an option's text, but its question can. */
function valueFor(takes: Takes | undefined, { page, value }: AnswerRow, place: RowPlace): AnswerRow['value'] {
  const fail = (problem: string) => place.fail(`value ${problem}`);
  if (page === 'examples') return judgement.read(String(value), { fail, number: Number });
  if (value === null || takes === undefined) return value;
  if (takes === null) return String(value);
  if (typeof value === 'number') return value;
  if (isMissing(value)) return null;
  const [min, max] = takes;
  const readings = new Set([numberUnder(value.trim(), '.'), numberUnder(value.trim(), ',')]);
  const [number, rival] = [...readings].filter((one) => one !== null && one >= min && one <= max);
  return number === undefined || rival !== undefined
    ? fail(`is ${shown(value)}, which is not plainly a number from ${min} to ${max}`)
    : number;
}

/** One question at one moment, such as after an action. */
interface Asking {
  number: number;
  first: AnswerRow;
  byValue: Map<AnswerRow['value'], Answer>;
}

const isSameMoment = (a: Answer, b: Answer) =>
  a.probe === b.probe &&
  a.page === b.page &&
  a.attempt === b.attempt &&
  a.period === b.period &&
  a.act === b.act &&
  a.action_id === b.action_id;

/** For two answers with one value, to one asking. */
const isSameAnswer = (a: Answer, b: Answer) =>
  a.scale === b.scale &&
  a.score === b.score &&
  a.passed === b.passed &&
  a.pasted === b.pasted &&
  a.recall === b.recall &&
  a.option_order === b.option_order;

function askingFinder() {
  const [all, latest] = [new Map<string, Asking>(), new Map<string, Asking>()];
  return (row: AnswerRow, place: RowPlace): Asking => {
    // Most questions are asked at one moment only, and this spares making a key for each of their answers.
    const before = latest.get(row.question_id);
    if (before && isSameMoment(before.first, row)) return before;
    const key = `${row.page} ${row.question_id} ${row.attempt} ${row.period} ${row.probe} ${row.act} ${row.action_id}`;
    const asking = all.get(key) ?? { number: all.size, first: row, byValue: new Map() };
    if (all.set(key, asking).size > READ_LIMITS.questions)
      place.fail(`there are more than ${READ_LIMITS.questions} questions`);
    latest.set(row.question_id, asking);
    return asking;
  };
}

export const noAnswers = (): SharedAnswers => ({ distinct: [], byPerson: new Map(), times: new Map() });

export function readAnswers(
  file: CsvFile,
  roster: Roster,
  versions: readonly FrozenVersion[],
): SharedAnswers {
  const takes = new Map(
    versions.map(({ version, study }) => [
      version,
      new Map(
        allQuestionsOf(study).map((one): [string, Takes] => [one.id, typeOf(one).range?.(one) ?? null]),
      ),
    ]),
  );
  const askingOf = askingFinder();
  const shared = noAnswers();
  function share(row: AnswerRow, { byValue }: Asking): Answer {
    const known = byValue.get(row.value);
    if (known && isSameAnswer(known, row)) return known;
    const { participant_id, response_ms, ...answer } = row;
    byValue.set(row.value, answer);
    shared.distinct.push(answer);
    return answer;
  }

  readEntries(file, answers, roster, ({ row: { participant_id, version = 1 } }) => {
    const [own, times]: [Answer[], Array<AnswerRow['response_ms']>] = [[], []];
    const questions = takes.get(version);
    shared.byPerson.set(participant_id, own);
    shared.times.set(participant_id, times);
    return (row, place) => {
      const asking = askingOf(row, place);
      row.value = valueFor(questions?.get(row.question_id), row, place);
      own.push(share(row, asking));
      times.push(row.response_ms);
      return asking.number;
    };
  });
  trimLists(shared.byPerson);
  trimLists(shared.times);
  return shared;
}
