import { fetchAccessLog } from '../../api/study-store';
import type { Dataset, Filters } from '../../core/analysis/dataset';
import { checkRobustness, type Robustness } from '../../core/analysis/robustness/robustness';
import { robustnessTables } from '../../core/analysis/robustness/tables';
import { oncePer } from '../../core/collections';
import { mixed, resultsOf } from '../data/results';
import { datasetOf, storeOf } from '../data/sources';
import type { DataSource } from '../data/types';

/** By filters. They last as long as their data, because the page goes on showing them for that long. */
const checkedIn = oncePer((_: Dataset) => new Map<string, Robustness>());

export function robustness(source: DataSource, filters: Filters, onProgress: (share: number) => void) {
  const [dataset, results] = [datasetOf(source), resultsOf(source, filters)];
  const [checked, key] = [checkedIn(dataset), JSON.stringify(filters)];
  const found = checked.get(key) ?? checkRobustness(dataset, filters, results, onProgress);
  checked.set(key, found);
  return robustnessTables(found);
}

/** It includes the robustness checks if they have been run on these very results. */
export async function report(source: DataSource, filters: Filters): Promise<string> {
  const [dataset, results] = [datasetOf(source), resultsOf(source, filters)];
  const fitted = mixed(source, filters);
  const { reportHtml } = await import('../../report/report');
  return reportHtml({
    results: { ...results, mixed: fitted },
    versions: dataset.versions,
    recruiting: dataset.recruiting,
    // The results are those on the screen, but the record of who saw them runs up to now.
    audit: 'slug' in source ? await fetchAccessLog(storeOf(source.slug).client, source.slug) : dataset.audit,
    robustness: checkedIn(dataset).get(JSON.stringify(filters)),
    madeAt: new Date().toISOString(),
  });
}
