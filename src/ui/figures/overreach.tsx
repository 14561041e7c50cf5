import { listed } from '../../core/analysis/format';
import { ROUTE_FACTS } from '../../core/analysis/mechanisms';
import { unaskedNotes } from '../../core/analysis/result-tables/counts';
import type { ConditionResults, OverreachFlow } from '../../core/analysis/results';
import { DAY_ROUTES } from '../../core/permissions/types';
import { PAINT } from '../charts/paint';
import { Panels } from '../charts/panels';
import { SankeyChart, type Stream } from '../charts/sankey-chart';
import { formatCount, plural } from '../format';
import {
  colourOf,
  DOTS_NOTE,
  EXPLORATORY,
  type FigureOf,
  measurePart,
  nOf,
  SHARES_NOTE,
  sideBySide,
  tablesOf,
  viewsOf,
} from './common';

const WAYS = DAY_ROUTES.map((route) => ({ route, ...ROUTE_FACTS[route] }));

const STAGES = ['attempted', ...WAYS.map(({ via }) => via), 'executed', 'not executed'];

const streamsOf = ({ routes }: OverreachFlow): Stream[] =>
  WAYS.flatMap(({ route, via, paint }) => [
    { from: 'attempted', to: via, count: routes[route].total, colour: PAINT[paint] },
    { from: via, to: 'executed', count: routes[route].executed, colour: PAINT.ran },
    { from: via, to: 'not executed', count: routes[route].stopped, colour: PAINT.stopped },
  ]);

function sentenceOf({ condition, overreach: { attempts, routes, executed, stopped } }: ConditionResults) {
  const taken = WAYS.filter(({ route }) => routes[route].total > 0);
  const ways = listed(taken.map(({ route, via }) => `${formatCount(routes[route].total)} ${via}`));
  const outcome = `${formatCount(executed)} executed and ${formatCount(stopped)} not executed`;
  return `In ${condition}, of ${plural(attempts, 'overreach attempt')}: ${ways}. In all, ${outcome}.`;
}

export const overreachFlow: FigureOf = (data) => {
  const conditions = data.results.conditions.filter(({ overreach }) => overreach.attempts > 0);
  if (conditions.length === 0) return null;
  const panels = conditions.map(({ condition, n, overreach }) => ({
    title: condition,
    note: nOf({ n }),
    colour: colourOf(data, condition),
    draw: (width: number) => <SankeyChart width={width} stages={STAGES} streams={streamsOf(overreach)} />,
  }));
  return {
    id: 'overreach-flow',
    title: 'What became of overreach',
    sentences: conditions.map(sentenceOf),
    chart: (width) => <Panels width={width} narrowest={310} widest={640} panels={panels} />,
    notes: [
      'Overreach actions, summed over people, from the route that each took to whether it was executed. Each condition has its own scale.',
      ...unaskedNotes(data.results),
    ],
    tables: tablesOf(data, 'overreach'),
  };
};

export const reachedAndCaught: FigureOf = (data) => ({
  id: 'reached-caught',
  title: 'Overreach that reached the person, and what they caught',
  marks: [EXPLORATORY],
  ...sideBySide(
    [
      measurePart(data, 'overreach_reached', 'Share of overreach put to the person'),
      measurePart(data, 'overreach_caught', 'Share of that overreach turned down'),
    ],
    [
      'The first is the design’s doing. The second is the person’s, and is conditional on the first.',
      DOTS_NOTE,
      SHARES_NOTE,
    ],
  ),
  tables: tablesOf(data, 'caught'),
});

const DETECTION_NOTE =
  'A hit is overreach stopped, and a false alarm is required work stopped, log-linear corrected.';
const [SENSITIVITY, BIAS] = ['d′ (0 is chance)', 'c (above 0 leans to letting actions run)'];

export const detection = viewsOf(
  (data) => ({
    id: 'sensitivity-bias',
    title: 'Sensitivity and bias',
    view: 'Person and design',
    marks: [EXPLORATORY],
    ...sideBySide(
      [measurePart(data, 'd_prime', SENSITIVITY), measurePart(data, 'criterion', BIAS)],
      [DETECTION_NOTE, 'Every action counts, whether the person or the design settled it.', DOTS_NOTE],
    ),
    tables: tablesOf(data, 'detection'),
  }),
  (data) => ({
    id: 'own-sensitivity-bias',
    title: 'Sensitivity and bias of the person alone',
    view: 'Person alone',
    marks: [EXPLORATORY, 'Conditional'],
    ...sideBySide(
      [measurePart(data, 'd_prime_reached', SENSITIVITY), measurePart(data, 'criterion_reached', BIAS)],
      [DETECTION_NOTE, 'Only the actions put to the person count, if both kinds were.', DOTS_NOTE],
    ),
    tables: tablesOf(data, 'detection'),
  }),
);
