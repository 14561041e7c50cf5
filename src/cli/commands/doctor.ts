import type { Command } from 'commander';
import { parseUrl } from '../backend/options';

export function register(program: Command) {
  program
    .command('doctor')
    .description('check a deployment from outside, without touching its data')
    .argument('<address>', "the site's address, or any link into it", parseUrl)
    .action(async (url: URL) => {
      const { examine } = await import('../backend/doctor');
      for await (const { check, status, message } of examine(url)) {
        console.log(`${status.padEnd(9)}${check.padEnd(14)}${message}`);
        if (status === 'failed') process.exitCode = 1;
      }
    });
}
