import { analyse } from '../../core/analysis/analyse';
import type { Dataset, Filters } from '../../core/analysis/dataset';
import { mixedContrasts } from '../../core/analysis/mixed';
import { answerTables } from '../../core/analysis/result-tables/answers';
import { tableToCsv } from '../../core/analysis/result-tables/write';
import type { MixedContrast, Results } from '../../core/analysis/results';
import { type FigureData, figureData } from '../../ui/figures/figure-data';
import { datasetOf } from './sources';
import type { DataSource } from './types';

export type DashboardData = FigureData;

const latest = new WeakMap<Dataset, { key: string; results: Results }>();

function resultsFrom(dataset: Dataset, filters: Filters): Results {
  const key = JSON.stringify(filters);
  const known = latest.get(dataset);
  if (known?.key === key) return known.results;
  const results = analyse(dataset, filters);
  latest.set(dataset, { key, results });
  return results;
}

/** The very object that the dashboard shows under these filters. */
export const resultsOf = (source: DataSource, filters: Filters) => resultsFrom(datasetOf(source), filters);

export const dashboard = (source: DataSource, filters: Filters): DashboardData =>
  figureData(resultsOf(source, filters));

const fitted = new WeakMap<Results, MixedContrast[]>();

/** It can take seconds, so the dashboard does not wait for it. */
export function mixed(source: DataSource, filters: Filters): MixedContrast[] {
  const results = resultsOf(source, filters);
  const found = fitted.get(results) ?? mixedContrasts(datasetOf(source), filters);
  fitted.set(results, found);
  return found;
}

/** Some of the answers to one question. An empty `condition` means all of them. */
export const freeText = (
  source: DataSource,
  filters: Filters,
  {
    question,
    condition,
    first,
    count,
  }: { question: string; condition: string; first: number; count: number },
) =>
  resultsOf(source, filters)
    .free_text.filter((one) => one.question_id === question && (!condition || one.condition === condition))
    .slice(first, first + count);

export function freeTextCsv(source: DataSource, filters: Filters): string {
  const results = resultsOf(source, filters);
  const table = answerTables(results).find(({ id }) => id === 'free-text');
  return table ? tableToCsv({ ...table, synthetic: results.synthetic }) : '';
}
