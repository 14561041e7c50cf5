import { expect, test } from 'vitest';
import { richText } from './rich-text';
import { plainText } from './view/plain-text';

const LONG = 'We keep your answers for ten years, on a server that is run by the';

test.each([
  ['an address', 'Ethics office\nMain Street 1\nethics@example.org', 3],
  ['a break made with spaces', `${LONG}  \nuniversity.`, 2],
  ['a break made with a backslash', `${LONG}\\\nuniversity.`, 2],
  ['a sentence on each line', `${LONG} university.\nYou can withdraw.`, 2],
  ['labelled lines', `${LONG} university\n**Phone:** 555 0100`, 2],
  ['a wrapped sentence', `${LONG}\nUniversity of **Twente, ${LONG}\nstate**.`, 1],
])('%s keeps the lines that were meant', (_, markdown, lines) => {
  const text = plainText(richText(markdown));
  expect(text.split('\n')).toHaveLength(lines);
  expect(text).not.toMatch(/[*\\]/);
});

test('a list keeps its numbers, and the lists and paragraphs inside its items', () => {
  const [list] = richText(
    '3. We record\n   - your **answers**\n   - their times\n\n   Nothing else.\n4. We pay',
  );
  expect(list).toMatchObject({
    start: 3,
    items: [[{ text: 'We record' }], [{ text: 'We pay' }]],
    beneath: [[{ type: 'list', ordered: false }, { type: 'paragraph' }], []],
  });
  expect(plainText([list])).toBe('We record\nyour answers\ntheir times\nNothing else.\nWe pay');
});

test('boxes to tick, and links by reference, stay in their lines', () => {
  const text = richText('- [ ] I have read [this][sheet]\n\n[sheet]: https://example.org');
  expect(plainText(richText('- [ ] One\n\n- [x] Two'))).toBe('[ ] One\n[x] Two');
  expect(plainText(text.slice(0, 1))).toBe('[ ] I have read this');
  expect(text[0].items[0].at(-1).href).toBe('https://example.org');
});

test('fenced code keeps its whitespace and its marks, and text that is only indented is no code', () => {
  const code = '  a = *b*\n\n\tc  # d';
  expect(richText(`Run \`rm  *\`:\n\n\`\`\`diff\n${code}\n\`\`\`\n\n    Indented`)).toEqual([
    { type: 'paragraph', spans: [{ text: 'Run ' }, { text: 'rm  *', code: true }, { text: ':' }] },
    { type: 'code', style: 'diff', spans: [{ text: code }] },
    { type: 'paragraph', spans: [{ text: 'Indented' }] },
  ]);
});
