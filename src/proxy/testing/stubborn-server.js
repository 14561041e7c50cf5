// Ignores the end of its input and SIGTERM, and starts a child that does too. Prints both process ids.
import { spawn } from 'node:child_process';

process.on('SIGTERM', () => {});
setTimeout(() => process.exit(), 60_000);
if (process.argv[2] !== 'child') {
  const child = spawn(process.execPath, [process.argv[1], 'child'], { stdio: 'ignore' });
  console.log(JSON.stringify([process.pid, child.pid]));
  process.stdin.on('data', () => process.exit(7));
}
