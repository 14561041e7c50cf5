import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** What a whole process prints. It throws if the process fails. */
export const output = (command: string, ...args: string[]) =>
  execFileSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });

export const cli = (...args: string[]) => output(process.execPath, inProject('dist/cli/main.js'), ...args);
