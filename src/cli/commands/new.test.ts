import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { requireStudy } from '../../core/study/load';
import { SHIPPED, shippedStudy } from '../../core/study/testing/studies';
import { runCli, scratchFolder } from '../../testing/cli';

const scratch = scratchFolder();
afterAll(scratch.remove);
const run = (...args: string[]) => runCli(args, { cwd: scratch.path });

test.each(['new', 'demo'])('%s lists every shipped study, and refuses any other', (command) => {
  const { stdout } = run(command);
  expect(stdout.match(/^[\w-]+$/gm).sort()).toEqual(SHIPPED.toSorted());
  expect(stdout).toContain(shippedStudy().study.analysis.question);
  expect(run(command, '../package')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Choose from: '),
  });
  expect(readdirSync(scratch.path)).toEqual([]);
});

test('new writes a study that stands alone, and never over another file', () => {
  expect(run('new', 'long-day', 'mine').status).toBe(0);
  expect(run('new', 'travel-day', 'mine').stderr).toContain('mine.yaml already exists');
  expect(run('new', 'travel-day', '../mine').stderr).toContain('The id "../mine"');
  const { study } = requireStudy(readFileSync(join(scratch.path, 'mine.yaml'), 'utf8'), 'mine');
  expect(study).toEqual({ ...shippedStudy('long-day').study, id: 'mine' });
});

test('demo writes an export whose results say that they are synthetic', () => {
  expect(run('demo', 'travel-day').status).toBe(0);
  expect(run('analyze', 'travel-day-synthetic').stdout).toContain('This data is synthetic');
});
