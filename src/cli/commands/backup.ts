import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../../core/input-error';
import { backupName, writeBackup } from '../../server/backup/write';
import { withDatabase } from '../backend/database';
import { type BackendOptions, locate, withDatabaseOptions } from '../backend/options';

export function register(program: Command) {
  withDatabaseOptions(program.command('backup'))
    .description('write every study, session and account to one file; the server may keep running')
    .argument('[file]', 'the file to write (default: oversight-lab-TIME.jsonl.gz)')
    .action(async (given: string | undefined, options: BackendOptions) => {
      const file = given ?? backupName('oversight-lab');
      if (existsSync(file))
        throw new InputError(`${file} exists. A backup never overwrites: give a new name.`);
      const counts = await withDatabase(locate(options), (database) => writeBackup(database, file), {
        anyRelease: true,
      });
      console.log(`Wrote ${file} (${(statSync(file).size / 1e6).toFixed(1)} MB).`);
      console.log(
        `Studies: ${counts['lab.studies']}. Sessions: ${counts['lab.sessions']}. Accounts: ${counts['auth.users']}.`,
      );
      console.log('It holds recruitment IDs and password hashes, and is not encrypted.');
    });
}
