import type { Command } from 'commander';
import { people } from '../../core/analysis/format';
import { mixedContrasts } from '../../core/analysis/mixed';
import { checkRobustness } from '../../core/analysis/robustness/robustness';
import { writeBlob } from '../export-folder';
import { analyseExport, type FilterOptions, withFilters } from '../filtered-results';

export function register(program: Command) {
  withFilters(program.command('report'))
    .description('write the report of an export, as one HTML file that prints well')
    .argument('<export>', 'its folder or zip')
    .option('--out <file>', 'where to write it', 'report.html')
    .option('--robustness', 'add the randomisation test, bootstrap, logistic model and bounds')
    .action(async (path: string, options: FilterOptions & { out: string; robustness?: boolean }) => {
      const { dataset, filters, results } = await analyseExport(path, options);
      const { reportHtml } = await import('../../report/report');
      const html = reportHtml({
        results: { ...results, mixed: mixedContrasts(dataset, filters) },
        versions: dataset.versions,
        audit: dataset.audit,
        recruiting: dataset.recruiting,
        robustness: options.robustness ? checkRobustness(dataset, filters, results) : undefined,
        madeAt: new Date().toISOString(),
      });
      await writeBlob(options.out, new Blob([html]));
      console.log(
        `Wrote ${options.out}: ${people(results.n)} analysed${results.synthetic ? ', all synthetic' : ''}.`,
      );
    });
}
