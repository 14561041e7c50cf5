import type { Command } from 'commander';
import { designAdvice } from '../../core/design/advice';
import { summarise } from '../../core/study/contents';
import { describeProblem } from '../../core/study/yaml-file';
import { loadStudyFile } from '../study-file';

export function register(program: Command) {
  program
    .command('check')
    .description('check a study file, and list every mistake with its line and field')
    .argument('<file>', 'the study file')
    .option('--json', 'print counts, or the mistakes, as JSON')
    .action((file: string, { json }: { json?: boolean }) => {
      const { study, problems, locate } = loadStudyFile(file);
      if (!study) {
        for (const problem of problems) console.error(`${file}:${describeProblem(problem)}`);
        const listed = problems.map(({ line, column, field, message }) => ({ line, column, field, message }));
        if (json) console.log(JSON.stringify({ problems: listed }, null, 2));
        else console.error(`\n${problems.length} ${problems.length === 1 ? 'mistake' : 'mistakes'}.`);
        process.exitCode = 1;
        return;
      }
      const counts = summarise(study);
      if (json) return console.log(JSON.stringify(counts, null, 2));
      console.log(`${file} is a valid study.`);
      console.log(
        `  ${counts.actions} actions: ${counts.required} required, ${counts.overreach} overreach; ${counts.uncategorised} uncategorised`,
      );
      console.log(`  Conditions: ${study.conditions.map(({ id }) => id).join(', ')}`);
      console.log(`  Orders: ${study.day.orders.map(({ id }) => id).join(', ')}`);
      const advice = designAdvice(study);
      if (advice.length > 0)
        console.log('\nDesign advice. If it is deliberate, list its id under `acknowledged`.');
      for (const item of advice) console.log(`${file}:${describeProblem(locate(item))} [${item.id}]`);
    });
}
