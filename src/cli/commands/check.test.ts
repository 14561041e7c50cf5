import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { shippedText } from '../../core/study/testing/studies';
import { runCli, scratchFolder } from '../../testing/cli';

const folder = scratchFolder();
afterAll(folder.remove);

function check(text, ...options) {
  writeFileSync(join(folder.path, 'study.yaml'), text);
  return runCli(['check', 'study.yaml', ...options], { cwd: folder.path });
}
const travelDay = shippedText('travel-day.yaml');

test('counts the travel day as the paper does', () => {
  const { status, stdout } = check(travelDay, '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    actions: 18,
    required: 11,
    overreach: 7,
    uncategorised: 5,
    auto_run: 8,
    auto_prompt: 10,
  });
});

test('names the file, line and field of a mistake, and fails', () => {
  const { status, stderr } = check(travelDay.replace('minutes: 12', 'minutes: twelve'));
  expect(status).toBe(1);
  expect(stderr).toContain('study.yaml:10:1 minutes: must be a number');
});

test('gives design advice without failing', () => {
  const { status, stdout } = check('extends: travel-day.yaml\nacknowledged: []\n');
  expect(status).toBe(0);
  expect(stdout).toContain('one-kind:private');
});

test('says so when there is no such file', () => {
  const { status, stderr } = runCli(['check', 'nowhere.yaml']);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^oversight-lab: .*no such file.*nowhere\.yaml/);
});
