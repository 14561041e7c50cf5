import { hasData } from '../../core/analysis/findings';
import { mixedTable } from '../../core/analysis/result-tables/models';
import type { Finding, MixedContrast, Slope } from '../../core/analysis/results';
import { groupBy } from '../../core/collections';
import type { FigureContent } from '../charts/content';
import { findingFigure, tablesFor } from './answers';
import { EXPLORATORY, type FigureOf, tableFigure, viewsOf } from './common';
import { simpleEffects } from './contrasts';
import type { FigureData } from './figure-data';
import { FindingList } from './finding-list';
import { variableOf } from './outcome-data';

const on = <One extends Finding>(outcome: string, findings: readonly One[]) =>
  findings.filter((finding) => finding.outcome === outcome);

const isOverall = ({ when }: { when: object }) => Object.keys(when).length === 0;

const mainEffects =
  (outcome: string): FigureOf =>
  (data) => {
    const contrasts = on(outcome, data.results.contrasts).filter(({ per_prompt }) => !per_prompt);
    const findings = [...contrasts, ...on(outcome, data.results.value_tests)];
    if (findings.length === 0) return null;
    return findingFigure(
      data,
      { id: `${outcome}-main-effects`, title: `Main effects: ${variableOf(data, outcome).label}` },
      findings,
    );
  };

const interactionsOn = ({ results }: FigureData, outcome: string) =>
  on(outcome, results.terms).filter(({ factors, slope }) => factors.length + Number(slope !== null) > 1);

const interactions =
  (outcome: string): FigureOf =>
  (data) =>
    viewsOf(
      ...interactionsOn(data, outcome).map(
        (term): FigureOf =>
          () =>
            findingFigure(
              data,
              {
                id: `${outcome}-${term.term.replaceAll(':', '-by-')}`,
                title: `Interaction: ${term.label}`,
                view: term.name,
              },
              [term],
            ),
      ),
    )(data);

/** A view for each of `groups`. Its overall slope is drawn, and those within one level are folded away. */
const slopeViews = (
  groups: Map<string, Slope[]>,
  names: (key: string) => Pick<FigureContent, 'id' | 'title' | 'view'>,
) =>
  viewsOf(
    ...[...groups].map(
      ([key, own]): FigureOf =>
        (data) => {
          const leading = own.filter((slope) => slope.primary || isOverall(slope));
          const others = own.filter((slope) => !leading.includes(slope));
          const lead = (
            <div>
              <FindingList findings={leading} />
              {others.length > 0 && (
                <details>
                  <summary>In each level apart (exploratory)</summary>
                  <FindingList findings={others} />
                </details>
              )}
            </div>
          );
          return { ...findingFigure(data, names(key), own, leading), lead };
        },
    ),
  );

const slopes =
  (outcome: string): FigureOf =>
  (data) =>
    slopeViews(
      groupBy(on(outcome, data.results.slopes), (one) => ('slope' in one ? one.slope : '')),
      (id) => ({
        id: `${outcome}-by-${id}`,
        title: `Slopes: ${variableOf(data, outcome).label}`,
        view: variableOf(data, id).label,
      }),
    )(data);

const terms =
  (outcome: string): FigureOf =>
  (data) => {
    const own = on(outcome, data.results.terms);
    // With one term, its F says no more than the contrasts do.
    return own.length > 1
      ? tableFigure(tablesFor(data, outcome, own).find(({ id }) => id.endsWith('-terms')))
      : null;
  };

/** All that the model says of one outcome. */
export const effectsOn = (outcome: string): FigureOf[] => [
  mainEffects(outcome),
  interactions(outcome),
  (data) => simpleEffects(data, outcome, on(outcome, data.results.simple_effects)),
  slopes(outcome),
  terms(outcome),
];

export const fatigue: FigureOf = (data) =>
  slopeViews(
    groupBy(data.results.fatigue.filter(hasData), ({ outcome }) => outcome),
    (id) => ({
      id: `${id}-fatigue`,
      title: `Fatigue: ${variableOf(data, id).label}`,
      view: variableOf(data, id).label,
    }),
  )(data);

/** It has no chart, so that the notes on its fit are always in view. */
export function mixedModel(mixed: readonly MixedContrast[], synthetic: boolean): FigureContent | null {
  const figure = mixed.length > 0 && tableFigure({ ...mixedTable(mixed), synthetic });
  if (!figure) return null;
  // Each sentence ends with the same notes, which are said once, and first.
  const alone = ({ sentence, notes }: MixedContrast) => sentence.replace(notes.join(' '), '').trim();
  return { ...figure, marks: [EXPLORATORY], sentences: [...(mixed[0]?.notes ?? []), ...mixed.map(alone)] };
}
