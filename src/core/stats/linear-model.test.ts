import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../planning/simulation/random';
import { linearModel } from './linear-model';
import { peopleAt, termsOf } from './questions';
import { formulaOf, syntheticRows, versus } from './testing/designs';

function fitted(rows, variables, errors = 'CR3') {
  const model = linearModel(rows, formulaOf(variables), errors);
  const fit = model.fit(rows.map(({ y }) => y));
  return {
    design: model.design,
    ask: (question) => model.test(question)(fit),
    terms: () =>
      Object.fromEntries(
        termsOf(model.design).map(({ name, questions }) => [name, model.jointTest(questions)(fit)]),
      ),
  };
}

const FULL = { factors: ['a', 'w'], nuisance: ['order', 'period'], covariates: ['age'], moderator: 'trait' };
const mixedRows = (seed, people = 60) => syntheticRows({ seed, people, between: { a: 3 }, within: 2 });
const forSeeds = (check) => fc.assert(fc.property(fc.nat(2 ** 30), check), { numRuns: 15 });
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe('on any unbalanced design', () => {
  test('with nothing to adjust for, a mean weighs the cells equally', () => {
    forSeeds((seed) => {
      const rows = mixedRows(seed);
      const cellMean = (w) => mean(rows.filter((row) => row.a === 'a1' && row.w === w).map(({ y }) => y));
      const { estimate } = fitted(rows, { factors: ['a', 'w'] }).ask({ at: { a: 'a1' } });
      expect(estimate).toBeCloseTo((cellMean('w0') + cellMean('w1')) / 2, 10);
    });
  });

  test('the CR3 variance is the sum of the squared changes from leaving out each person', () => {
    forSeeds((seed) => {
      const rows = mixedRows(seed, 45);
      const question = { compare: [versus('w')], moderator: 4 };
      const { estimate, se } = fitted(rows, FULL).ask(question);
      fc.pre(se !== null);
      const changes = [...new Set(rows.map(({ person }) => person))].map((person) => {
        const others = rows.filter((row) => row.person !== person);
        return fitted(others, FULL).ask(question).estimate - estimate;
      });
      expect(se).toBeCloseTo(Math.hypot(...changes), 8);
    });
  });

  test('contrasts, simple effects, interactions and slopes agree with each other', () => {
    forSeeds((seed) => {
      const { ask, terms } = fitted(mixedRows(seed, 90), FULL);
      const of = (question) => ask(question).estimate;
      const compare = [versus('w')];
      const simple = ['a0', 'a1', 'a2'].map((a) => of({ compare, at: { a } }));
      expect(of({ compare })).toBeCloseTo(mean(simple), 9);
      expect(of({ compare })).toBeCloseTo(of({ at: { w: 'w1' } }) - of({ at: { w: 'w0' } }), 9);
      expect(of({ compare: [versus('a'), versus('w')] })).toBeCloseTo(simple[1] - simple[0], 9);
      expect(of({ compare, slope: 'trait' })).toBeCloseTo(
        of({ compare, moderator: 5 }) - of({ compare, moderator: 4 }),
        9,
      );
      expect(terms().w.p).toBeCloseTo(ask({ compare }).p, 9);
    });
  });

  test('neither the order of the rows nor the units change a test', () => {
    forSeeds((seed) => {
      const rows = mixedRows(seed, 90);
      const changed = seededRandom(seed)
        .shuffled(rows)
        .map((row) => ({ ...row, y: row.y * 1e-6, age: row.age * 3e10 + 1e12, trait: row.trait * 1e-9 }));
      const [before, after] = [fitted(rows, FULL).terms(), fitted(changed, FULL).terms()];
      expect(Object.keys(before)).toEqual(['a', 'w', 'age', 'trait', 'a:w', 'a:trait', 'w:trait']);
      for (const name of Object.keys(before)) expect(after[name].f / before[name].f).toBeCloseTo(1, 8);
    });
  });
});

test('the degrees of freedom are the residual’s with one row each, and otherwise people − 1', () => {
  const single = syntheticRows({ seed: 1, people: 40, between: { a: 3 } });
  const dfOf = (rows, errors) =>
    fitted(rows, { factors: ['a'], nuisance: ['order'] }, errors).ask({ compare: [versus('a')] }).df;
  expect([dfOf(single, 'CR3'), dfOf(single, 'HC1'), dfOf(mixedRows(1, 40), 'CR3')]).toEqual([36, 39, 39]);
});

test('a person counts once, however many rows they have', () => {
  const rows = syntheticRows({ seed: 1, people: 30, between: { a: 2 }, within: 3, dropOut: 0 });
  const { design } = fitted(rows, FULL);
  expect(peopleAt(design, { a: 'a0' }) + peopleAt(design, { a: 'a1' })).toBe(30);
  expect([peopleAt(design, { w: 'w2' }), peopleAt(design, {}), peopleAt(design, { a: 'a9' })]).toEqual([
    30, 30, 0,
  ]);
});

describe('what cannot be estimated says why, and spoils nothing else', () => {
  const rows = mixedRows(1, 90);
  const [a1, a2] = [{ compare: [versus('a', 1)] }, { compare: [versus('a', 2)] }];
  const someoneInA2 = rows.find(({ a, period }) => a === 'a2' && period === 'period1').person;
  const PLAIN = { factors: ['a', 'w'], nuisance: ['order'] };

  test.each([
    ['an empty cell', rows.filter(({ a, w }) => a + w !== 'a2w1'), 'a2 × w1 has nobody to analyse.'],
    [
      'a cell of one',
      rows.filter(({ a, person }) => a !== 'a2' || person === someoneInA2),
      'has only one person.',
    ],
    [
      'confounding',
      rows.map((row) => (row.a === 'a2' ? { ...row, order: 'own' } : row)),
      'singular: a cannot',
    ],
    [
      'a leverage of 1 that takes all of a person’s rows',
      rows.map((row) => (row.a === 'a2' && row.person !== someoneInA2 ? { ...row, order: 'own' } : row)),
      'leverage of 1',
    ],
  ])('%s', (_, spoilt, reason) => {
    const { ask, terms } = fitted(spoilt, PLAIN);
    expect(ask(a2)).toMatchObject({ p: null, reason: expect.stringContaining(reason) });
    expect(terms().a).toMatchObject({ f: null, reason: expect.stringContaining(reason) });
    expect(ask(a1).se).toBeGreaterThan(0);
  });

  test('cells that do not vary borrow no error from the others', () => {
    const { ask, terms } = fitted(
      rows.map((row) => (row.a === 'a1' ? row : { ...row, y: 1 })),
      PLAIN,
    );
    expect(ask(a2).reason).toContain('the same value');
    expect(ask({ at: { a: 'a0', w: 'w0' } }).reason).toContain('the same value');
    expect(terms().a.reason).toContain('Too few of the conditions vary');
    expect([ask(a1).reason, terms().w.reason]).toEqual([null, null]);
  });

  test('a difference that is the same in everyone has no error', () => {
    const complete = syntheticRows({ seed: 1, people: 20, between: { a: 2 }, within: 2, dropOut: 0 });
    const exact = complete.map((row) => ({ ...row, y: row.trait + Number(row.w === 'w1') }));
    const { ask, terms } = fitted(exact, { factors: ['a', 'w'] });
    expect(ask({ compare: [versus('w')] })).toMatchObject({ estimate: expect.closeTo(1), p: null });
    expect([terms().w.reason, terms().a.reason]).toEqual(['The model leaves no variance.', null]);
  });

  test('a covariate that is constant, or repeats another, has no slope', () => {
    const more = rows.map((row) => ({ ...row, constant: 0.1, months: row.age * 12 }));
    const { ask } = fitted(more, { ...PLAIN, covariates: ['constant', 'age', 'months'] });
    for (const slope of ['constant', 'age'])
      expect(ask({ slope }).reason).toContain(`${slope} cannot be told apart`);
    expect(ask(a1).se).toBeCloseTo(fitted(rows, { ...PLAIN, covariates: ['age'] }).ask(a1).se, 10);
  });

  test('any tiny study gives finite numbers or a reason', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.nat(14),
        fc.constantFrom(FULL, PLAIN),
        fc.constantFrom('CR3', 'HC1'),
        (seed, people, variables, errors) => {
          const tiny = mixedRows(seed, people).map((row) => ({ ...row, y: Math.round(row.y / 4) }));
          const { ask, terms } = fitted(tiny, variables, errors);
          for (const { reason, p, se, f } of [ask(a1), ask({}), ...Object.values(terms())])
            expect(reason === null ? p > 0 && p <= 1 && Number.isFinite(se ?? f) : p === null).toBe(true);
        },
      ),
      { numRuns: 300 },
    );
  });
});

test('a missing value or a malformed question is refused', () => {
  const rows = mixedRows(1);
  const model = linearModel(rows, formulaOf({ factors: ['a'] }));
  expect(() => model.fit([1, 2])).toThrow('a number in every row');
  expect(() => model.fit(rows.map(() => Number.NaN))).toThrow('a number in every row');
  expect(() => fitted([...rows, { ...rows[0], age: null }], FULL)).toThrow('age must be a number');
  expect(() => model.test({ slope: 'age' })).toThrow('no variable named age');
  expect(() => model.test({ moderator: 1 })).toThrow('no moderator');
  expect(() => model.test({ compare: [versus('a')], at: { a: 'a0' } })).toThrow('only once');
});

test('a mean over two constant cells is not explained as if it compared two conditions', () => {
  const rows = mixedRows(1).map((row) => (row.a === 'a1' ? { ...row, y: 1 } : row));
  const { reason } = fitted(rows, { factors: ['a', 'w'] }).ask({ at: { a: 'a1' } });
  expect(reason).toBe('Within a condition, everyone had the same value.');
});
