import { familyIn } from '../core/analysis/findings';
import { DEFAULT_OUTCOMES } from '../core/analysis/measures';
import type { Finding as Tested } from '../core/analysis/results';
import { findingFigure, tablesFor } from '../ui/figures/answers';
import { tablesOf } from '../ui/figures/common';
import { mixedModel } from '../ui/figures/effects';
import type { FigureData } from '../ui/figures/figure-data';
import { Finding, Tables } from './parts';

/** The rest of the model for the main outcomes and any that were added, then the mixed model and fatigue. */
export function EffectsSection({ data }: { data: FigureData }) {
  const { results } = data;
  const main = familyIn(results).map(({ outcome }) => outcome);
  // The default outcomes are modelled whether or not anyone asked for them.
  const isWanted = ({ outcome }: Tested) =>
    main.includes(outcome) || !DEFAULT_OUTCOMES.some((id) => id === outcome);
  const { terms, simple_effects, slopes, value_tests } = results;
  // With one term to an outcome, its F says no more than the contrasts do.
  const hasSeveralTerms = new Set(terms.map(({ term }) => term)).size > 1;
  const findings = [...(hasSeveralTerms ? terms : []), ...simple_effects, ...slopes, ...value_tests].filter(
    isWanted,
  );
  const tables = tablesFor(data, 'all', findings).filter(
    ({ id }) => !/-(means|without-flagged|non-inferiority)$/.test(id),
  );
  const mixed = mixedModel(results.mixed ?? [], results.synthetic);
  const overall = results.fatigue.filter(({ when, n }) => n > 0 && Object.keys(when).length === 0);
  return (
    <>
      {tables.length > 0 && <h3>Interactions, simple effects and slopes</h3>}
      <Tables tables={tables} />

      {mixed && <h3>Exploratory: the mixed logistic model</h3>}
      <Finding data={data} figureOf={() => mixed} />

      {overall.length > 0 && <h3>Fatigue</h3>}
      <Finding
        data={data}
        figureOf={() =>
          overall.length > 0 ? findingFigure(data, { id: 'fatigue', title: 'Fatigue' }, overall) : null
        }
      />
      {results.fatigue.some(({ estimate }) => estimate !== null) && (
        <Tables tables={tablesOf(data, 'fatigue')} />
      )}
    </>
  );
}
