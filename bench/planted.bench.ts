import { foundAndPromised, PLANTED } from '../src/core/planning/power/testing/planted';
import { printTable } from './report';

const STUDIES = 500;
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

for (const [name, planted] of Object.entries(PLANTED)) {
  const rows = foundAndPromised(planted, STUDIES);
  printTable(
    `An interaction planted ${name}: ${STUDIES} studies of ${planted.n} synthetic participants`,
    rows.map(({ claim, found, power, error }) => ({
      Hypothesis: claim,
      'Found by the analysis': percent(found),
      Power: percent(power),
      'Error of the difference': percent(error),
    })),
  );
  if (rows.some(({ found, power, error }) => Math.abs(found - power) > 3 * error)) process.exitCode = 1;
}
