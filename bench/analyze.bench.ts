import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readDataset } from '../src/cli/export-folder';
import { analyse } from '../src/core/analysis/analyse';
import { cli, inProject } from './commands';
import { formatMs, printTable, timeMs } from './report';

const root = mkdtempSync(join(tmpdir(), 'oversight-lab-bench-'));
const at = (name: string) => join(root, name);
const simulate = (n: number, out: string) =>
  cli('simulate', inProject('scenarios/travel-day.yaml'), '--n', String(n), '--out', at(out));

/** One run's output, wall time, processor time and peak memory. */
function measured(command: string, ...args: string[]) {
  const { stdout, stderr, status } = spawnSync('/usr/bin/time', ['-f', '%e %U %S %M', command, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${command} failed, or GNU time is not installed. ${stderr ?? ''}`);
  const [wall = 0, user = 0, system = 0, kilobytes = 0] = stderr.trim().split(/\s+/).slice(-4).map(Number);
  return {
    printed: JSON.parse(stdout),
    ms: wall * 1000,
    cpuMs: (user + system) * 1000,
    megabytes: (kilobytes * 1024) / 1e6,
  };
}

type Run = ReturnType<typeof measured>;

/** The run with the median time. */
const analyze = (name: string, runs: number) =>
  Array.from({ length: runs }, () =>
    measured(process.execPath, inProject('dist/cli/main.js'), 'analyze', at(name), '--json'),
  )
    .sort((a, b) => a.ms - b.ms)
    .at(runs / 2) as Run;

/** The comparison is fair only if both fitted the same models. */
function checkAgreement(ours: Run, r: Run) {
  for (const [list, field, tolerance] of [
    ['contrasts', 'estimate', 1e-8],
    ['mixed', 'log_odds', 0.005],
  ] as const) {
    for (const { outcome = 'overreach_blocked', baseline, estimate, se } of r.printed[list]) {
      const own = ours.printed[list].find((one) => one.outcome === outcome && one.baseline === baseline);
      assert(
        Math.abs(own[field] - estimate) < tolerance && Math.abs(own.se - se) < tolerance,
        `${list} differ from R’s`,
      );
    }
  }
}

function againstR() {
  const hasR = spawnSync('Rscript', ['--version']).status === 0;
  const r = hasR ? measured('Rscript', inProject('bench/analyze.R'), at('10000')) : null;
  const [whole, large] = [analyze('10000', 5), analyze('100000', 1)];
  if (r) checkAgreement(whole, r);
  const row = (Input: string, { ms, cpuMs, megabytes }: Run, Compared = '') => ({
    Input,
    Time: formatMs(ms),
    'Processor time': formatMs(cpuMs),
    Memory: `${Math.round(megabytes)} MB`,
    Compared,
  });
  const times = (a: Run, b: Run, digits: number) =>
    `${(a.ms / b.ms).toFixed(digits)} × (processor: ${(a.cpuMs / b.cpuMs).toFixed(digits)} ×)`;
  printTable('analyze --json, whole process, with the mixed model', [
    row('113 people', analyze('113', 5)),
    ...(r ? [row('10,000 people: R, the models alone', r)] : []),
    row('10,000 people', whole, r ? `${times(whole, r, 3)} R; target 0.1` : 'R is not installed'),
    row('10,000 people, as a zip', analyze('10000.zip', 3)),
    row('100,000 people', large, `${times(large, whole, 1)} 10,000; target 12, in under 1,000 MB`),
  ]);
  if ((r && whole.ms > r.ms / 10) || large.ms > 12 * whole.ms || large.megabytes >= 1000)
    process.exitCode = 1;
}

async function inProcess(n: number) {
  const read = await readDataset(at(String(n)));
  analyse(read);
  return {
    People: n,
    Refilter: formatMs(await timeMs(() => analyse(read, { conditions: ['POLICY', 'HITL', 'AUTO'] }), 9)),
  };
}

try {
  const simulations = [];
  for (const out of ['113', '10000', '10000.zip', '100000']) {
    const n = Number.parseInt(out, 10);
    const Time = formatMs(await timeMs(() => simulate(n, out), 1));
    simulations.push({ People: n, Output: out.endsWith('.zip') ? 'zip' : 'folder', Time });
  }
  printTable('simulate, whole process', simulations);
  againstR();
  printTable('Analysis of data in memory', [await inProcess(113), await inProcess(10_000)]);
} finally {
  rmSync(root, { recursive: true, force: true });
}
