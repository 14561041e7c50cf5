import { describe, expect, test } from 'vitest';
import { analyse } from '../../analysis/analyse';
import { datasetOf, frozen, simulatedDataset } from '../../analysis/testing/datasets';
import { simulatedSessions } from '../../planning/simulation/simulate';
import { playedRecord, SHIPPED, shippedStudy } from '../../study/testing/studies';
import { readCsv } from '../csv/read';
import { unzip } from './read/unzip';
import { recruitmentIdsCsv } from './recruitment-ids';
import { bytesOf, exportedTexts, lazy, readTexts } from './testing/files';
import { exportWorkbook } from './workbook';

const version = frozen(shippedStudy());
const rowsOf = (text, column) =>
  readCsv({ name: '', bytes: lazy('', text).bytes() }, [column]).map(({ cells }) => cells);
const eventsOf = (texts) =>
  texts['events.jsonl']
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

async function worksheetsOf(blob) {
  const parts = await unzip(lazy('x.xlsx', await bytesOf(blob)));
  const sheets = parts.filter(({ name }) => name.includes('worksheets/'));
  return Promise.all(sheets.map(async ({ bytes }) => new TextDecoder().decode(await bytes())));
}

test('what is read back gives the same rows and the same results', async () => {
  const dataset = simulatedDataset({
    id: 'travel-day-follow-up',
    n: 72,
    behaviour: { drop_out: 0.1, inattentive: 0.1 },
  });
  const read = await readTexts(exportedTexts(dataset));
  expect(read.tables).toEqual(dataset.tables);
  expect(analyse(read)).toEqual(analyse(dataset));
});

test.each(SHIPPED)(
  'in %s, sessions that stream past as they are played give the files of their logs',
  (id) => {
    const simulation = { n: 24, seed: 1, behaviour: { drop_out: 0.2 } };
    const { tables, ...rest } = simulatedDataset({ id, ...simulation });
    const sessions = simulatedSessions(rest.versions[0].study, simulation);
    expect(exportedTexts({ ...rest, sessions })).toEqual(exportedTexts({ tables, ...rest }));
  },
);

test('the files are the same whether or not rows are shared', () => {
  const dataset = simulatedDataset({ id: 'trust-repair', n: 8 });
  expect(exportedTexts(dataset)).toEqual(exportedTexts({ ...dataset, tables: { ...dataset.tables } }));
});

test('an export of nobody can be read', async () => {
  expect(analyse(await readTexts(exportedTexts(datasetOf([], [version]))))).toMatchObject({
    n: 0,
    notices: [],
  });
});

describe('free text stays text', () => {
  const text = '=HYPERLINK("x"), he said;\r\n\tsecond line 😀 <b>&amp; _x0041_ \u0007 ';
  const player = (screen) =>
    screen.type === 'question' && screen.question.type === 'text'
      ? { type: 'answered', question: screen.question.key, value: text, ms: 1 }
      : undefined;
  const dataset = datasetOf([playedRecord(version.study, { player, exclusion_note: '@café' })], [version]);
  const texts = exportedTexts(dataset);

  test('in CSV, behind an apostrophe that reading removes', async () => {
    expect(texts['answers.csv']).toContain(`"'=HYPERLINK`);
    expect((await readTexts(texts)).tables.answers.at(-1).value).toBe(text);
    expect(rowsOf(texts['participants.csv'], 'order')[0].exclusion_note).toBe('@café');
  });

  test('with a byte-order mark wherever Excel needs one', () => {
    const marked = ['participants.csv', 'decisions.csv', 'answers.csv'].map((name) =>
      texts[name].startsWith('\uFEFF'),
    );
    expect(marked).toEqual([true, false, true]);
  });

  test('exactly, in JSON Lines', () => {
    expect(eventsOf(texts).map(({ event }) => event)).toEqual(dataset.sessions[0].events);
  });

  test('exactly, in the workbook', async () => {
    const answers = (await worksheetsOf(await exportWorkbook(dataset)))[3];
    expect(answers).toContain(
      't="inlineStr"><is><t xml:space="preserve">=HYPERLINK("x"), he said;&#13;\n\tsecond line 😀 &lt;b&gt;&amp;amp; _x005F_x0041_ _x0007_ </t>',
    );
  });
});

test('a table too long for one worksheet goes on in the next', async () => {
  const sheets = await worksheetsOf(await exportWorkbook(simulatedDataset({ n: 6 }), 100));
  expect(sheets.slice(1, 3).map((xml) => xml.match(/<row /g).length)).toEqual([101, 9]);
});

test('the manifest counts all, and names no researcher', () => {
  const dataset = simulatedDataset({ n: 2 });
  const audit = [{ at: 'then', action: 'look', completed: 2, actor: 'someone@example.org' }];
  const texts = exportedTexts({ ...dataset, audit });
  expect(JSON.parse(texts['manifest.json'])).toMatchObject({
    synthetic: true,
    counts: { sessions: 2, events: eventsOf(texts).length, stale_events: 0, decisions: 36 },
    versions: [{ hash: version.hash, published_at: version.publishedAt }],
    audit: [{ action: 'look', completed: 2 }],
  });
  expect(Object.values(texts).join()).not.toContain('someone@');
});

test('the codebook covers every column, action and question', () => {
  const texts = exportedTexts(simulatedDataset({ n: 3 }));
  const headers = Object.keys(texts)
    .filter((name) => name.endsWith('.csv'))
    .flatMap((name) => /\w.*/.exec(texts[name])[0].split(','));
  const keys = { rule: 'category', scale: 'scale', answer: 'question' };
  for (const column of headers)
    expect(texts['codebook.md']).toContain(
      `\`${column.replace(/^(rule|scale|answer)_.*/, (_, family) => `${family}_<${keys[family]}>`)}\``,
    );
  expect(texts['codebook.md']).toMatch(
    /synthetic[\s\S]*\| call-airport \|[\s\S]*\| control-no-say \|.*reversed/,
  );
});

test('a recruitment ID cannot be a formula', () => {
  expect(recruitmentIdsCsv([{ participant_id: 'p', recruitment_id: '=1' }])).toContain("p,,'=1,");
});
