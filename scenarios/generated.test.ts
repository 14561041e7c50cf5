import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { withReference } from '../scripts/study-reference';
import { designAdvice } from '../src/core/study/advice/advice';
import { requireStudy } from '../src/core/study/load';
import { studyJsonSchema } from '../src/core/study/schema';
import { shippedText } from '../src/core/study/testing/studies';

const page = readFileSync(new URL('../docs/study-files.md', import.meta.url), 'utf8');
const STALE = 'Run `npm run generate`';

it('ships the current JSON Schema', () => {
  expect(JSON.parse(shippedText('study.schema.json')), STALE).toEqual(studyJsonSchema());
});

it('has the current reference in the manual, with every field described', () => {
  expect(page, STALE).toBe(withReference(page));
  expect(page.match(/^\| `.*\| {2}\|$/gm)).toBeNull();
});

it('gives examples in the manual that are valid studies', () => {
  const examples = [...page.matchAll(/```yaml\n((?:format|extends):[\s\S]*?)```/g)].map(([, text]) => text);
  expect(examples).toHaveLength(2);
  for (const text of examples)
    expect(designAdvice(requireStudy(text, 'example', shippedText).study)).toEqual([]);
});
