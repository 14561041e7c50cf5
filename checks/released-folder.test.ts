import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, test } from 'vitest';
import { buildRelease } from '../releases/checkout';
import { expectStudyCarriesOn } from '../releases/expect-same';
import { scratchFolder } from '../src/testing/cli';

const run = promisify(execFile);
const scratch = scratchFolder();
afterAll(scratch.remove);

test('a data folder that 0.1.0 made, and was killed on, opens with the same rows and carries on', async () => {
  const [checkout, recorded] = ['checkout', 'recorded'].map((name) => join(scratch.path, name));
  await buildRelease(checkout);
  await run('npx', ['tsx', 'releases/record.ts', checkout, recorded]);
  await expectStudyCarriesOn(recorded, join(recorded, 'data'), scratch.path);
});
