import { useMemo } from 'react';
import { familyIn } from '../../core/analysis/findings';
import { DEFAULT_OUTCOMES } from '../../core/analysis/measures';
import { Card, Checkbox, Loading, SelectField } from '../../ui';
import { effectsOn } from '../../ui/figures/effects';
import { variableOf } from '../../ui/figures/outcome-data';
import { Figures } from './figures';
import type { View } from './view';

/** Every effect on one outcome, and the controls that go beyond the plan. */
export function Effects(view: View) {
  const { data, filters, setFilters } = view;
  const { results } = data;
  const main = [
    ...new Set(familyIn(results).flatMap(({ kind, outcome }) => (kind === 'fatigue' ? [] : outcome))),
  ];
  const outcome = filters.outcomes?.[0] ?? main[0] ?? DEFAULT_OUTCOMES[0] ?? '';
  const figures = useMemo(() => effectsOn(outcome), [outcome]);
  const labelOf = (id: string) => variableOf(data, id).label;
  const outcomes = [...new Set([...main, ...results.filters.varying, outcome])].map((value) => ({
    value,
    label: `${labelOf(value)}${main.includes(value) ? '' : ' (not planned)'}`,
  }));
  const isModelled = results.means.some((mean) => mean.outcome === outcome);
  return (
    <>
      <Card>
        <div className="results-explore">
          <SelectField
            label="Outcome"
            value={outcome}
            options={outcomes}
            onChange={(chosen) => setFilters({ ...filters, outcomes: [chosen] })}
          />
          {results.filters.covariates.length > 0 && <Adjustments {...view} />}
        </div>
        <p className="figure-notes">
          {results.model.in_words} What the plan does not name is exploratory, and its p-value is not
          corrected.
        </p>
      </Card>
      {results.design.cells.length < 2 && (
        <p className="ui-muted">With one condition there is nothing to compare.</p>
      )}
      {view.isStale && !isModelled ? <Loading label="Analysing…" /> : <Figures {...view} of={figures} />}
    </>
  );
}

function Adjustments({ data, filters, setFilters }: View) {
  const { model, filters: options } = data.results;
  const labelOf = (value: string) => variableOf(data, value).label;
  const moderator = filters.moderator ?? model.moderator;
  const adjusted = filters.covariates ?? model.covariates.filter((id) => id !== model.moderator);
  const toggled = (id: string) =>
    options.covariates.filter((other) => adjusted.includes(other) !== (other === id));
  return (
    <>
      <SelectField
        label="Moderator"
        hint="Another moderator makes every test exploratory."
        value={filters.moderator ?? ''}
        options={[
          {
            value: '',
            label: filters.moderator
              ? 'As planned'
              : `As planned: ${model.moderator ? labelOf(model.moderator) : 'none'}`,
          },
          ...options.covariates.map((value) => ({ value, label: labelOf(value) })),
        ]}
        onChange={(chosen) => setFilters({ ...filters, moderator: chosen || undefined })}
      />
      <fieldset>
        <legend>Covariates</legend>
        <div>
          {options.covariates.map((id) => (
            <Checkbox
              key={id}
              label={labelOf(id)}
              checked={id === moderator || adjusted.includes(id)}
              disabled={id === moderator}
              onChange={() => setFilters({ ...filters, covariates: toggled(id) })}
            />
          ))}
        </div>
        <p className="ui-field-hint">
          Other covariates make every test exploratory. With none ticked, the plan’s apply.
        </p>
      </fieldset>
    </>
  );
}
