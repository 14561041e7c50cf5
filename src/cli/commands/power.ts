import type { Command } from 'commander';
import { isSynthetic } from '../../core/analysis/analyse';
import { tableToText } from '../../core/analysis/result-tables/write';
import { type Assumptions, assume } from '../../core/planning/power/assumptions';
import { effectsTable, expectationsTable } from '../../core/planning/power/assumptions-text';
import { POWER_DEFAULTS } from '../../core/planning/power/defaults';
import { type Outlook, outlookOf } from '../../core/planning/power/outlook';
import { pilotIn, statedByPilot } from '../../core/planning/power/pilot';
import { analysePower } from '../../core/planning/power/power';
import type { PowerSettings } from '../../core/planning/power/settings';
import { amountIn, type Statements, statedIn } from '../../core/planning/power/stated';
import { curveTable, neededTable, powerSentence } from '../../core/planning/power/tables';
import { readDataset } from '../export-folder';
import { requireStudyFile } from '../study-file';

interface Options extends Omit<PowerSettings, keyof Assumptions | 'pay'>, Statements {
  pilot?: string;
  pay?: number;
  json?: boolean;
}

const repeatable = (one: string, all: string[] = []) => [...all, one];

export function register(program: Command) {
  program
    .command('power')
    .description('simulate the planned analysis, for power curves, a sample size and its cost')
    .argument('<file>', 'the study file')
    .option(
      '--expect <statement>',
      'LEVELS.OUTCOME=MEAN[:SD], such as POLICY.overreach_blocked=45%:25% or POLICY/shown.scale_trust=3.4; repeatable',
      repeatable,
    )
    .option(
      '--effect <size>',
      'a size in standard deviations: 0.3 for every main test, or H2=0.3 for one; repeatable',
      repeatable,
    )
    .option(
      '--correlation <value>',
      'between a person’s periods: 0.6 for every outcome, or scale_trust=0.6; repeatable',
      repeatable,
    )
    .option('--pilot <export>', 'take means, spreads and correlations from this export')
    .option('--power <share>', 'the power wanted', amountIn, POWER_DEFAULTS.power)
    .option(
      '--dropout <share>',
      'the share of those assigned who are not analysed',
      amountIn,
      POWER_DEFAULTS.dropout,
    )
    .option('--pay <amount>', 'pay per person, to give the cost', amountIn)
    .option('--fee <share>', 'the recruitment service’s fee on top of pay', amountIn, POWER_DEFAULTS.fee)
    .option('--sizes <list>', 'numbers analysed to simulate, such as 90,120,150', (list) =>
      list.split(',').map(amountIn),
    )
    .option('--simulations <count>', 'simulated studies at each size', amountIn, POWER_DEFAULTS.simulations)
    .option('--seed <number>', 'the same seed gives the same figures', amountIn, POWER_DEFAULTS.seed)
    .option('--json', 'print JSON')
    .action(async (file: string, options: Options) => {
      const { expect, effect, correlation, pilot, json, pay = null, ...wanted } = options;
      const { study } = requireStudyFile(file);
      const outlook = outlookOf(study);
      const stated = statedIn(
        study,
        outlook,
        { expect, effect, correlation },
        pilot ? await fromPilot(outlook, pilot) : {},
      );
      const settings = { ...wanted, pay, ...assume(outlook, stated) };
      const results = analysePower(study, outlook, settings, showProgress());
      if (json) return console.log(JSON.stringify(results, null, 2));
      const tables = [
        expectationsTable(outlook, settings, stated),
        effectsTable(outlook, settings),
        curveTable(outlook, results),
        neededTable(outlook, results),
      ];
      console.log([...tables.map(tableToText), powerSentence(outlook, results)].join('\n\n'));
    });
}

async function fromPilot(outlook: Outlook, path: string) {
  const dataset = await readDataset(path);
  const { stated, measured } = statedByPilot(outlook, pilotIn(dataset));
  console.error(`From the ${isSynthetic(dataset) ? 'synthetic ' : ''}pilot: ${measured.join(', ')}.`);
  return stated;
}

function showProgress() {
  if (!process.stderr.isTTY) return undefined;
  let shown = -1;
  return (share: number) => {
    const percent = Math.floor(share * 100);
    if (percent !== shown)
      process.stderr.write(percent < 100 ? `\rSimulating… ${percent}% (Ctrl+C cancels)` : '\r\x1b[K');
    shown = percent;
  };
}
