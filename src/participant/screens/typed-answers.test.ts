import fc from 'fast-check';
import { expect, test } from 'vitest';
import { storableText, typedNumber } from './typed-answers';

test.each([
  [' 42 ', 1, 42],
  ['2,5', 0.5, 2.5],
  ['.5', 0.5, 0.5],
  ['−3', 1, -3],
  ['４２', 1, 42],
  ['1.125', 0.001, 1.125],
  ['1,000', 1, Number.NaN],
  ['1.000', 1, Number.NaN],
  ['0x10', 1, Number.NaN],
  ['1e3', 1, Number.NaN],
  ['forty', 1, Number.NaN],
])('reads %j at step %d as %d', (text, step, number) => {
  expect(typedNumber(text, step)).toBe(number);
});

test('changes nothing in a text but what cannot be stored', () => {
  expect(storableText('a\0b\uD83D 😀')).toBe('ab\uFFFD 😀');
  const texts = fc.string({ unit: 'grapheme' });
  fc.assert(fc.property(texts, (text) => storableText(text) === text));
});
