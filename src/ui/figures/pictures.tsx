import { formatValue } from '../../core/analysis/format';
import { type LaidFactor, varying } from '../../core/analysis/layout';
import type { Finding, Mean, Slope } from '../../core/analysis/results';
import { noInterval } from '../../core/stats/estimate';
import { crossed, type Levels } from '../../core/study/design/levels';
import { namedAxis, roomy } from '../charts/axis';
import { Crowd, type Stroke } from '../charts/crowd';
import { DotChart } from '../charts/dot-chart';
import { Legend } from '../charts/legend';
import { PAINT } from '../charts/paint';
import { Panels } from '../charts/panels';
import { keysOf, SeriesChart } from '../charts/series-chart';
import { TrendChart } from '../charts/trend-chart';
import { boundsOf, gapsIn, nOf, type Picture, shown, sizesOf, titleOf } from './common';
import { fatiguePicture } from './fatigue';
import type { FigureData } from './figure-data';
import {
  average,
  closeAxis,
  extremesOf,
  factorsOf,
  levelColour,
  levelName,
  meansAt,
  peopleAt,
  variableOf,
  wholeAxis,
} from './outcome-data';

const MEANS_NOTE = 'Means are the model’s, with 95% intervals that are cut off at the axis.';

type Drawn = Pick<Mean, 'observed'> & ReturnType<typeof noInterval>;

function meanAt(data: FigureData, outcome: string, when: Levels): Drawn {
  const none = noInterval('The model gives no mean at so many levels at once.');
  const n = () => peopleAt(data, outcome, when).size;
  return meansAt(data, outcome, when)[0] ?? { ...none, observed: { ...none, sd: null, n: n() } };
}

const isKnown = ({ estimate }: Drawn) => estimate !== null;

const gapsAmong = (places: ReadonlyArray<{ label: string; mean: Drawn }>) =>
  gapsIn(places.map(({ label, mean }) => ({ label, estimate: mean })));

/** A row of dots for each place, over its mean. */
function dots(
  data: FigureData,
  outcome: string,
  title: string,
  places: ReadonlyArray<{ label: string; when: Levels; colour: string; mean: Drawn }>,
  reference?: number,
): Picture {
  const variable = variableOf(data, outcome);
  const rows = places.map(({ label, when, colour, mean }) => ({
    label,
    colour,
    note: nOf(mean.observed),
    value: shown(mean, variable.unit),
    estimate: mean,
    values: Float64Array.from(peopleAt(data, outcome, when).values()),
  }));
  const ends = rows.flatMap(({ values, estimate }) => [...extremesOf(values), estimate.estimate]);
  const axis = wholeAxis(variable, [...ends, reference ?? null]);
  return {
    title,
    draw: (width) => <DotChart {...{ width, axis, rows, reference }} />,
    notes: ['A small dot is one person, and a bar stands for many.', MEANS_NOTE, ...gapsAmong(places)],
  };
}

/** Each level of a factor: dots where it varies between people, and paired lines where it varies within them. */
function levelsPicture(
  data: FigureData,
  outcome: string,
  factor: LaidFactor,
  held: Levels,
  levels = factor.levels,
): Picture {
  const variable = variableOf(data, outcome);
  const title = titleOf(`${variable.label} by ${factor.id}`, held);
  const places = levels.map((level) => {
    const when = { ...held, [factor.id]: level };
    return {
      label: level,
      when,
      colour: levelColour(data, factor, level),
      mean: meanAt(data, outcome, when),
    };
  });
  if (!factor.within) return dots(data, outcome, title, places);

  const people = places.map(({ when }) => peopleAt(data, outcome, when));
  const strokes = people.flatMap((own, at) =>
    [...own].flatMap(([person, value]): Stroke[] => {
      const next = people[at + 1]?.get(person);
      return next === undefined ? [] : [[at, value, at + 1, next]];
    }),
  );
  const points = places.map(({ mean }, at) => ({ ...mean, at }));
  const ends = [...people.flatMap((own) => extremesOf(own.values())), ...points.map((one) => one.estimate)];
  const axes = { across: namedAxis(factor.id, levels), up: roomy(wholeAxis(variable, ends)) };
  return {
    title,
    note: sizesOf(places.map(({ mean }) => mean.observed)),
    draw: (width) => (
      <SeriesChart {...axes} width={width} series={[{ label: 'Mean', colour: PAINT.ink, points }]}>
        <Crowd {...axes} strokes={strokes} as="lines" />
      </SeriesChart>
    ),
    notes: [
      'A grey line joins one person’s values, and is heavier where many share it.',
      MEANS_NOTE,
      ...gapsAmong(places),
    ],
  };
}

/** The factor with most levels runs across, the next has a line for each level, and any others make panels. */
function interactionPicture(data: FigureData, outcome: string, crossing: readonly LaidFactor[]): Picture[] {
  const factors = varying(data.results.design.factors);
  // There are means for two factors at a time, and for all of them.
  const drawn = crossing.length > 2 ? factors : crossing;
  const [along, lined, ...others] = drawn.toSorted((a, b) => b.levels.length - a.levels.length);
  if (!along || !lined) return [];
  const variable = variableOf(data, outcome);
  const picks = crossed(others.map(({ id, levels }) => levels.map((level) => [id, level] as const)));
  const facets = picks.map((picked) => {
    const held = Object.fromEntries(picked);
    const series = lined.levels.map((level) => ({
      label: levelName(lined, level),
      colour: levelColour(data, lined, level),
      points: along.levels.map((own, at) => {
        const when = { ...held, [lined.id]: level, [along.id]: own };
        const label = factors.flatMap(({ id }) => when[id] ?? []).join('/');
        return { ...meanAt(data, outcome, when), at, label };
      }),
    }));
    return { title: titleOf('', held), series };
  });
  const points = facets.flatMap(({ series }) => series.flatMap((line) => line.points));
  if (!points.some(isKnown)) return [];
  const axes = {
    across: namedAxis(along.id, along.levels),
    up: roomy(closeAxis(variable, points.flatMap(boundsOf))),
  };
  const panels = facets.map(({ title, series }) => ({
    title,
    draw: (width: number) => <SeriesChart {...axes} {...{ width, series }} />,
  }));
  return [
    {
      title: `${variable.label} by ${drawn.map(({ id }) => id).join(' × ')}`,
      note: sizesOf(points.map(({ observed }) => observed)),
      isWide: others.length > 0,
      draw: (width) => (
        <>
          <Legend width={width} keys={keysOf(facets[0]?.series ?? [])} />
          {others.length > 0 ? <Panels {...{ width, panels }} narrowest={280} /> : panels[0]?.draw(width)}
        </>
      ),
      notes: [
        'Lines that are not parallel suggest an interaction.',
        MEANS_NOTE,
        ...gapsAmong(points.map((mean) => ({ label: mean.label, mean }))),
      ],
    },
  ];
}

/** The moderator's slope at each level of a factor, from one SD below its mean to one above. */
function moderationPicture(data: FigureData, outcome: string, factor: LaidFactor): Picture[] {
  const [variable, moderator] = [outcome, data.results.model.moderator ?? ''].map((id) =>
    variableOf(data, id),
  );
  const lines = factor.levels.map((level) => {
    const [middle, ...ends] = meansAt(data, outcome, { [factor.id]: level });
    const label = levelName(factor, level);
    const points = ends.map((mean, at) => ({ ...mean, at, label }));
    return { label, colour: levelColour(data, factor, level), points, n: middle?.observed.n ?? 0 };
  });
  const [low, high] = lines[0]?.points.map(({ at_moderator }) => formatValue(at_moderator, 'score')) ?? [];
  const points = lines.flatMap((line) => line.points);
  if (!variable || !moderator || !points.some(isKnown)) return [];
  const axes = {
    across: namedAxis(moderator.label, [`−1 SD (${low})`, `+1 SD (${high})`]),
    up: roomy(closeAxis(variable, points.flatMap(boundsOf))),
  };
  return [
    {
      title: `${variable.label} by ${factor.id} × ${moderator.label}`,
      note: sizesOf(lines),
      draw: (width) => (
        <>
          <Legend width={width} keys={keysOf(lines)} />
          <SeriesChart {...axes} width={width} series={lines} />
        </>
      ),
      notes: [
        'Lines that are not parallel suggest an interaction.',
        MEANS_NOTE,
        ...gapsAmong(points.map((mean) => ({ label: mean.label, mean }))),
      ],
    },
  ];
}

/** Everyone's outcome against a covariate, under the model's line. */
function slopePicture(data: FigureData, slope: Slope & { kind: 'slope' }): Picture[] {
  const { outcome, when } = slope;
  const [variable, covariate] = [variableOf(data, outcome), variableOf(data, slope.slope)];
  const values = peopleAt(data, outcome, when);
  const strokes = [...peopleAt(data, outcome, when, covariate.id)].map(([person, x]): Stroke => {
    const y = values.get(person) ?? 0;
    return [x, y, x, y];
  });
  const [xs, ys] = [strokes.map(([x]) => x), strokes.map(([, y]) => y)];
  const span = extremesOf(xs);
  if (span.length === 0) return [];
  const axes = {
    across: roomy(closeAxis(covariate, span, covariate.label)),
    up: roomy(wholeAxis(variable, ys)),
  };
  return [
    {
      title: titleOf(`${variable.label} by ${covariate.label}`, when),
      note: nOf(slope),
      draw: (width) => (
        <TrendChart {...axes} {...{ width, slope, span }} centre={[average(xs), average(ys)]}>
          <Crowd {...axes} strokes={strokes} as="dots" />
        </TrendChart>
      ),
      notes: [
        'A dot is one person, and is heavier where many share it. The line has the model’s slope and goes through their mean, and its band is that slope’s 95% interval.',
      ],
    },
  ];
}

/** What suits a finding, if anything can be drawn. A contrast that stands alone shows only its own two levels. */
export function picturesOf(data: FigureData, finding: Finding, isAlone: boolean): Picture[] {
  const { outcome } = finding;
  switch (finding.kind) {
    case 'contrast':
      return factorsOf(data, [finding.factor]).flatMap((factor) =>
        finding.at_moderator === null
          ? levelsPicture(
              data,
              outcome,
              factor,
              finding.when,
              isAlone ? [finding.baseline, finding.condition] : factor.levels,
            )
          : moderationPicture(data, outcome, factor),
      );
    case 'term': {
      const factors = factorsOf(data, finding.factors);
      if (finding.slope !== null)
        return factors.flatMap((factor) => moderationPicture(data, outcome, factor));
      return factors.length > 1
        ? interactionPicture(data, outcome, factors)
        : factors.map((factor) => levelsPicture(data, outcome, factor, {}));
    }
    case 'value': {
      const { when, value, label, format, n } = finding;
      const mean = { ...finding, observed: { ...meanAt(data, outcome, when).observed, n } };
      const place = { label: titleOf('', when) || 'Everyone', when, colour: PAINT.ink, mean };
      return [
        dots(data, outcome, `${label}, against ${formatValue(value, format)} (dashed)`, [place], value),
      ];
    }
    case 'slope':
      return slopePicture(data, finding);
    case 'fatigue':
      return fatiguePicture(data, finding);
  }
}
