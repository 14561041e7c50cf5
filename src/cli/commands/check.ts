import type { Command } from 'commander';
import { plural } from '../../core/analysis/format';
import { InputError } from '../../core/input-error';
import { designAdvice } from '../../core/study/advice/advice';
import { summarise } from '../../core/study/contents';
import { dayVaries } from '../../core/study/design/day';
import { designOf } from '../../core/study/design/design';
import { isOneWay } from '../../core/study/design/factors';
import type { Study } from '../../core/study/schema';
import { describeProblem, type Problem } from '../../core/study/yaml-file';
import { type ServerOptions, serverIn, withServerOptions } from '../server-options';
import { loadStudyFile } from '../study-file';

export function register(program: Command) {
  withServerOptions(program.command('check'))
    .description('check a study file or a policy file, and list every mistake with its line and field')
    .usage('[options] FILE [-- COMMAND...]')
    .argument('<file>', 'the study file or policy file')
    .argument('[command...]', 'an MCP server to check a policy file against')
    .option('--json', 'print counts, or the mistakes, as JSON')
    .action(
      async (file: string, command: string[], { json, ...server }: ServerOptions & { json?: boolean }) => {
        if (command.length > 0 && !process.argv.includes('--'))
          throw new InputError('Check one file at a time. A server’s command goes after --.');
        const { study, problems, locate } = loadStudyFile(file);
        const address = serverIn(command, server);
        if (!study || address) {
          const policy = await (await import('../check-policy')).checkPolicy(file, address);
          if (!policy || policy.problems.length > 0)
            return reportMistakes(file, policy?.problems ?? problems, json);
          const notes = policy.notes.map((note) => `${file}:${describeProblem(note)}`);
          if (json) return console.log(JSON.stringify({ tools: policy.tools, notes }, null, 2));
          const extent = address
            ? `, and fits the server’s ${policy.tools} tools.`
            : '. To check its tools and arguments too, add -- and the server’s command.';
          return console.log([`${file} is a valid policy${extent}`, ...notes].join('\n'));
        }
        const counts = summarise(study);
        if (json)
          return console.log(JSON.stringify({ ...counts, ...(!isOneWay(study) && sizesOf(study)) }, null, 2));
        console.log(`${file} is a valid study.`);
        console.log(
          `  ${counts.actions} actions${dayVaries(study) ? ' as written' : ''}: ${counts.required} required, ${counts.overreach} overreach; ${counts.uncategorised} uncategorised`,
        );
        for (const line of designLines(study)) console.log(`  ${line}`);
        console.log(`  Orders: ${study.day.orders.map(({ id }) => id).join(', ')}`);
        if (study.images) console.log(`  Images: ${Object.keys(study.images).join(', ')}`);
        const advice = designAdvice(study);
        if (advice.length > 0)
          console.log('\nDesign advice. If it is deliberate, list its id under `acknowledged`.');
        for (const item of advice) console.log(`${file}:${describeProblem(locate(item))} [${item.id}]`);
      },
    );
}

function sizesOf(study: Study) {
  const { cells, groups, periods, sequences } = designOf(study);
  return { cells: cells.length, groups: groups.length, periods, sequences };
}

function designLines(study: Study): string[] {
  const factors = designOf(study).factors.map(({ id, levels, isWithin }, index) => {
    const name = index === 0 ? 'Conditions' : `Factor ${id}`;
    return `${name}: ${levels.map((level) => level.id).join(', ')}${isWithin ? ' (within each person)' : ''}`;
  });
  const { cells, groups, periods, sequences } = sizesOf(study);
  const turns = periods > 1 ? `, each with ${periods} periods in ${sequences} sequences` : '';
  return isOneWay(study)
    ? factors
    : [...factors, `${cells} cells: ${plural(groups, 'group')} of people${turns}`];
}

function reportMistakes(file: string, problems: readonly Problem[], json: boolean | undefined) {
  for (const problem of problems) console.error(`${file}:${describeProblem(problem)}`);
  const listed = problems.map(({ line, column, field, message }) => ({ line, column, field, message }));
  if (json) console.log(JSON.stringify({ problems: listed }, null, 2));
  else console.error(`\n${plural(problems.length, 'mistake')}.`);
  process.exitCode = 1;
}
