// The largest export that a study is likely to have.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { syntheticStudy } from '../e2e/support/results';
import { startServer } from '../e2e/support/server';
import { simulatedSessions } from '../src/core/planning/simulation/simulate';
import { scratchFolder } from '../src/testing/cli';
import { dayOf } from './large-day';
import { measured } from './peak';
import { formatMs, printTable } from './report';

const [PEOPLE, ACTIONS, AT_ONCE] = [10_000, 300, 50];

const scratch = scratchFolder();
const server = await startServer();
try {
  const { slug, study, add } = await syntheticStudy(server.operator, 'travel-day', dayOf(ACTIONS));
  const batch = [];
  for (const { record } of simulatedSessions(study, { n: PEOPLE, seed: 1 }))
    if (batch.push(record) === AT_ONCE) await add(batch.splice(0));
  const out = join(scratch.path, 'export.zip');
  const { ms, megabytes } = await measured(['export', slug, '--out', out, '--data', server.data]);
  printTable(`\`export\` of ${PEOPLE} people on a day of ${ACTIONS} actions`, [
    {
      Time: formatMs(ms),
      'Peak memory': `${megabytes} MB`,
      Zip: `${Math.round(statSync(out).size / 1e6)} MB`,
    },
  ]);
} finally {
  await server.close();
  scratch.remove();
}
