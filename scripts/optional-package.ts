import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import spawn from 'cross-spawn';

/**
 * Installs packages that only a check or benchmark needs, such as `jspsych@8`, apart from the project's own.
 * Returns the folder whose node_modules holds them. The install is kept, so give exact or major versions.
 */
export function optionalPackages(...specs: string[]): string {
  const name = specs.join('+').replace(/[^\w.+-]/g, '_');
  const folder = fileURLToPath(new URL(`../.optional/${name}`, import.meta.url));
  const stamp = join(folder, 'installed');
  if (existsSync(stamp)) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }\n');
  const { status } = spawn.sync('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', ...specs], {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error(`Could not install ${specs.join(', ')}.`);
  writeFileSync(stamp, '');
  return folder;
}
