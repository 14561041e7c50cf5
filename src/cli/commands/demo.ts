import type { Command } from 'commander';
import { demoOf } from '../../core/planning/simulation/demo';
import { printGallery, requireShipped } from '../shipped';
import { writeSimulation } from '../write-simulation';

export function register(program: Command) {
  program
    .command('demo')
    .description('write the synthetic demo of a shipped study as an export, or list the studies')
    .argument('[study]', 'a shipped study')
    .option('--out <path>', 'a folder, or a file ending in .zip (default: STUDY-synthetic)')
    .option('--force', 'replace other data at --out')
    .action(async (name: string | undefined, options: { out?: string; force?: boolean }) => {
      if (!name) return printGallery('To make a synthetic demo of one: oversight-lab demo STUDY');
      const file = requireShipped(name);
      const { out = `${file.study.id}-synthetic`, force } = options;
      await writeSimulation(file, demoOf(file.study, file.demo), { out, force });
      console.log('Its effects are made up. To see its results, give it to `analyze` or `report`.');
    });
}
