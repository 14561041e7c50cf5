import { existsSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../../core/input-error';
import { set } from '../../core/study/editing/data';
import { rewrite } from '../../core/study/editing/rewrite';
import { studySchema } from '../../core/study/schema';
import { readYaml } from '../../core/study/yaml-file';
import { printGallery, requireShipped } from '../shipped';

export function register(program: Command) {
  program
    .command('new')
    .description('start a study file from a shipped study, or list the studies')
    .argument('[study]', 'a shipped study')
    .argument('[id]', 'the id of your study, which is written to ID.yaml', 'my-study')
    .action((name: string | undefined, id: string) => {
      if (!name) return printGallery('To start from one: oversight-lab new STUDY YOUR-ID');
      const { source } = requireShipped(name);
      const problem = studySchema.shape.id.safeParse(id).error?.issues[0]?.message;
      if (problem) throw new InputError(`The id "${id}" ${problem}.`);
      const path = `${id}.yaml`;
      if (existsSync(path)) throw new InputError(`${path} already exists. Choose another id.`);
      writeFileSync(path, rewrite(source, set(['id'], id)(readYaml(source).value)), { flag: 'wx' });
      console.log(`Wrote ${path}. Replace its sample consent text, then \`check\` and \`push\` it.`);
    });
}
