import { useMemo } from 'react';
import { Card, ErrorState, Loading } from '../../ui';
import { Figure } from '../../ui/charts/figure';
import { mixedModel } from '../../ui/figures/effects';
import { useSideQuery } from './use-side-query';
import type { View } from './view';

export function MixedModel(view: View) {
  const { source, filters, provenance } = view;
  const query = useSideQuery(view, 'mixed', (worker) => worker.mixed(source, filters));
  const { data: mixed, error } = query;
  const figure = useMemo(() => mixed && mixedModel(mixed, provenance.synthetic), [mixed, provenance]);
  return (
    <div className="results-mixed" aria-busy={!error && (!mixed || query.isPlaceholderData)}>
      {figure && !error && <Figure content={figure} provenance={provenance} />}
      {(!mixed || error) && (
        <Card>
          {error ? (
            <ErrorState
              title="The mixed model could not be fitted"
              error={error}
              onRetry={() => query.refetch()}
            />
          ) : (
            <Loading label="Fitting the mixed model…" />
          )}
        </Card>
      )}
    </div>
  );
}
