import { columnsOf } from '../../csv/columns';
import { type Csv, type CsvFile, openCsv } from '../../csv/read';
import { unescapeFormula } from '../../csv/write';
import { RULES } from '../../permissions/types';
import type { AnswerRow, FlowRow, RuleRow } from '../../tables/rows';
import { PAGES, RULE_CHANGES, STAGES } from '../columns';
import type { Roster } from './participants';

/** Someone removed from the two core files may still have rows here. Those are passed over. */
const personIn = (csv: Csv, roster: Roster) =>
  columnsOf(csv).as('participant_id', (text) => roster.find(unescapeFormula(text.trim())));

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

export function readAnswers(file: CsvFile, roster: Roster): AnswerRow[] {
  const csv = openCsv(file, ['participant_id', 'page', 'question_id', 'scale', 'value', 'score']);
  const read = columnsOf(csv);
  const people = personIn(csv, roster);
  const [pages, question, scale] = [read.oneOf('page', PAGES), read.id('question_id'), read.text('scale')];
  const numbers = new Map<string, number>();
  const questionNumber = read.as(
    'question_id',
    (id) => numbers.get(id) ?? numbers.set(id, numbers.size).size - 1,
  );
  const value = read.as('value', (text) =>
    isPlainNumber(text) ? Number(text) : unescapeFormula(text) || null,
  );
  const judgement = read.oneOf('value', RULES);
  const [attempt, score, time] = [read.integer('attempt'), read.number('score'), read.count('response_ms')];
  const [passed, pasted] = [read.flagOrNull('passed'), read.flagOrNull('pasted')];
  const rows: AnswerRow[] = [];
  const lines = roster.everyone.map((): number[] => []);
  while (csv.next()) {
    const person = people.get();
    if (!person) continue;
    const page = pages.get();
    // Only these two pages feed an estimate, and each of their questions is answered once.
    if (page === 'examples' || page === 'survey')
      claim(lines[person.index], 2 * questionNumber.get() + (page === 'survey' ? 1 : 0), csv);
    rows.push({
      participant_id: person.row.participant_id,
      page,
      question_id: question.get(),
      attempt: attempt.get() ?? 1,
      scale: scale.get(),
      value: page === 'examples' ? judgement.get() : value.get(),
      score: score.get(),
      passed: passed.get(),
      pasted: pasted.get() ?? false,
      response_ms: time.get() ?? 0,
    });
  }
  return rows;
}

const isPlainNumber = (text: string) => Number.isFinite(Number(text)) && String(Number(text)) === text;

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
