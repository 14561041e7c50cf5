import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const cliPath = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Runs the built command as a user would. */
export function runCli(args: string[], options = {}) {
  return spawnSync(process.execPath, [cliPath, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
}

/** A folder that `remove` deletes; hand `remove` to the test runner's clean-up hook. */
export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'oversight-lab-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
