import { useMemo } from 'react';
import { VERDICTS } from '../../core/analysis/result-tables/planned';
import type { PlanResults, Results } from '../../core/analysis/results';
import { countOf } from '../../core/collections';
import { Badge, plural } from '../../ui';
import type { FigureContent } from '../../ui/charts/content';
import { Figure, MARK_TONES } from '../../ui/charts/figure';
import { answersOf, standingOf } from '../../ui/figures/answers';
import { tableOf } from '../../ui/figures/common';
import { Figures } from './figures';
import type { View } from './view';

const MEANS = [tableOf('main-outcomes')];

const planName = ({ first_plan_version }: Results, version: number | null) =>
  version === first_plan_version
    ? `Under the first plan (version ${version})`
    : `Under the plan of version ${version}`;

function overview({ hypotheses, plan_version }: Results): string | null {
  if (plan_version === null) return 'No frozen plan came with these data, so every test is exploratory.';
  if (hypotheses.length < 2) return null;
  const tally = Object.entries(VERDICTS).flatMap(([verdict, words]) => {
    const count = countOf(hypotheses, (one) => one.verdict === verdict);
    return count > 0 ? `${count} ${words.toLowerCase()}` : [];
  });
  return `${hypotheses.length} hypotheses: ${tally.join(', ')}.`;
}

/** Each hypothesis with its verdict or, where the plan has none, the tests on its first outcome. */
function OtherPlan({ hypotheses, family }: PlanResults) {
  const leading = family.filter(({ outcome }) => outcome === family[0]?.outcome);
  const rows = [
    ...hypotheses.map((one) => ({ ...one, marks: [VERDICTS[one.verdict], standingOf(one)] })),
    ...(hypotheses.length > 0
      ? []
      : leading.map((one) => ({ ...one, text: one.label, marks: [standingOf(one)] }))),
  ];
  if (rows.length === 0) return <p className="ui-muted">That plan has no test that can be made here.</p>;
  return (
    <ul className="ui-card results-findings">
      {rows.map(({ text, sentence, marks }) => (
        <li key={text + sentence}>
          <div>
            {marks.map((mark) => (
              <Badge key={mark} tone={MARK_TONES[mark]}>
                {mark}
              </Badge>
            ))}
          </div>
          <div>
            <strong>{text}</strong>
            <p className="ui-muted">{sentence}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** The research question, and what the data says to it. */
export function Summary(view: View) {
  const { data, provenance } = view;
  const { results } = data;
  const { hypotheses, others } = useMemo(() => answersOf(data), [data]);
  const drawn = (figures: FigureContent[]) =>
    figures.map((figure) => <Figure key={figure.id} content={figure} provenance={provenance} />);
  const said = overview(results);
  return (
    <>
      {(results.question || said) && (
        <div className="results-question">
          {results.question && <p>{results.question}</p>}
          {said && <p className="ui-muted">{said}</p>}
        </div>
      )}
      {results.other_plans.length > 0 && <h2>{planName(results, results.plan_version)}</h2>}
      {hypotheses.length + others.length === 0 && (
        <p className="ui-muted">
          With one condition there is nothing to compare. The other sections describe it.
        </p>
      )}
      {drawn(hypotheses)}
      {hypotheses.length > 0 && others.length > 0 && <h2>The other main tests</h2>}
      {drawn(others)}
      <Figures {...view} of={MEANS} />
      {results.other_plans.map((plan) => (
        <div key={plan.version} className="results-section">
          <h2>
            {planName(results, plan.version)}: {plural(plan.n, 'person', 'people')} analysed
          </h2>
          <OtherPlan {...plan} />
        </div>
      ))}
    </>
  );
}
