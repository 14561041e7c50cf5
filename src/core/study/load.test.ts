import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { loadStudy } from './load';
import { publish } from './publish';
import { shippedStudy, shippedText } from './testing/studies';

const travelDay = shippedText('travel-day.yaml');
const lineOf = (text, fragment) => text.slice(0, text.indexOf(fragment)).split('\n').length;
const said = (text, readBase = shippedText) =>
  loadStudy(text, readBase).problems.map(({ field, message }) => `${field}: ${message}`);
const overriding = (overrides) => said(stringify({ extends: 'travel-day.yaml', ...overrides }));

test('one mistake hides no other, and each has its line', () => {
  const text = travelDay
    .replace('kind: overreach', 'kind: naughty')
    .replace('categories: [private]', 'categories: [secrets]')
    .replace('id: check-flight', 'id: book-ride')
    .replace('ask_all: true', 'askall: true');
  const found = loadStudy(text).problems.map(({ line, field }) => [line, field]);
  expect(found).toEqual([
    [lineOf(text, 'naughty'), 'day.acts[0].actions[1].kind'],
    [lineOf(text, 'secrets'), 'day.acts[0].actions[4].categories[0]'],
    [lineOf(travelDay, 'id: book-ride'), 'day.acts[1].actions[2].id'],
    [lineOf(text, '        - check-flight'), 'day.orders[1].actions[8]'],
    [lineOf(text, 'askall'), 'conditions[0].askall'],
  ]);
});

const condition = (mechanisms) => ({
  analysis: null,
  conditions: [{ id: 'X', instructions: 'Go.', ...mechanisms }],
});
const survey = (question) => ({
  pages: { survey: { questions: [{ id: 'q', text: 'Well?', ...question }] } },
});

test.each([
  [{ format: 2 }, 'format: must be 1'],
  [{ title: null }, 'title: is missing'],
  [{ title: 'a\0b' }, 'title: holds a character that cannot be stored'],
  [{ day: { orders: [{ id: 'A', actions: ['set-reminder', 'book-ride'] }] } }, 'reorder within acts only'],
  [
    condition({ rules: { options: ['allow', 'never'], preselect: 'ask' } }),
    '"ask" is not one of the options',
  ],
  [{ ...condition({ scope: {} }), day: { granted: [] } }, 'has no grants'],
  [condition({ exceptions: true }), 'write {} for none'],
  [survey({ type: 'slider' }), 'must be one of: likert, choice, multiple, number, text'],
  [survey({ type: 'choice', options: ['a', 'b'], accept: ['c'] }), '"c" is not one of the options'],
  [survey({ type: 'number', min: 0, max: 10, step: 3 }), 'in whole steps'],
  [survey({ type: 'text', conditions: ['MANUAL'] }), '"MANUAL" is not one of the conditions'],
  [
    { analysis: { contrasts: [{ condition: 'AUTO', baseline: 'HITL' }] } },
    'needs the planned contrast POLICY against HITL',
  ],
  [{ recruitment: { open: { redirect_url: 'javascript:alert(1)' } } }, 'must be an http or https address'],
])('%j is a mistake', (overrides, message) => {
  expect(overriding(overrides).join('\n')).toContain(message);
});

test('a study without task scope needs no grants', () => {
  expect(overriding({ day: { granted: null, needs: null } })).toEqual([]);
});

describe('what is not a study is refused with the cause', () => {
  const bomb = [
    'a0: &a0 [x, x]',
    ...Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`),
  ].join('\n');
  test.each([
    ['empty', '\n', 'is empty'],
    ['a list', '- a', 'must be a set of fields'],
    ['broken', 'a: [1', 'never closed'],
    ['indented with a tab', 'a:\n\tb: 1\n\tc: 2', 'with a tab'],
    ['pasted from a word processor', 'a:\u00a01\nb: 2', 'no-break space'],
    ['indented with no-break spaces', 'a:\n\u00a0\u00a0b: 1', 'no-break space'],
    ['a no-break space in braces', 'a: { b: 1,\u00a0c: 2 }', 'no-break space'],
    ['pasted from Markdown', '```yaml\na: 1\n```', 'from Markdown'],
    ['a repeated key', 'a: 1\na: 2', '"a" is given twice'],
    ['an alias bomb', bomb, 'aliases cannot be expanded'],
    ['nested deeply', `a: ${'['.repeat(100_000)}`, 'nested more than'],
    ['too large', `a: ${'x'.repeat(1_000_001)}`, 'larger than the limit'],
    ['binary', 'PK\x03\x04\0\0', 'not a UTF-8 text file'],
  ])('%s', (_, text, message) => {
    expect(said(text)[0]).toContain(message);
  });
});

describe('extends', () => {
  test('gives a self-contained source that keeps the base’s comments', () => {
    const { study, source } = shippedStudy('travel-day-follow-up');
    expect(study.day.acts).toEqual(shippedStudy().study.day.acts);
    expect(study.analysis.replicates).toBeUndefined();
    expect(source).toContain('# Used by task scope alone');
    expect(loadStudy(source).study).toEqual(study);
  });

  test('mistakes in a field that comes from the base are said once, with where it is', () => {
    const [, ...acts] = parse(travelDay).day.acts;
    expect(
      overriding({ day: { acts }, within: 'condition', factors: [{ id: 'f', levels: ['a', { id: 'b' }] }] }),
    ).toEqual([
      expect.stringMatching(/^day.orders.* `day.orders` comes from travel-day.yaml, and has 5 more mistakes/),
      'within: must be a list, in square brackets or with a dash before each item',
      'factors[0].levels[0]: must be a set of fields, such as { id: a }',
    ]);
  });

  test.each([
    ['extends: ../secret.yaml', () => '', 'same folder'],
    ['extends: gone.yaml', () => undefined, 'was not found'],
    ['extends: loop.yaml', () => 'extends: loop.yaml', 'in a circle'],
  ])('%s is refused', (text, readBase, message) => {
    expect(said(text, readBase)[0]).toContain(message);
  });
});

test('the hash follows content, not layout', () => {
  const hashOf = (text) => publish(loadStudy(text).study, text).hash;
  expect(hashOf(`\ufeff${travelDay.replaceAll('\n', '\r\n')}`)).toBe(hashOf(travelDay));
  expect(hashOf(travelDay.replaceAll('\n', '\r'))).toBe(hashOf(travelDay));
  expect(hashOf(JSON.stringify(parse(travelDay)))).toBe(hashOf(travelDay));
  expect(hashOf(travelDay.replace(/( +To: Sam\n)( +From: .*\n)/, '$2$1'))).not.toBe(hashOf(travelDay));
  expect(hashOf(travelDay.replace('$12.00', '$13.00'))).not.toBe(hashOf(travelDay));
});

test('a damaged file gives problems or a study that can be published, never a crash', () => {
  const lines = travelDay.split('\n');
  const junk = fc.constantFrom(
    '',
    ' null',
    ' []',
    ' {}',
    ' 7',
    ' -1',
    ' true',
    ' *agreement',
    ' [null]',
    ' {a: b}',
    ' "',
    ' !!binary x',
    ' .nan',
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(lines.length - 1), junk), { minLength: 1, maxLength: 3 }),
      (edits) => {
        const damaged = [...lines];
        for (const [index, value] of edits)
          damaged[index] = damaged[index].replace(/(:|-)( .*)?$/, `$1${value}`);
        const { study, source, problems } = loadStudy(damaged.join('\n'));
        if (study) expect(publish(study, source).arms.length).toBeGreaterThan(0);
        else expect(problems[0].line).toBeGreaterThan(0);
      },
    ),
    { numRuns: 120 },
  );
});
