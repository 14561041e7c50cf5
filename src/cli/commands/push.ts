import { type Command, Option } from 'commander';
import { type BackendOptions, withBackend, withBackendOptions } from '../backend';
import { type PushOptions, pushStudy } from '../backend/push';
import { requireStudyFile } from '../study-file';

export function register(program: Command) {
  withBackendOptions(program.command('push'))
    .description('check a study file and publish it as the next version')
    .argument('<file>', 'the study file')
    .option('--open', 'also open it to participants')
    .addOption(new Option('--draft', 'only save it as the draft').conflicts('open'))
    .option('--force', 'overwrite a draft that has unpublished changes')
    .action(async (path: string, options: BackendOptions & PushOptions) => {
      const file = requireStudyFile(path);
      const { version, status } = await withBackend(options, (client) => pushStudy(client, file, options));
      const { id } = file.study;
      if (!version) return console.log(`Saved the draft of ${id}.`);
      const state = status === 'draft' ? 'not open yet: open it in the console, or with --open' : status;
      const what = version.created ? 'Published' : 'Nothing has changed since';
      console.log(
        `${what} version ${version.version} of ${id} (${version.hash.slice(0, 12)}). It is ${state}.`,
      );
    });
}
