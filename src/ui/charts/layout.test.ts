import fc from 'fast-check';
import { expect, test } from 'vitest';
import { axisOver, endsOf } from './axis';
import { DOT, dotScale, stacksOf, stacksPath } from './dot-layout';
import { shorten, textWidth, wrap } from './text';

const thousandths = fc.integer({ min: -1e7, max: 1e7 }).map((value) => value / 1000);

test('an axis has a length, few ticks, and room for every value', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(thousandths, fc.constantFrom(null, 0, 1, -1))), (values) => {
      const axis = axisOver('', values);
      const [low, high] = endsOf(axis);
      expect(high).toBeGreaterThan(low);
      expect(axis.ticks.length).toBeLessThanOrEqual(7);
      expect(new Set(axis.ticks.map(axis.format)).size).toBe(axis.ticks.length);
      expect(values.filter((value) => value !== null && (value < low || value > high))).toEqual([]);
    }),
  );
});

test('every person is drawn once, inside their lane', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 0, max: 8 }), { minLength: 1, maxLength: 40, size: 'max' }),
      (steps) => {
        const stacks = stacksOf(steps.map((step) => step * 60));
        const scale = dotScale([{ stacks }], 32);
        const heights = [...stacksPath(stacks, scale, 32).matchAll(/ (\S+?)h/g)].map(([, y]) => Number(y));
        expect(heights).toHaveLength(steps.length);
        expect(Math.min(...heights)).toBeGreaterThanOrEqual(DOT / 2);
      },
    ),
  );
});

test('ten thousand people become a few bars in proportion', () => {
  const stacks = stacksOf(Array.from({ length: 10_000 }, (_, index) => (index < 8_000 ? 0 : 100)));
  expect(stacksPath(stacks, dotScale([{ stacks }], 32), 32)).toBe('M0.0 32.0v-32M100.0 32.0v-8');
});

test('wrapped text fits its width', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }), (text) => {
      for (const line of wrap(text, 90)) expect(textWidth(line)).toBeLessThanOrEqual(90);
    }),
  );
});

test('a cell’s id that is too long keeps the levels at its end', () => {
  expect(shorten('RULES_WITH_A_COUNTDOWN/hidden/low', 170)).toMatch(/^RULES.*….*\/hidden\/low$/);
  expect(shorten('A sentence that is too long to fit', 100)).toMatch(/^A sentence.*…$/);
});
