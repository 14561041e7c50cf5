import { renderToStaticMarkup } from 'react-dom/server';
import { version as softwareVersion } from '../../package.json';
import { isFreshStart } from '../core/analysis/deviations';
import { people, utcMinute } from '../core/analysis/format';
import type { Robustness } from '../core/analysis/robustness/robustness';
import { robustnessTables } from '../core/analysis/robustness/tables';
import { PAPER_CITATION } from '../core/planning/published';
import { tablesOf } from '../ui/figures/common';
import { figureData } from '../ui/figures/figure-data';
import { participantFlow } from '../ui/figures/flow';
import { AnswersSection } from './answers-section';
import { Methods } from './methods-section';
import { OversightSummary } from './oversight-summary';
import { isReplication, paperTables } from './paper-comparison';
import { Finding, List, Tables } from './parts';
import styles from './report.css?raw';
import { ResultsSection } from './results-section';
import { stakesIn } from './stakes';
import { finalDeviations, type StudyRecord, Transparency, versionIn } from './transparency-section';

/** The report is given no rows, so every figure in it has to come from `results`, as the dashboard's do. */
export interface ReportInput extends StudyRecord {
  robustness?: Robustness;
  /** ISO 8601. */
  madeAt: string;
}

/** One HTML file with no script, which loads nothing. */
export const reportHtml = (input: ReportInput) =>
  `<!doctype html>${renderToStaticMarkup(<Report {...input} />)}`;

function Report(input: ReportInput) {
  const { title, synthetic } = input.results;
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{`${title ?? 'Oversight study'}: report${synthetic ? ' on synthetic data' : ''}`}</title>
        <style>{styles}</style>
        {synthetic && (
          <style>{'@page { @top-right { content: "Synthetic data"; font: 9pt sans-serif; } }'}</style>
        )}
      </head>
      <body>
        <Contents {...input} />
      </body>
    </html>
  );
}

function Contents({ robustness, madeAt, ...record }: ReportInput) {
  const { results } = record;
  const frozen = versionIn(record, results.plan_version);
  const design = versionIn(record, results.design_version)?.study;
  const data = figureData(results);
  const hasPeople = results.n > 0;
  return (
    <main>
      <p className="kicker">Study report</p>
      <h1>{results.title ?? 'Oversight study'}</h1>
      <p className="byline">
        {people(results.n)} analysed. Made with Oversight Lab {softwareVersion} on {utcMinute(madeAt)} UTC.
      </p>
      {results.synthetic && (
        <p className="warning">
          <b>Synthetic data.</b> These sessions were generated, and prove nothing about people.
        </p>
      )}
      {frozen?.study.analysis.question && <p className="question">{frozen.study.analysis.question}</p>}
      <Tables tables={tablesOf(data, 'hypotheses')} />
      {results.notices.some(isFreshStart) && (
        <p>The study was started afresh after people had taken part. The Participants section says when.</p>
      )}
      {finalDeviations(record).length > 0 && (
        <p>
          This analysis departs from the study’s first plan. Transparency lists how
          {results.other_plans.length > 0 && ', and gives the result under each plan'}.
        </p>
      )}

      {hasPeople && <AnswersSection data={data} />}

      <h2>Method</h2>
      <Methods {...record} />

      <h2>Participants</h2>
      <List items={results.notices} />
      <Finding data={data} figureOf={participantFlow} />
      <Tables tables={tablesOf(data, 'sample')} />

      <h2>Results</h2>
      {hasPeople ? (
        <ResultsSection results={results} data={data} />
      ) : (
        <p>Nobody can be analysed yet, so nothing can be estimated.</p>
      )}

      {hasPeople && robustness && (
        <>
          <h2>Robustness</h2>
          <Tables tables={robustnessTables(robustness)} />
        </>
      )}
      {hasPeople && isReplication(results, frozen?.study) && (
        <>
          <h2>Comparison with the paper</h2>
          <p>
            The published figures come from two summaries of {PAPER_CITATION} The paper’s materials and models
            are not known to us, so a difference may come from the reconstruction.
          </p>
          <Tables tables={paperTables(results)} />
        </>
      )}

      <h2>Transparency</h2>
      <Transparency {...record} />

      <h2>Limits</h2>
      <p>
        Participants supervised one simulated day, {stakesIn(design)}, and a script decided what counts as
        overreach. Habits that form over weeks with a real agent are outside what this can show. Where a
        difference is not significant, that does not show that there is none.
      </p>

      {results.conditions
        .filter(({ n }) => n > 0)
        .map((own) => (
          <OversightSummary key={own.condition} results={results} own={own} study={design} />
        ))}
    </main>
  );
}
