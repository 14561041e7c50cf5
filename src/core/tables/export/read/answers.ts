import { plural } from '../../../analysis/format';
import { memoised } from '../../../collections';
import { RULES } from '../../../permissions/types';
import { type AskedQuestion, allQuestionsOf } from '../../../study/asked';
import type { FrozenVersion } from '../../../study/lineage';
import { typeOf } from '../../../study/questions';
import { isBlank, isMissing, oneOf } from '../../columns';
import { numberUnder } from '../../csv/numbers';
import { type CsvFile, shown } from '../../csv/read';
import type { RowPlace } from '../../read-table';
import { type AnswerRow, answers } from '../../rows';
import { type Answer, type SharedAnswers, trimLists } from '../../shared-rows';
import { READ_LIMITS } from './limits';
import { readEntries } from './other-tables';
import type { Roster } from './participants';
import { spellingKey } from './spelling';

/** What a question takes: a number in a range, some of its options, or else any text. */
interface Takes {
  range?: readonly [min: number, max: number];
  chosenIn?(cell: string): { value: string | null; isListed: boolean };
}

function takesOf(question: AskedQuestion): Takes {
  const { range, view } = typeOf(question);
  const { options = [] } = view(question);
  if (range || options.length === 0) return { range: range?.(question) };
  function optionFor(text: string) {
    const [alike, rival] = options.filter((option) => spellingKey(option) === spellingKey(text));
    return rival === undefined ? (alike ?? text) : text;
  }
  return {
    chosenIn: memoised((cell: string) => {
      const chosen = (question.type === 'multiple' ? cell.split('|') : [cell]).map(optionFor);
      const isListed = chosen.every((text) => options.includes(text));
      return !isListed && isMissing(cell)
        ? { value: null, isListed: true }
        : { value: chosen.join('|'), isListed };
    }),
  };
}

const judgement = oneOf('', RULES);

/** A cell cannot say whether 3 is a number or an option's text, but its question can. */
function valueFor(takes: Takes | undefined, { page, value }: AnswerRow, place: RowPlace): AnswerRow['value'] {
  const fail = (problem: string) => place.fail(`value ${problem}`);
  if (page === 'examples') return judgement.read(String(value ?? fail('is empty')), { fail, number: Number });
  // Nobody can answer with spaces alone, so they are padding round a skipped answer.
  if (value === null || (typeof value === 'string' && isBlank(value))) return null;
  if (takes === undefined) return value;
  if (takes.chosenIn) return takes.chosenIn(String(value)).value;
  if (!takes.range) return String(value);
  if (typeof value === 'number') return value;
  if (isMissing(value)) return null;
  const [min, max] = takes.range;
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
  notices: string[],
): SharedAnswers {
  const takes = new Map(
    versions.map(({ version, study }) => [
      version,
      new Map(allQuestionsOf(study).map((one) => [one.id, takesOf(one)])),
    ]),
  );
  const askingOf = askingFinder();
  const shared = noAnswers();
  const unlisted = { count: 0, first: '' };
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
      const taken = questions?.get(row.question_id);
      row.value = valueFor(taken, row, place);
      if (typeof row.value === 'string' && taken?.chosenIn?.(row.value).isListed === false) {
        unlisted.count++;
        unlisted.first ||= `${shown(row.value)} for ${row.question_id} in row ${place.line}`;
      }
      own.push(share(row, asking));
      times.push(row.response_ms);
      return asking.number;
    };
  });
  if (unlisted.count > 0)
    notices.push(
      `${file.name} has ${plural(unlisted.count, 'answer')} outside the question’s options, such as ${unlisted.first}. A spreadsheet can make such changes, and they leave an option’s count too low.`,
    );
  trimLists(shared.byPerson);
  trimLists(shared.times);
  return shared;
}
