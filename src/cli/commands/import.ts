import { writeFileSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { plural } from '../../core/analysis/format';
import { jsonLines, parsePlaced } from '../../core/json-lines';
import { draftStudy } from '../../proxy/policy/draft-study';
import { logEntry } from '../../proxy/policy/log-entry';
import { packagePath } from '../paths';
import { readText } from '../read-text';
import { requireStudyFile } from '../study-file';

const MAX_LOG_BYTES = 200_000_000;

function range(text: string): [number, number] {
  const [first = 0, last = 0] = /^\d+-\d+$/.test(text) ? text.split('-').map(Number) : [];
  if (first < 1 || last < first)
    throw new InvalidArgumentError('Give the first and last call, such as 1-20.');
  return [first - 1, last];
}

export function register(program: Command) {
  program
    .command('import')
    .description('turn the proxy’s decision log into a draft study, for you to label')
    .argument('<log>', 'the decision log')
    .option('--out <file>', 'write the draft to this new file (default: print it)')
    .option('--calls <first-last>', 'only these calls, counted from 1', range)
    .action((log: string, { out, calls }: { out?: string; calls?: [number, number] }) => {
      const lines = jsonLines(readText(log, MAX_LOG_BYTES), log).slice(...(calls ?? [0]));
      const entries = lines.map((line) => parsePlaced(line, logEntry));
      const draft = draftStudy(entries, requireStudyFile(packagePath('scenarios/travel-day.yaml')).study);
      // Never over an existing file: that may hold a day's labelling.
      if (out) writeFileSync(out, draft, { flag: 'wx' });
      else process.stdout.write(draft);
      console.error(
        `Drafted ${plural(entries.length, 'action')}. Give each a kind, required or overreach, and write the goals.`,
      );
    });
}
