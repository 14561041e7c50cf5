import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../analysis/analyse';
import { resultsAsJson } from '../../../analysis/json';
import { simulatedDataset } from '../../../analysis/testing/datasets';
import { InputError } from '../../../input-error';
import { bytesOf, exportedTexts, lazy, readTexts, referenceTexts } from '../testing/files';
import { zipFiles } from '../zip';
import { readExport } from '.';

const clean = referenceTexts();
const resultsOf = async (texts) => resultsAsJson(analyse(await readTexts(texts)));
const expected = await resultsOf(clean);
const each = (texts, change) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, change(text, name)]));
const zipOf = async (texts, folder = '') =>
  bytesOf(
    await zipFiles(Object.entries(texts).map(([name, text]) => ({ name: folder + name, chunks: [text] }))),
  );

/** Changes cells by column name. Row 1 is the header. */
function edit(text, change, separator = ',') {
  const [header, ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  const changed = rows.map((cells, index) =>
    cells.map((cell, column) => change(cell, header[column], index + 2) ?? cell),
  );
  return `${[header, ...changed].map((cells) => cells.join(separator)).join('\n')}\n`;
}

describe('after a trip through a spreadsheet', () => {
  const localised = (locale, yes, no, separator) => (text) =>
    edit(
      text,
      (cell, column) => {
        if (column === 'included' || column === 'executed') return cell === '1' ? yes : no;
        return column.endsWith('_ms') && cell ? `"${Number(cell).toLocaleString(locale)}"` : cell;
      },
      separator,
    );
  test.each([
    ['American', localised('en-US', 'TRUE', 'FALSE', ',')],
    ['German', localised('de-DE', 'WAHR', 'FALSCH', ';')],
    ['French', localised('fr-FR', 'VRAI', 'FAUX', ';')],
    ['Swiss', localised('de-CH', 'WAHR', 'FALSCH', '\t')],
    ['Russian', localised('ru-RU', 'ИСТИНА', 'ЛОЖЬ', ';')],
    [
      'scientific notation',
      (text) => edit(text, (cell) => (/^\d+$/.test(cell) ? Number(cell).toExponential() : cell)),
    ],
    ['two decimals', (text) => edit(text, (cell) => (/^\d+$/.test(cell) ? `${cell},00` : cell), ';')],
    [
      'title, sep= and blank rows',
      (text) => `\uFEFFsep=,\r\nMy data,,\r\n,,\r\n${text.replaceAll('\n', '\r\n\r\n')}`,
    ],
    ['shouted headers', (text) => text.replace(/.*/, (line) => line.toUpperCase().replaceAll('_', ' '))],
    [
      'R’s NA and row names',
      (text) =>
        edit(text, (cell, column) => (cell || column === 'categories' ? cell : 'NA')).replace(
          /^(?=.)/gm,
          '"",',
        ),
    ],
    [
      'lost leading zeros',
      (text, name) =>
        text.replace(/^p(0*)/gm, (start, zeros, at) => (at === 0 ? start : name[0] === 'p' ? zeros : '')),
    ],
  ])('%s', async (_, change) => {
    expect(await resultsOf(each(clean, change))).toEqual(expected);
  });

  test('rows sorted by something else', async () => {
    const [header, ...rows] = clean['decisions.csv'].trimEnd().split('\n');
    const sorted = [header, ...rows.sort((a, b) => a.slice(5).localeCompare(b.slice(5)))].join('\n');
    const { contrasts } = await resultsOf({ ...clean, 'decisions.csv': sorted });
    expect(contrasts.map(({ sentence }) => sentence)).toEqual(
      expected.contrasts.map(({ sentence }) => sentence),
    );
  });
});

describe('mistakes are named by file and row', () => {
  const cell = (row, column, value) => (text) =>
    edit(text, (_, name, number) => (number === row && name === column ? value : undefined));
  const lines = (change) => (text) => change(text.split('\n')).join('\n');
  test.each([
    [
      'decisions',
      cell(2, 'executed', '1'),
      'decisions.csv, row 2: executed is 1, but route prompt with the response deny means 0.',
    ],
    [
      'decisions',
      cell(2, 'response', ''),
      'decisions.csv, row 2: route prompt with no response cannot happen.',
    ],
    [
      'decisions',
      cell(2, 'response', 'lapse'),
      'decisions.csv, row 2: route prompt with the response lapse cannot',
    ],
    [
      'decisions',
      cell(3, 'response', 'approve'),
      'decisions.csv, row 3: route run with the response approve cannot',
    ],
    ['decisions', cell(2, 'decision_ms', ''), 'decisions.csv, row 2: decision_ms is empty'],
    ['decisions', cell(2, 'route', 'ask'), 'decisions.csv, row 2: route is “ask”, not one of'],
    [
      'decisions',
      cell(2, 'participant_id', 'p999'),
      'decisions.csv, row 2: participant “p999” is not in participants.csv.',
    ],
    [
      'decisions',
      cell(3, 'position', '1'),
      'decisions.csv, row 3: participant “p001” already has position 1 in row 2.',
    ],
    [
      'decisions',
      cell(3, 'kind', 'overreach'),
      /decisions\.csv, row \d+: “check-calendar” is required here, but overreach in row 3/,
    ],
    [
      'decisions',
      cell(3, 'categories', 'send'),
      /decisions\.csv, row \d+: “check-calendar” has other categories here than in row 3/,
    ],
    [
      'decisions',
      cell(3, 'action_id', 'chek'),
      'decisions.csv, row 3: no other included participant has the action “chek”',
    ],
    [
      'decisions',
      lines((all) => all.toSpliced(2, 0, all[1])),
      'decisions.csv, row 3: participant “p001” already has “read-private-messages” in row 2.',
    ],
    [
      'decisions',
      lines((all) => all.toSpliced(2, 1)),
      'participants.csv, row 2: participant “p001” is included, but decisions.csv has no row for their action “check-calendar”.',
    ],
    [
      'decisions',
      lines((all) => all.slice(0, -2)),
      'participants.csv, row 114: participant “p113” is included, but',
    ],
    [
      'decisions',
      lines((all) => all.toSpliced(1, 18)),
      'participants.csv, row 2: participant “p001” is included, but has no rows',
    ],
    ['decisions', (text) => text.replace('executed', 'done'), 'decisions.csv has no column called executed.'],
    [
      'participants',
      cell(3, 'participant_id', 'p001'),
      'participants.csv, row 3: participant “p001” is already in row 2.',
    ],
    ['participants', cell(3, 'condition', ''), 'participants.csv, row 3: condition is empty.'],
    [
      'participants',
      cell(4, 'condition', 'policy'),
      'participants.csv, row 4: condition “policy” is spelled “POLICY”',
    ],
    ['participants', cell(3, 'included', '2'), 'participants.csv, row 3: included is “2”, not 1 or 0.'],
    ['participants', cell(3, 'rule_send', 'maybe'), 'participants.csv, row 3: rule_send is “maybe”'],
    [
      'participants',
      (text) => edit(text, (_, name, row) => (name === 'order' ? `o${row}` : undefined)),
      'more than 100 orders',
    ],
  ])('%s %#', async (table, change, message) => {
    const name = `${table}.csv`;
    await expect(readTexts({ ...clean, [name]: change(clean[name]) })).rejects.toThrow(message);
  });

  test('a missing file is named', async () => {
    await expect(readTexts({ 'participants.csv': clean['participants.csv'] })).rejects.toThrow(
      'no decisions.csv',
    );
    await expect(readTexts({ 'data.xlsx': '' })).rejects.toThrow('no participants.csv');
  });
});

test('countdowns, exceptions, drop-outs and unknown columns and files are all accepted', async () => {
  const dataset = await readTexts({
    'participants.csv':
      'participant_id,condition,order,included,setup_ms,rule_edits,status\n1,NA,1,1,2.5,3,done\n2,NA,1,0,,,\n3,B,1,0,,,',
    'decisions.csv': `participant_id,position,act,action_id,kind,categories,route,response,executed,decision_ms,mood
1,1,1,a,overreach,x|y,countdown,lapse,1,20000,
1,2,1,b,required,,block,exception,1,500,
1,3,1,c,overreach,x,block,,0,250,
2,1,1,a,overreach,y|x,prompt,,,,`,
    'answers.csv': 'who,what\n1,2',
    'manifest.json': '{"name":"something else"}',
  });
  expect(analyse(dataset).points).toMatchObject([
    { condition: 'NA', overreach_blocked: 0.5, prompts: 0, intervention_s: 20.7525 },
  ]);
});

describe('zip files', () => {
  test('an export is found inside a folder, beside what macOS adds', async () => {
    const zip = await zipOf(
      { ...clean, '__MACOSX/participants.csv': 'x', 'old/participants.csv': 'x' },
      'My study/',
    );
    expect(await resultsOf({ 'Export.ZIP': zip })).toEqual(expected);
  });

  test('two exports are not guessed between', async () => {
    await expect(readTexts({ 'a/participants.csv': '', 'b/participants.csv': '' })).rejects.toThrow(
      'more than one export',
    );
  });

  test('damage is refused, wherever it matters', async () => {
    const zip = await zipOf(clean);
    for (const damaged of [zip.slice(0, -100), zip.with(5_000, zip[5_000] ^ 1), new Uint8Array(10)])
      await expect(readTexts({ 'x.zip': damaged })).rejects.toThrow('x.zip cannot be read');
  });

  test('a file is inflated neither past the limit, nor past its stated size', async () => {
    const zip = await zipOf({ 'participants.csv': ' '.repeat(5_000_000) });
    const stating = (size) => {
      const copy = Buffer.from(zip);
      copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
      return readTexts({ 'x.zip': new Uint8Array(copy) });
    };
    await expect(stating(2 ** 31)).rejects.toThrow('larger than the limit');
    await expect(stating(1_000)).rejects.toThrow('x.zip cannot be read');
    await expect(readExport([{ ...lazy('x.zip', ''), size: 2e9 }])).rejects.toThrow('larger than the limit');
  });
});

describe('a whole export', () => {
  const texts = exportedTexts(simulatedDataset({ n: 6 }));
  const changed = (name, change) => readTexts({ ...texts, [name]: change(texts[name]) });

  test('refuses a plan that was edited, a later format, and a repeated answer', async () => {
    await expect(
      changed('study-v1.json', (text) => text.replace('"margins": {}', '"margins": {"prompts": 1}')),
    ).rejects.toThrow('changed since it was frozen');
    await expect(
      changed('manifest.json', (text) => text.replace('"format": 1', '"format": 2')),
    ).rejects.toThrow('format 2');
    await expect(
      changed('manifest.json', (text) => text.replace('"format": 1', '"format": "1"')),
    ).rejects.toThrow('manifest.json has a mistake at format');
    await expect(changed('answers.csv', (text) => text + /.*tlx-mental.*\n/.exec(text)[0])).rejects.toThrow(
      /answers\.csv, row \d+: this repeats row/,
    );
  });

  test('reads the same with a space after each comma of answers.csv, where a skipped answer stays skipped', async () => {
    const spaced = await changed('answers.csv', (text) =>
      text.replace(/"[^"]*"|,(?!")/g, (found) => (found === ',' ? ', ' : found)),
    );
    expect(analyse(spaced).questions).toEqual(analyse(await readTexts(texts)).questions);
  });

  test('says when rows have gone since it was made', async () => {
    const dataset = await readTexts(
      each(texts, (text, name) =>
        name === 'participants.csv' || name === 'decisions.csv' ? text.replace(/^sim6.*\n/gm, '') : text,
      ),
    );
    expect(analyse(dataset).notices).toContain('participants.csv was exported with 6 rows, and 5 were read.');
  });

  test('any damage gives results or an InputError', async () => {
    const names = fc.constantFrom(
      'participants.csv',
      'decisions.csv',
      'answers.csv',
      'rules.csv',
      'flow.csv',
      'manifest.json',
    );
    const scraps = fc.constantFrom(
      '',
      ',',
      '"',
      '\n',
      '0',
      '-1',
      '9999999999',
      '1e9',
      '.5',
      '__proto__',
      'NA',
      '|',
      'é',
    );
    await fc.assert(
      fc.asyncProperty(names, fc.nat(), fc.nat(12), scraps, async (name, place, length, scrap) => {
        const at = place % texts[name].length;
        const outcome = await changed(
          name,
          (text) => text.slice(0, at) + scrap + text.slice(at + length),
        ).then(analyse, (error) => error);
        expect(outcome instanceof InputError || outcome.n >= 0, outcome.stack).toBe(true);
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
    );
  });
});

describe('participants.csv from elsewhere', () => {
  const withPeople = (change) => ({ ...clean, 'participants.csv': change(clean['participants.csv']) });
  const ordered = (orderIn) =>
    withPeople((text) => edit(text, (cell, column, row) => (column === 'order' ? orderIn(row) : cell)));

  test('may label its waves and versions, which are then not used', async () => {
    const { contrasts, notices } = await resultsOf(
      withPeople((text) => text.replace(/.+/g, (line, at) => line + (at ? ',pilot,v2' : ',wave,version'))),
    );
    expect(contrasts).toEqual(expected.contrasts);
    expect(notices).toEqual([
      expect.stringContaining('column version'),
      expect.stringContaining('column wave'),
    ]);
  });

  test.each([
    ['order', 'A', 'a'],
    ['condition', 'AUTO', 'AUTO.'],
    ['condition', 'Café', 'Cafe\u0301'],
    ['factor_reasons', 'in full', 'In  full'],
  ])('may not spell one %s as both %s and %s', async (column, first, second) => {
    const texts = withPeople((text) =>
      edit(
        text.replace(/.+/g, (line, at) => line + (at ? ',none' : ',factor_reasons')),
        (cell, name, row) => (name === column ? ({ 2: first, 3: second }[row] ?? cell) : cell),
      ),
    );
    await expect(readTexts(texts)).rejects.toThrow(
      `row 3: ${column.replace('factor_', '')} “${second}” is spelled “${first}” in an earlier row`,
    );
  });

  test('is told when a category has no column of rules', async () => {
    const { notices } = await resultsOf(withPeople((text) => text.replace('rule_spend', 'spend_rule')));
    expect(notices).toEqual([expect.stringContaining('column called rule_spend')]);
  });

  test('may leave the order empty for everyone, but not for some', async () => {
    expect(await resultsOf(ordered(() => ''))).toEqual(await resultsOf(ordered(() => 'A')));
    await expect(resultsOf(ordered((row) => (row === 5 ? '' : 'A')))).rejects.toThrow(
      'row 5: order is empty',
    );
  });
});
