import { expect, test } from 'vitest';
import { table } from '../core/analysis/result-tables/table';
import { panelsOf } from './table-panels';

const tableOf = (cells) => {
  const columns = Array.from({ length: cells }, (_, cell) => `POLICY/hidden/${cell}`);
  return table({ id: 't', title: 'T', columns: ['Question', ...columns], notes: ['A note.'] }, [
    ['Trust', ...columns.map((_, cell) => `${cell} [1.00, 5.00], n = 40`)],
  ]);
};

test('a table that fits stays as it is', () => {
  expect(panelsOf(tableOf(2), 660)).toEqual([tableOf(2)]);
});

test('twelve cells go into panels that repeat the labels, keep each interval whole and lose nothing', () => {
  const whole = tableOf(12);
  const panels = panelsOf(whole, 660);
  expect(panels.map(({ rows }) => rows[0][0])).toEqual(['Trust', 'Trust']);
  expect(panels.flatMap(({ columns }) => columns.slice(1))).toEqual(whole.columns.slice(1));
  expect(panels.at(-1).rows[0].at(-1)).toBe('11\n[1.00, 5.00],\nn = 40');
  expect(panels.flatMap(({ notes }) => notes)).toEqual(['A note.']);
});
