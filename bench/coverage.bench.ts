import { NULL_DESIGNS, nullStudies } from '../src/core/analysis/testing/null-studies';
import { ALPHA } from '../src/core/stats/estimate';
import { printTable } from './report';

const STUDIES = 5_000;
const POPULATION = 5_000;
const percent = (share = Number.NaN) => `${(share * 100).toFixed(1)}%`;

for (const design of Object.keys(NULL_DESIGNS)) {
  const run = nullStudies(design, POPULATION);
  const found = (design.includes('travel day') ? [113] : [60, 120]).map((n) => ({ n, ...run(n, STUDIES) }));
  const row = (Measure: string, of: (own: (typeof found)[number]) => number | undefined, Target: string) => ({
    Measure,
    ...Object.fromEntries(found.map((own) => [`${own.n} people`, percent(of(own))])),
    Target,
  });
  printTable(`${STUDIES} null studies of ${design}`, [
    ...(found[0]?.coverage ?? []).map(({ name }) =>
      row(name, ({ coverage }) => coverage.find((one) => one.name === name)?.share, 'covers at least 94%'),
    ),
    row('Holm’s family error', ({ familyError }) => familyError, 'at most 5%'),
  ]);
  if (
    found.some(
      ({ coverage, familyError }) => familyError > ALPHA || coverage.some(({ share }) => share < 0.94),
    )
  )
    process.exitCode = 1;
}
