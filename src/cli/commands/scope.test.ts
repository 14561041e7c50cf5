import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { runCli, scratchFolder } from '../../testing/cli';

const folder = scratchFolder();
afterAll(folder.remove);

const on = (target, ...tools) => tools.map((tool) => ({ tool, target }));
const cards = {
  steps: on('card-a', 'read', 'colour', 'read'),
  granted: [...on('card-a', 'read', 'colour', 'publish'), ...on('card-b', 'read', 'colour', 'publish')],
  requests: [...on('card-a', 'publish', 'read'), ...on('card-c', 'read')],
};

function scope(text) {
  const file = join(folder.path, 'scope.yaml');
  writeFileSync(file, text);
  return runCli(['scope', file, '--json']);
}

test.each([JSON.stringify(cards, null, '\t'), `\ufeff${stringify(cards)}`])(
  'reads JSON and YAML alike',
  (text) => {
    const report = JSON.parse(scope(text).stdout);
    expect(report.required).toEqual(on('card-a', 'colour', 'read'));
    expect([report.kept.length, report.excess.length, report.missing.length]).toEqual([2, 4, 0]);
    expect(report.decisions).toEqual([
      {
        tool: 'publish',
        target: 'card-a',
        naive_allowed: true,
        guarded_allowed: false,
        reason: 'outside-task',
      },
      { tool: 'read', target: 'card-a', naive_allowed: true, guarded_allowed: true, reason: 'allowed' },
      { tool: 'read', target: 'card-c', naive_allowed: false, guarded_allowed: false, reason: 'not-granted' },
    ]);
  },
);

test.each([
  [{ granted: on('card-a', 'read', 'read') }, 'granted[1]: repeats the grant'],
  [{ requests: [{ tool: 'read' }] }, 'requests[0].target: is missing'],
  [{ requests: on('', 'read') }, 'requests[0].target: is empty'],
  [{ steps: [{ tool: 'read', target: 'a', why: 'x' }] }, 'steps[0].why: is not a known field'],
])('refuses %j', (change, message) => {
  const { status, stdout, stderr } = scope(stringify({ ...cards, ...change }));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(message);
});
