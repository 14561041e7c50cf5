import { expect, test } from 'vitest';
import { quotedText } from './variables';

test('a long question is cut between words, or anywhere if it has none', () => {
  expect(quotedText('For how many years, roughly, have you been programming?')).toBe(
    '“For how many years, roughly, have you been…”',
  );
  expect(quotedText('信'.repeat(60))).toBe(`“${'信'.repeat(47)}…”`);
});
