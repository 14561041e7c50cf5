import { type Attitudes, addJudgement, addScore, noAttitudes } from '../../analysis/attitudes';
import { columnsOf } from '../../csv/columns';
import { type Csv, type CsvFile, openCsv } from '../../csv/read';
import { RULES } from '../../permissions/types';
import type { FlowRow, RuleRow } from '../../tables/rows';
import { PAGES, RULE_CHANGES, STAGES } from '../columns';
import { READ_LIMITS } from './limits';
import type { Roster } from './participants';

/** Someone removed from the two core files may still have rows here. Those are passed over. */
const personIn = (csv: Csv, roster: Roster) => columnsOf(csv).as('participant_id', roster.find);

export function readRules(file: CsvFile, roster: Roster): RuleRow[] {
  const csv = openCsv(file, ['participant_id', 'sequence', 'position', 'change', 'category', 'rule']);
  const read = columnsOf(csv);
  const people = personIn(csv, roster);
  const [sequence, position, amount] = [
    read.integer('sequence'),
    read.integer('position'),
    read.number('max_amount'),
  ];
  const [change, category, rule] = [
    read.oneOf('change', RULE_CHANGES),
    read.id('category'),
    read.oneOf('rule', RULES),
  ];
  const [tool, target, recipient] = [read.text('tool'), read.text('target'), read.text('recipient')];
  const rows: RuleRow[] = [];
  const lines = roster.everyone.map((): number[] => []);
  while (csv.next()) {
    const person = people.get();
    if (!person) continue;
    claim(lines[person.index], sequence.required(), csv);
    rows.push({
      participant_id: person.row.participant_id,
      sequence: sequence.required(),
      position: position.required(),
      change: change.get(),
      category: category.get(),
      rule: rule.get(),
      tool: tool.get(),
      target: target.get(),
      recipient: recipient.get(),
      max_amount: amount.get(),
    });
  }
  return rows;
}

/** What each participant's answers add up to. This is the largest file, so its rows are counted and not kept. */
export function readAnswers(file: CsvFile, roster: Roster): { attitudes: Attitudes[]; length: number } {
  const csv = openCsv(file, ['participant_id', 'page', 'question_id', 'scale', 'value', 'score']);
  const read = columnsOf(csv);
  const people = personIn(csv, roster);
  const [pages, scales] = [read.oneOf('page', PAGES), read.as('scale', (text) => text.trim())];
  const [judgement, score] = [read.oneOf('value', RULES), read.number('score')];
  const numbers = new Map<string, number>();
  const numberOf = (key: string) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const questionOn = (page: string) => read.as('question_id', (id) => numberOf(`${page} ${id}`));
  const [example, item] = [questionOn('examples'), questionOn('survey')];
  const attitudes = roster.everyone.map(noAttitudes);
  const lines = new Array<number[]>(attitudes.length);
  let length = 0;
  while (csv.next()) {
    const index = people.get()?.index;
    const own = index === undefined ? undefined : attitudes[index];
    if (index === undefined || !own) continue;
    length++;
    const scale = scales.get();
    const page = scale && pages.get();
    if (page !== 'examples' && page !== 'survey') continue;
    lines[index] ??= new Array(numbers.size);
    claim(lines[index], (page === 'survey' ? item : example).get(), csv);
    if (page === 'examples') addJudgement(own, scale, judgement.get());
    else addScore(own, scale, score.get());
    if (numbers.size > READ_LIMITS.scoredQuestions)
      csv.scanner.fail(`there are more than ${READ_LIMITS.scoredQuestions} scored questions`);
  }
  return { attitudes, length };
}

/** Notes which row holds this entry of a person's, and refuses a second one. */
function claim(lines: number[] = [], entry: number, { scanner }: Csv) {
  if (lines[entry]) scanner.fail(`this repeats row ${lines[entry]}`);
  lines[entry] = scanner.row;
}

export function readFlow(file: CsvFile): FlowRow[] {
  const csv = openCsv(file, ['version', 'wave', 'stage', 'count']);
  const read = columnsOf(csv);
  const [version, wave, count] = [read.integer('version'), read.integer('wave'), read.integer('count')];
  const stage = read.oneOf('stage', STAGES);
  const rows = new Map<string, FlowRow>();
  while (csv.next()) {
    const row = {
      version: version.required(),
      wave: wave.required(),
      stage: stage.get(),
      count: count.required(),
    };
    const key = `${row.version} ${row.wave} ${row.stage}`;
    if (rows.has(key)) csv.scanner.fail(`${row.stage} is counted twice for this version and wave`);
    rows.set(key, row);
  }
  return [...rows.values()];
}
