import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import type { Filters } from '../../core/analysis/dataset';

const PARAMETERS = {
  waves: 'wave',
  versions: 'version',
  conditions: 'condition',
  sources: 'source',
  waived: 'waive',
  plan: 'plan',
  outcomes: 'outcome',
  covariates: 'covariate',
  moderator: 'moderator',
} as const;

const SECTION = 'section';

function filtersIn(address: URLSearchParams): Filters {
  const texts = (name: string) => [...new Set(address.getAll(name))].filter(Boolean);
  const numbers = (name: string) => texts(name).map(Number).filter(Number.isInteger);
  const lists = {
    waves: numbers(PARAMETERS.waves),
    versions: numbers(PARAMETERS.versions),
    conditions: texts(PARAMETERS.conditions),
    sources: texts(PARAMETERS.sources),
    waived: texts(PARAMETERS.waived),
    outcomes: texts(PARAMETERS.outcomes),
    covariates: texts(PARAMETERS.covariates),
  };
  const [[plan], [moderator]] = [numbers(PARAMETERS.plan), texts(PARAMETERS.moderator)];
  return {
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
    ...(plan && { plan }),
    ...(moderator && { moderator }),
  };
}

/** The filters and the section live in the address, so that a view can be reloaded, bookmarked and sent to a colleague. */
export function useFilters() {
  const [address, setAddress] = useSearchParams();
  const filters = useMemo(() => filtersIn(address), [address]);
  const section = address.get(SECTION);
  function show(next: Filters, nextSection: string | null) {
    const pairs = Object.entries(PARAMETERS).flatMap(([key, name]) =>
      [next[key as keyof Filters] ?? []].flat().map((value): [string, string] => [name, String(value)]),
    );
    if (nextSection) pairs.unshift([SECTION, nextSection]);
    setAddress(pairs, { preventScrollReset: true, flushSync: true });
  }
  return {
    filters,
    section,
    setFilters: (next: Filters) => show(next, section),
    setSection: (next: string) => show(filters, next),
  };
}
