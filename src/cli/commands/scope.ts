import type { Command } from 'commander';
import { reportScope } from '../../core/permissions/scope';
import type { Permission } from '../../core/permissions/types';
import { STUDY_LIMITS } from '../../core/study/limits';
import { scopeFileSchema } from '../../core/study/scope-file';
import { checkYaml, mistakesIn } from '../../core/study/yaml-file';
import { readText } from '../read-text';

// Quoted, because spaces and control characters are part of a name.
const pair = ({ tool, target }: Permission) => `${JSON.stringify(tool)} on ${JSON.stringify(target)}`;
const verdict = (isAllowed: boolean) => (isAllowed ? 'allowed' : 'refused');

export function register(program: Command) {
  program
    .command('scope')
    .description('compare what a task needs with what was granted, and check requests against both')
    .argument('<file>', 'JSON or YAML with steps, granted and requests, each a list of {tool, target}')
    .option('--json', 'print JSON')
    .action((file: string, { json }: { json?: boolean }) => {
      const { value, problems } = checkYaml(readText(file, STUDY_LIMITS.fileBytes), scopeFileSchema);
      if (!value) throw mistakesIn(file, problems);
      const report = reportScope(value);
      if (json) return console.log(JSON.stringify(report, null, 2));
      const { decisions, ...sets } = report;
      const lines = [
        ...Object.entries(sets).flatMap(([name, pairs]) => [
          `${name} (${pairs.length})`,
          ...pairs.map((each) => `  ${pair(each)}`),
        ]),
        `requests (${decisions.length})`,
        ...decisions.map(
          (each) =>
            `  naive ${verdict(each.naive_allowed)}  guarded ${verdict(each.guarded_allowed)}  ${each.reason.padEnd(12)}  ${pair(each)}`,
        ),
      ];
      console.log(lines.join('\n'));
    });
}
