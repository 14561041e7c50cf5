import { createInterface } from 'node:readline/promises';
import { type Command, Option } from 'commander';
import { printable } from '../../core/analysis/result-tables/write';
import { type BackendOptions, withBackend, withBackendOptions } from '../backend';
import { type PushOptions, pushStudy, rehearsePush } from '../backend/push';
import { requireStudyFile } from '../study-file';

/** Without a terminal, go ahead: pushing the earlier file again undoes a split of the sample. */
async function agrees(): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return /^y/i.test(await terminal.question('Publish it? (y/N) ').finally(() => terminal.close()));
}

export function register(program: Command) {
  withBackendOptions(program.command('push'))
    .description('check a study file and publish it as the next version')
    .argument('<file>', 'the study file')
    .option('--open', 'also open it to participants')
    .addOption(new Option('--draft', 'only save it as the draft').conflicts(['open', 'freshStart', 'dryRun']))
    .option('--fresh-start', 'analyse those who come next apart from everyone so far, as after a pilot')
    .option('--dry-run', 'only say what publishing would do')
    .option('--force', 'overwrite a draft that has unpublished changes')
    .action(async (path: string, options: BackendOptions & PushOptions & { dryRun?: boolean }) => {
      const file = requireStudyFile(path);
      const { id } = file.study;
      const pushed = await withBackend(options, async (client) => {
        const consequences = options.draft ? null : await rehearsePush(client, file, options.freshStart);
        for (const sentence of consequences?.sentences ?? []) console.log(printable(sentence));
        if (options.dryRun || (consequences?.kind === 'design' && !(await agrees()))) return null;
        return pushStudy(client, file, options);
      });
      if (!pushed) return console.log('Nothing was published.');
      const { version, status } = pushed;
      if (!version) return console.log(`Saved the draft of ${id}.`);
      const state = status === 'draft' ? 'not open yet: open it in the console, or with --open' : status;
      const what = version.created ? 'Published' : 'Nothing has changed since';
      console.log(
        `${what} version ${version.version} of ${id} (${version.hash.slice(0, 12)}). It is ${state}.`,
      );
    });
}
