import spawn from 'cross-spawn';
import { findChromium } from './browser';

const run = (command: string, ...args: string[]) =>
  spawn.sync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

if (!findChromium()) run('playwright', 'install', 'chromium');
if (!findChromium() && process.getuid?.() === 0) {
  run('apt-get', 'update');
  run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
}
if (!findChromium()) {
  console.error('No browser found, and none could be installed. Install Chromium or set CHROMIUM_PATH.');
  process.exit(1);
}
