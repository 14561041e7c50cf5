import { formatValue } from '../../core/analysis/format';
import { hasPeriods, varying } from '../../core/analysis/layout';
import type { RatingOverDay } from '../../core/analysis/scales';
import { groupBy } from '../../core/collections';
import { countingAxis, roomy } from '../charts/axis';
import { Legend } from '../charts/legend';
import { Panels } from '../charts/panels';
import { keysOf, type Series, SeriesChart } from '../charts/series-chart';
import {
  boundsOf,
  colourOf,
  EXPLORATORY,
  type FigureOf,
  sizesOf,
  tablesOf,
  titleOf,
  viewsOf,
} from './common';
import { levelColour, levelName, wholeAxis } from './outcome-data';

/** More lines than this in one plot cannot be followed, so each cell then has its own. */
const MOST_LINES = 4;

function inWords(label: string, cell: string, points: Series['points']): string[] {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return [];
  const at = (point: typeof first) => `${formatValue(point.estimate, 'score')} at time ${point.at}`;
  return [`${label} in ${cell}: ${first === last ? at(first) : `${at(first)}, and ${at(last)}`}.`];
}

const overDay =
  (rating: RatingOverDay): FigureOf =>
  (data) => {
    const { design } = data.results;
    const [factor, ...others] = varying(design.factors);
    const lined = factor && factor.levels.length <= MOST_LINES ? factor : null;
    const lines = design.cells.map(({ id, levels }) => {
      const level = levels[lined?.id ?? ''] ?? '';
      return {
        id,
        panel: lined
          ? titleOf('', Object.fromEntries(others.map((one) => [one.id, levels[one.id] ?? ''])))
          : id,
        label: lined ? levelName(lined, level) : id,
        colour: lined ? levelColour(data, lined, level) : colourOf(data, id),
        points: rating.points.flatMap(({ condition, occasion, mean }) =>
          condition === id ? { ...mean, at: occasion } : [],
        ),
      };
    });
    const points = lines.flatMap((line) => line.points);
    const axes = {
      across: roomy(countingAxis('Time asked', Math.max(...points.map(({ at }) => at))), 0.08),
      up: roomy(wholeAxis({ ...rating, unit: 'score' }, points.flatMap(boundsOf))),
    };
    const facets = [...groupBy(lines, ({ panel }) => panel)].filter(([, own]) =>
      own.some((line) => line.points.length > 0),
    );
    const panels = facets.map(([title, series]) => ({
      title: title || rating.label,
      note: sizesOf(series.flatMap((line) => line.points)),
      draw: (width: number) => <SeriesChart {...axes} {...{ width, series }} />,
    }));
    return {
      id: `${rating.id}-over-the-day`,
      title: `Ratings over the day: ${rating.label}`,
      view: rating.label,
      marks: [EXPLORATORY],
      sentences: lines.flatMap((line) => inWords(rating.label, line.id, line.points)),
      chart: (width) => (
        <>
          {lined && <Legend width={width} keys={keysOf(facets[0]?.[1] ?? [])} />}
          <Panels {...{ width, panels }} narrowest={280} widest={560} />
        </>
      ),
      notes: [
        'Observed means with 95% intervals, each time that people were asked.',
        ...(hasPeriods(design)
          ? [
              'People change cells during the day, so the early and late parts of a line are different people.',
            ]
          : []),
      ],
      tables: tablesOf(data, 'ratings'),
    };
  };

export const ratingsOverDay: FigureOf = (data) => viewsOf(...data.results.ratings.map(overDay))(data);
