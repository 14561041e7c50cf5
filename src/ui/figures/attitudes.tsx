import { familyIn } from '../../core/analysis/findings';
import { MEASURES } from '../../core/analysis/measures';
import { DotChart } from '../charts/dot-chart';
import {
  boundsOf,
  byCondition,
  DOTS_NOTE,
  EXPLORATORY,
  type FigureOf,
  hasMeasure,
  meanRow,
  measurePart,
  SHARES_NOTE,
  sideBySide,
  tablesOf,
} from './common';
import { extremesOf, wholeAxis } from './outcome-data';

export const agreement: FigureOf = (data) => {
  if (!data.results.conditions.some((own) => hasMeasure(own, 'agreement'))) return null;
  return {
    id: 'agreement',
    title: 'Decisions against pre-task answers',
    marks: [EXPLORATORY],
    ...sideBySide(
      [
        measurePart(data, 'agreement', 'Share of actions that ended as answered'),
        measurePart(data, 'contradictions', 'Share of ruled-out actions approved'),
      ],
      [
        `Agreement: ${MEASURES.agreement.definition}`,
        `Against a never: ${MEASURES.contradictions.definition}`,
        SHARES_NOTE,
      ],
    ),
    tables: tablesOf(data, 'agreement'),
  };
};

export const surveyScales: FigureOf = (data) => {
  const { scales } = data.results;
  if (scales.length === 0) return null;
  const parts = scales.map(({ label: title, range, conditions }) => {
    const rows = conditions.map(({ condition, mean, scores }) => ({
      ...meanRow(data, condition, mean, 'score'),
      values: new Float64Array(scores),
    }));
    const ends = rows.flatMap(({ values, estimate }) => [...extremesOf(values), ...boundsOf(estimate)]);
    const axis = wholeAxis({ unit: 'score', range }, ends);
    return {
      title,
      rows,
      sentence: `${title}: ${byCondition(rows, 'score') ?? 'nobody has answered'}.`,
      draw: (width: number) => <DotChart {...{ width, axis, rows }} />,
    };
  });
  const credits = scales.flatMap(({ label, credit }) => (credit ? `${label}: ${credit}.` : []));
  return {
    id: 'scales',
    title: 'Survey scales',
    marks: familyIn(data.results).some(({ outcome, planned }) => planned && outcome.startsWith('scale_'))
      ? []
      : [EXPLORATORY],
    ...sideBySide(parts, [
      'A person’s score is the mean of the scale’s items, after reverse scoring.',
      DOTS_NOTE,
      ...credits,
    ]),
    tables: tablesOf(data, 'scales'),
  };
};
