import type { Results, Finding as Tested } from '../core/analysis/results';
import { groupBy } from '../core/collections';
import { overreachApproval } from '../ui/figures/approval';
import { agreement, surveyScales } from '../ui/figures/attitudes';
import { tablesOf } from '../ui/figures/common';
import { forest } from '../ui/figures/contrasts';
import type { FigureData } from '../ui/figures/figure-data';
import { blockingAndCompletion, interventionTime, prompts } from '../ui/figures/outcomes';
import { overreachFlow, reachedAndCaught } from '../ui/figures/overreach';
import { ratingsOverDay } from '../ui/figures/ratings';
import { recall } from '../ui/figures/recall';
import { rulesByCategory } from '../ui/figures/rules';
import { ApaSentence } from './apa';
import { EffectsSection } from './effects-section';
import { Finding, Tables, viewsIn } from './parts';

/** The figure of approval by action has a row for each overreach action in each condition. */
const fitsOnAPage = ({ actions, conditions }: Results) =>
  actions.filter(({ kind }) => kind === 'overreach').length * (conditions.length + 1) <= 30;

function InWords({ findings, results }: { findings: Tested[]; results: Results }) {
  return [...groupBy(findings, ({ outcome }) => outcome)].map(([outcome, own]) => (
    <p key={outcome}>
      {own.map((finding) => (
        <ApaSentence key={finding.id} finding={finding} results={results} />
      ))}
    </p>
  ));
}

export function ResultsSection({ results, data }: { results: Results; data: FigureData }) {
  const reported = results.contrasts;
  const planned = reported.filter((finding) => finding.planned);
  const exploratory = reported.filter((finding) => !finding.planned);
  const questions = tablesOf(data, 'probes', 'survey', 'questions-before');
  return (
    <>
      <h3>Outcomes</h3>
      <Finding data={data} figureOf={blockingAndCompletion} />
      <Finding data={data} figureOf={prompts} />
      <Finding data={data} figureOf={interventionTime} />
      <Tables tables={tablesOf(data, 'outcomes', 'time')} />

      {planned.length > 0 && <h3>Planned contrasts</h3>}
      <InWords findings={planned} results={results} />
      {exploratory.length > 0 && <h3>Exploratory contrasts</h3>}
      <InWords findings={exploratory} results={results} />
      <Finding data={data} figureOf={forest} silent />
      <Tables tables={tablesOf(data, 'contrasts', 'non-inferiority', 'without-flagged')} />

      <EffectsSection data={data} />

      <h3>Exploratory: what became of overreach</h3>
      <Finding data={data} figureOf={overreachFlow} />
      <Tables tables={tablesOf(data, 'overreach')} />
      <Finding data={data} figureOf={recall} />
      <Tables tables={tablesOf(data, 'recall')} />
      <Finding data={data} figureOf={reachedAndCaught} />
      <Finding data={data} figureOf={rulesByCategory} />
      {fitsOnAPage(results) ? (
        <Finding data={data} figureOf={overreachApproval} />
      ) : (
        <Tables tables={tablesOf(data, 'actions')} />
      )}
      <Tables tables={tablesOf(data, 'mechanisms', 'mechanism-measures', 'detection', 'counterfactual')} />

      {(agreement(data) ?? surveyScales(data) ?? ratingsOverDay(data)) && <h3>Attitudes</h3>}
      <Finding data={data} figureOf={agreement} />
      <Finding data={data} figureOf={surveyScales} />
      <Tables tables={tablesOf(data, 'reliability')} />
      {viewsIn(ratingsOverDay(data)).map((figure) => (
        <Finding key={figure.id} data={data} figureOf={() => figure} />
      ))}

      {questions.length > 0 && <h3>Answers to every question</h3>}
      <Tables tables={questions} />
    </>
  );
}
