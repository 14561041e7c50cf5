import { runCommand } from '../src/cli/backend/testing/server-process';
import { cliPath } from '../src/testing/cli';

const REPORT = `process.on('exit', () => console.error('peak kB', process.resourceUsage().maxRSS))`;

/** Makes a process say, as it ends, the most memory that it held. */
export const REPORTS_PEAK = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT)}` };

export const megabytesIn = (output: string) => Math.round(Number(/peak kB (\d+)/.exec(output)?.[1]) / 1024);

/** A whole command's time and peak memory. */
export async function measured(args: string[], cli = cliPath) {
  const start = performance.now();
  const { status, stderr } = await runCommand(args, { cli, env: REPORTS_PEAK });
  if (status !== 0) throw new Error(`${args.join(' ')}: ${stderr}`);
  return { ms: performance.now() - start, megabytes: megabytesIn(stderr) };
}
