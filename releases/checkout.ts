import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const RELEASED_COMMIT = 'c66d9dff1343041482cf4b80b0caeac648dab847';
const run = promisify(execFile);

/** Clones release 0.1.0 into this folder, and builds it. */
export async function buildRelease(checkout: string) {
  await run('git', ['clone', '--quiet', '--no-checkout', '.', checkout]);
  await run('git', ['checkout', '--quiet', RELEASED_COMMIT], { cwd: checkout });
  await run('npm', ['run', '-s', 'build'], { cwd: checkout });
  return checkout;
}
