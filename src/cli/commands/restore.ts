import type { Command } from 'commander';
import { type BackendOptions, describeLocation, locate, withDatabaseOptions } from '../backend/options';

type Options = BackendOptions & { replace?: boolean; check?: boolean };

export function register(program: Command) {
  withDatabaseOptions(program.command('restore'))
    .description('load a backup into a data folder or DATABASE_URL')
    .argument('<file>', 'a file from `backup`')
    .option('--replace', 'replace what the database holds; erasures and people’s roles stay as they are now')
    .option('--check', 'only verify the file')
    .action(async (file: string, options: Options) => {
      const { checkBackup, restoreTo } = await import('../backend/restore');
      const { created_at } = await checkBackup(file);
      if (options.check) return console.log(`${file} is intact. It was made at ${created_at}.`);
      const location = locate(options);
      const { erasedAgain } = await restoreTo(location, file, options);
      console.log(`Restored the backup of ${created_at} to ${describeLocation(location)}.`);
      if (erasedAgain > 0) console.log(`Erasures applied again: ${erasedAgain}.`);
    });
}
