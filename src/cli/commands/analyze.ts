import { type Command, Option } from 'commander';
import { analyse } from '../../core/analysis/analyse';
import type { Filters } from '../../core/analysis/dataset';
import { people } from '../../core/analysis/format';
import { resultsAsJson } from '../../core/analysis/json';
import type { Results } from '../../core/analysis/results';
import { resultTables } from '../../core/analysis/tables';
import { printable, tableToCsv, tableToLatex, tableToText } from '../../core/analysis/tables/write';
import { InputError } from '../../core/input-error';
import { readDataset } from '../export-folder';

const WRITERS = { text: tableToText, csv: tableToCsv, latex: tableToLatex };

interface Options extends Partial<Record<'waves' | 'versions' | 'conditions' | 'waive', string[]>> {
  json?: boolean;
  table?: string;
  format: keyof typeof WRITERS;
}

const list = (text: string, earlier: string[] = []) => [
  ...earlier,
  ...text.split(',').map((item) => item.trim()),
];

export function register(program: Command) {
  program
    .command('analyze')
    .alias('analyse')
    .description('print the results of an export')
    .argument('<export>', 'its folder or zip; participants.csv and decisions.csv are enough')
    .addOption(new Option('--json', 'print JSON').conflicts(['table', 'format']))
    .option('--table <id>', 'print one table, such as outcomes or contrasts')
    .addOption(
      new Option('--format <format>', 'how to print that table')
        .choices(Object.keys(WRITERS))
        .default('text'),
    )
    .option('--waves <list>', 'these waves, randomised or not (default: everyone who was randomised)', list)
    .option('--versions <list>', 'these versions (default: the latest, and those that share its day)', list)
    .option('--conditions <list>', 'these conditions (default: all)', list)
    .option('--waive <list>', 'exclusion rules not to apply', list)
    .action(async (path: string, options: Options) => {
      const { waves, versions, conditions, waive: waived } = options;
      const filters: Filters = {
        waves: waves?.map(Number),
        versions: versions?.map(Number),
        conditions,
        waived,
      };
      const results = analyse(await readDataset(path), filters);
      checkFilters(options, results);
      console.log(options.json ? JSON.stringify(resultsAsJson(results), null, 2) : asText(results, options));
    });
}

function checkFilters(options: Options, { filters }: Results) {
  const known = {
    waves: filters.waves.map(({ wave }) => String(wave)),
    versions: filters.versions.map(({ version }) => String(version)),
    conditions: filters.conditions.map(({ condition }) => condition),
    waive: filters.exclusions.map(({ rule }) => rule),
  };
  for (const name of Object.keys(known) as Array<keyof typeof known>) {
    const unknown = options[name]?.find((item) => !known[name].includes(item));
    if (unknown !== undefined)
      throw new InputError(
        `--${name} names “${unknown}”, but this export has: ${known[name].join(', ') || 'none'}.`,
      );
  }
}

function asText(results: Results, { table: id, format }: Options): string {
  const tables = resultTables(results);
  const remarks = [...results.notices, ...results.deviations].map(printable);
  if (id !== undefined || format !== 'text') {
    const table = tables.find((one) => one.id === id);
    if (!table) throw new InputError(`--table must be one of: ${tables.map((one) => one.id).join(', ')}.`);
    for (const remark of remarks) console.error(remark);
    return WRITERS[format](table).trimEnd();
  }
  const heading = [
    printable(`${results.title ?? 'Results'}: ${people(results.n)} analysed`),
    ...(results.synthetic ? ['This data is synthetic: no person gave it.'] : []),
    ...(results.plan_version === null
      ? ['No frozen plan came with the data, so every contrast is exploratory.']
      : []),
    ...remarks,
  ];
  const sentences = [...results.contrasts, ...results.prompt_ratios].map(
    ({ sentence }) => `- ${printable(sentence)}`,
  );
  const inWords = sentences.length > 0 ? [['In words', ...sentences].join('\n')] : [];
  return [heading.join('\n'), ...tables.map(tableToText), ...inWords].join('\n\n');
}
