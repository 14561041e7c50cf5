import { familyIn, findingsIn } from '../../core/analysis/findings';
import { comparisonTables } from '../../core/analysis/result-tables/comparisons';
import { modelTables } from '../../core/analysis/result-tables/models';
import { VERDICTS } from '../../core/analysis/result-tables/planned';
import type { Finding, HypothesisResult } from '../../core/analysis/results';
import { groupBy } from '../../core/collections';
import type { FigureContent } from '../charts/content';
import { Panels } from '../charts/panels';
import { EXPLORATORY, tablesOf } from './common';
import type { FigureData } from './figure-data';
import { FindingList } from './finding-list';
import { factorsOf } from './outcome-data';
import { picturesOf } from './pictures';

export const standingOf = ({ planned }: { planned: boolean }) => (planned ? 'Planned' : EXPLORATORY);

/** The tables of the tests, cut to these findings and their outcomes' means. `id` names their downloads. */
export function tablesFor({ results }: FigureData, id: string, findings: readonly Finding[]) {
  const among = <One extends Finding>(list: One[]) => list.filter((one) => findings.includes(one));
  const outcomes = findings.flatMap(({ kind, outcome }) => (kind === 'fatigue' ? [] : outcome));
  const own = {
    ...results,
    contrasts: among(results.contrasts),
    simple_effects: among(results.simple_effects),
    terms: among(results.terms),
    slopes: among(results.slopes),
    value_tests: among(results.value_tests),
    fatigue: among(results.fatigue),
    means: results.means.filter(({ outcome }) => outcomes.includes(outcome)),
    prompt_ratios: [],
    mixed: null,
  };
  return [...comparisonTables(own), ...modelTables(own)]
    .filter(({ rows }) => rows.length > 0)
    .map((table) => ({ ...table, id: `${id}-${table.id}`, synthetic: results.synthetic }));
}

/** Findings with their numbers and sentences, beside the pictures that suit those `pictured`. */
export function findingFigure(
  data: FigureData,
  names: Pick<FigureContent, 'id' | 'title' | 'view'>,
  findings: readonly Finding[],
  pictured = findings,
): FigureContent {
  const all = pictured.flatMap((finding) => picturesOf(data, finding, pictured.length === 1));
  const pictures = [...new Map(all.map((picture) => [picture.title, picture])).values()];
  const narrowest = pictures.some(({ isWide }) => isWide) ? Infinity : 300;
  const standings = new Set(findings.map(standingOf));
  return {
    ...names,
    marks: standings.size === 1 ? [...standings] : [],
    sentences: findings.map(({ sentence }) => sentence),
    lead: <FindingList findings={findings} />,
    chart:
      pictures.length > 0 ? (width) => <Panels {...{ width, narrowest }} panels={pictures} /> : undefined,
    notes: [...new Set(pictures.flatMap(({ notes }) => notes))],
    tables: [
      ...tablesFor(data, names.id, findings),
      ...(findings.some(({ kind }) => kind === 'fatigue') ? tablesOf(data, 'positions') : []),
    ],
  };
}

function hypothesisFigure(data: FigureData, hypothesis: HypothesisResult, index: number): FigureContent {
  const findings = findingsIn(data.results).filter(({ id }) => id === hypothesis.finding);
  const names = { id: `h${index + 1}`, title: `H${index + 1}. ${hypothesis.text}` };
  return {
    ...findingFigure(data, names, findings),
    marks: [VERDICTS[hypothesis.verdict], standingOf(hypothesis)],
    sentences: [hypothesis.sentence],
    lead: findings.length > 0 && <FindingList findings={findings} claim={hypothesis.claim} />,
  };
}

/** Whether an interaction plot among these already shows a contrast. It would not show paired lines. */
const isInInteraction = (data: FigureData, finding: Finding, among: readonly Finding[]) =>
  finding.kind === 'contrast' &&
  !factorsOf(data, [finding.factor])[0]?.within &&
  among.some(
    (term) =>
      term.kind === 'term' &&
      term.slope === null &&
      term.reason === null &&
      [finding.factor, ...Object.keys(finding.when)].every((id) => term.factors.includes(id)),
  );

/** What leads the results: each hypothesis, then the rest of Holm's family by outcome. */
export function answersOf(data: FigureData) {
  const { hypotheses } = data.results;
  const others = familyIn(data.results).filter(({ id }) => !hypotheses.some(({ finding }) => finding === id));
  return {
    hypotheses: hypotheses.map((hypothesis, index) => hypothesisFigure(data, hypothesis, index)),
    others: [...groupBy(others, ({ outcome }) => outcome)].map(([outcome, own]) =>
      findingFigure(
        data,
        { id: outcome, title: own[0].label },
        own,
        own.filter((one) => !isInInteraction(data, one, own)),
      ),
    ),
  };
}
