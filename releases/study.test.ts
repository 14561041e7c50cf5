import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, test } from 'vitest';
import { scratchFolder } from '../src/testing/cli';
import { command, expectSameResults, expectStudyCarriesOn } from './expect-same';

const recorded = fileURLToPath(new URL('0.1.0/study', import.meta.url));
const scratch = scratchFolder();
afterAll(scratch.remove);

test('an export of 0.1.0 gives the results that it gave then', () =>
  expectSameResults(recorded, join(recorded, 'export.zip')));

test('a backup of 0.1.0 gives the same rows, and its study carries on', async () => {
  const data = join(scratch.path, 'data');
  await command('restore', join(recorded, 'backup.jsonl.gz'), '--data', data);
  await expectStudyCarriesOn(recorded, data, scratch.path);
}, 120_000);
