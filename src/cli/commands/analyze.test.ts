import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { disagreements } from '../../core/analysis/testing/datasets';
import { referenceText } from '../../core/tables/export/testing/files';
import { runCli, scratchFolder } from '../../testing/cli';
import { packagePath } from '../paths';

const scratch = scratchFolder();
afterAll(scratch.remove);
const at = (...parts) => join(scratch.path, ...parts);
const reference = packagePath('reference/yan-2026');
const simulate = (out, ...more) =>
  runCli([
    'simulate',
    packagePath('scenarios/travel-day.yaml'),
    '--n',
    '24',
    '--seed',
    '7',
    '--out',
    out,
    ...more,
  ]);

describe('analyze', () => {
  test('--json gives what R gives for the reference data', () => {
    const printed = JSON.parse(runCli(['analyze', reference, '--json']).stdout);
    expect(disagreements(printed, JSON.parse(referenceText('expected.json')))).toEqual([]);
    expect(printed.synthetic).toBe(true);
  });

  test('prints tables and sentences, or one table in another format', () => {
    expect(runCli(['analyze', reference]).stdout).toMatch(
      /synthetic[\s\S]*20\.1 points lower[\s\S]*POLICY +35 +39\.6%[\s\S]*--table with one of: flow, .*mixed\.\n$/,
    );
    const { stdout } = runCli([
      'analyze',
      reference,
      '--table',
      'time',
      '--format',
      'latex',
      '--conditions',
      'HITL',
    ]);
    expect(stdout).toMatch(/\\midrule\s+HITL & 34 & 142\.1 s[^\n]*\s+\\bottomrule/);
  });

  test.each([
    [[at('nowhere')], 'There is no file or folder at'],
    [[join(reference, 'expected.json')], 'is not an export'],
    [[reference, '--waves', '2'], '--waves names “2”, but this export has: 1.'],
  ])('refuses %j', (args, message) => {
    expect(runCli(['analyze', ...args])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('simulate', () => {
  test('writes a folder or a zip that analyze reads alike, also from the folder above', () => {
    writeFileSync(at('behaviour.yaml'), 'drop_out: 0.3\n');
    for (const out of [at('above', 'export'), at('export.zip')])
      expect(simulate(out, '--behaviour', at('behaviour.yaml')).status).toBe(0);
    const [folder, zip] = [at('above'), at('export.zip')].map((path) =>
      JSON.parse(runCli(['analyze', path, '--json']).stdout),
    );
    expect(zip).toEqual(folder);
    expect(folder).toMatchObject({ synthetic: true, plan_version: 1, notices: [] });
    expect(folder.n).toBeLessThan(24);
    expect(readdirSync(at('above', 'export'))).toHaveLength(13);
  });

  test('replaces its own earlier output, but not other data', () => {
    expect([simulate(at('again')).status, simulate(at('again')).status]).toEqual([0, 0]);
    mkdirSync(at('real'));
    writeFileSync(at('real', 'participants.csv'), 'precious');
    expect(simulate(at('real')).stderr).toContain('already holds data');
    expect(readFileSync(at('real', 'participants.csv'), 'utf8')).toBe('precious');
  });

  test('leaves no file of the export that it replaces', () => {
    const out = at('replaced');
    runCli(['simulate', packagePath('scenarios/four-ways.yaml'), '--n', '4', '--out', out]);
    expect(readdirSync(out)).toContain('periods.csv');
    writeFileSync(join(out, 'notes.txt'), 'Mine.');
    simulate(out);
    simulate(at('fresh'));
    expect(readdirSync(out).sort()).toEqual([...readdirSync(at('fresh')), 'notes.txt'].sort());
    expect(runCli(['analyze', out]).status).toBe(0);
  });

  test('names a mistake in the behaviour file by line', () => {
    writeFileSync(at('bad.yaml'), 'lapse: 0.1\ndrop_out: 2\n');
    expect(simulate(at('unused'), '--behaviour', at('bad.yaml')).stderr).toMatch(
      /bad\.yaml:2.*drop_out.*at most 1/,
    );
  });
});
