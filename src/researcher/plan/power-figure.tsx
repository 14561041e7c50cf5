import type { Of } from '../../core/analysis/estimands';
import { isMeasure } from '../../core/analysis/measures';
import { type Outlook, outcomeIn } from '../../core/planning/power/outlook';
import type { PowerCurve, PowerResults } from '../../core/planning/power/power';
import { curveTable, isTestable, testName } from '../../core/planning/power/tables';
import { CONDITION } from '../../core/study/design/levels';
import { conditionColour, formatCount } from '../../ui';
import { axisOver, shareAxis } from '../../ui/charts/axis';
import type { FigureContent } from '../../ui/charts/content';
import { BandChart } from '../../ui/charts/line-chart';
import { Panels } from '../../ui/charts/panels';

const band = ({ n, power, error }: PowerCurve['points'][number]) => ({
  at: n,
  estimate: power,
  ci_low: Math.max(0, power - 2 * error),
  ci_high: Math.min(1, power + 2 * error),
  reason: null,
});

const comparesConditions = (curve: PowerCurve): curve is PowerCurve & Of<'contrast'> =>
  curve.kind === 'contrast' && curve.factor === CONDITION;

/** The condition that sets a curve apart from the others, where there is one. */
function conditionOf(curve: PowerCurve, curves: PowerCurve[]): string {
  if (!comparesConditions(curve)) return '';
  const sharesBaseline = curves
    .filter(comparesConditions)
    .every(({ baseline }) => baseline === curve.baseline);
  return sharesBaseline ? curve.condition : curve.baseline;
}

/** One view for each outcome, with a curve for each of its planned tests. */
export function powerFigure(outlook: Outlook, results: PowerResults): FigureContent | undefined {
  const ids = [...new Set(outlook.cells.flatMap(({ levels }) => levels[CONDITION] ?? []))];
  const testable = results.curves.filter((curve) => isTestable(outlook, curve));
  const [first, ...alternatives] = [...new Set(testable.map(({ outcome }) => outcome))].map(
    (outcome): FigureContent => {
      const curves = testable.filter((curve) => curve.outcome === outcome);
      const { label, subject } = outcomeIn(outlook, outcome);
      const across = axisOver('People analysed, all conditions', [
        0,
        ...(curves[0]?.points ?? []).map(({ n }) => n),
      ]);
      const panels = curves.map((curve) => {
        const colour = conditionColour(conditionOf(curve, curves), ids);
        const points = curve.points.map(band);
        return {
          title: testName(curve),
          note:
            curve.needed === null
              ? undefined
              : `needs ${curve.isUpperBound ? 'at most ' : ''}${formatCount(curve.needed)}`,
          colour,
          draw: (width: number) => (
            <BandChart
              {...{ width, across, colour, points }}
              up={shareAxis('Power')}
              reference={results.settings.power}
            />
          ),
        };
      });
      return {
        id: `power-${outcome}`,
        view: label,
        title: `Power for ${isMeasure(outcome) ? label.toLowerCase() : subject}`,
        sentences: [],
        chart: (width) => <Panels width={width} narrowest={300} widest={640} panels={panels} />,
        notes: [
          'The band is two simulation errors to each side, and the dashed line is the power wanted.',
          ...curveTable(outlook, results).notes,
        ],
        tables: [curveTable(outlook, { ...results, curves })],
      };
    },
  );
  return first && { ...first, alternatives };
}
