import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse } from '../../core/analysis/analyse';
import { simulatedDataset } from '../../core/analysis/testing/datasets';
import { FACTORIAL_PLAN, MIXED_PLAN } from '../../core/analysis/testing/plans';
import { simulateSessions } from '../../core/planning/simulation/simulate';
import { shippedStudy } from '../../core/study/testing/studies';
import { tabulate } from '../../core/tables/tabulate';
import { chartMarkup } from '../../report/chart-markup';
import { answersOf } from './answers';
import { effectsOn } from './effects';
import { figureData } from './figure-data';
import { FIGURES, figuresOf } from './sections';

const STUDIES = ['travel-day', 'travel-day-follow-up'].map((id) => shippedStudy(id).study);

function dataOf(study, simulation, filters = {}) {
  const tables = tabulate(simulateSessions(study, simulation), new Map([[1, study]]));
  const versions = [{ version: 1, study, hash: '', freshStart: false, publishedAt: null }];
  return figureData(analyse({ tables, versions }, filters));
}

/** Every view of every figure, with the effects on the first outcome. */
function everyFigure(data) {
  const others = figuresOf(data, [
    ...Object.values(FIGURES).flat(),
    ...effectsOn(data.results.means[0]?.outcome),
  ]);
  return [...Object.values(answersOf(data)).flat(), ...others].flatMap((one) => [
    one,
    ...(one.alternatives ?? []),
  ]);
}

function expectWhole(data) {
  const figures = data.results.n > 0 ? everyFigure(data) : figuresOf(data, FIGURES.participants);
  for (const { id, chart, sentences, notes, tables } of figures) {
    const drawn = chart ? chartMarkup(chart(320)) : '';
    expect([drawn, ...sentences, ...notes].join(' '), id).not.toMatch(/NaN|Infinity|undefined|null/);
    if (!chart) continue;
    expect(sentences.filter(Boolean), id).not.toEqual([]);
    expect(tables, id).not.toEqual([]);
  }
}

test('every figure of a tiny or lopsided study has a table, a sentence and no broken number', () => {
  const extreme = fc.constantFrom(0, 0.5, 1);
  const simulation = fc.record({
    n: fc.integer({ min: 0, max: 13 }),
    seed: fc.nat(),
    behaviour: fc.record({
      drop_out: fc.constantFrom(0, 0.5),
      approve_overreach: extreme,
      rules_by_category: fc.constant({}),
      rules: fc.constantFrom({ allow: 0, ask: 0, never: 1 }, { allow: 1, ask: 1, never: 1 }),
    }),
  });
  const filters = fc.constantFrom(
    {},
    {},
    { conditions: ['POLICY'] },
    { conditions: ['?'] },
    { versions: [9] },
  );
  fc.assert(
    fc.property(fc.constantFrom(0, 1), simulation, filters, (study, ...rest) => {
      expectWhole(dataOf(STUDIES[study], ...rest));
    }),
    { numRuns: 8 },
  );
});

const PLANS = { factorial: FACTORIAL_PLAN, probed: MIXED_PLAN };

test.each([
  ['factorial', 2, {}],
  ['factorial', 9, {}],
  ['factorial', 60, { conditions: ['POLICY'] }],
  ['probed', 1, {}],
  ['probed', 24, {}],
])('so has every figure of %s with %i people and the filters %j', (id, n, filters) => {
  expectWhole(figureData(analyse(simulatedDataset({ id, overrides: PLANS[id], n }), filters)));
});

test('every n in a figure is in its table', () => {
  for (const study of STUDIES) {
    const data = dataOf(study, { n: 110, seed: 2, behaviour: { drop_out: 0.1 } });
    for (const { id, chart, tables } of everyFigure(data).filter(({ chart }) => chart)) {
      const drawn = chartMarkup(chart(900));
      const sizes = [...drawn.matchAll(/n = (\d+)/g)].map(([, n]) => Number(n));
      const tabled = tables.flatMap(({ data: [header, ...rows] }) =>
        rows.flatMap((row) =>
          row.filter((_, column) => /(^| )(n|total)( |$)/.test(header[column]) || row[0] === 'People'),
        ),
      );
      expect(tabled, id).toEqual(expect.arrayContaining(sizes));
    }
  }
});
