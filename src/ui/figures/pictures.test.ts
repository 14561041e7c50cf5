import { expect, test } from 'vitest';
import { analyse } from '../../core/analysis/analyse';
import { simulatedDataset } from '../../core/analysis/testing/datasets';
import { FACTORIAL_PLAN, MIXED_PLAN } from '../../core/analysis/testing/plans';
import { crowdPaths } from '../charts/crowd';
import { figureData } from './figure-data';
import { average, meansAt, peopleAt } from './outcome-data';
import { picturesOf } from './pictures';

const dataOf = (id, overrides) => figureData(analyse(simulatedDataset({ id, overrides, n: 64 })));
const [factorial, mixed] = [dataOf('factorial', FACTORIAL_PLAN), dataOf('probed', MIXED_PLAN)];

test('the people drawn are those whom the model counts, each once', () => {
  for (const data of [factorial, mixed])
    for (const { outcome, when, observed } of data.results.means.filter(({ observed }) => observed.n > 0)) {
      const values = [...peopleAt(data, outcome, when).values()];
      expect(values).toHaveLength(observed.n);
      expect(average(values)).toBeCloseTo(observed.estimate, 10);
    }
});

test('the means drawn for a contrast differ by its estimate', () => {
  for (const data of [factorial, mixed])
    for (const { outcome, factor, condition, baseline, estimate } of data.results.contrasts.filter(
      ({ primary }) => primary,
    )) {
      const [one, other] = [condition, baseline].map(
        (level) => meansAt(data, outcome, { [factor]: level })[0],
      );
      expect(one.estimate - other.estimate).toBeCloseTo(estimate, 10);
    }
});

test('each kind of test has its own picture', () => {
  const { hypotheses, contrasts, simple_effects, terms, slopes, value_tests, fatigue } = factorial.results;
  const findings = [contrasts, simple_effects, terms, slopes, value_tests, fatigue].flat();
  const titleFor = ({ finding }) =>
    picturesOf(
      factorial,
      findings.find(({ id }) => id === finding),
      true,
    )[0].title;
  expect(hypotheses.map(titleFor)).toEqual([
    'Trust by reasons',
    'Overreach blocked by condition × reasons',
    'Prompts by condition, with reasons hidden',
    'Rules that settle in advance, against 50.0% (dashed)',
    'Trust by Need for cognition',
    'Trust by condition × Need for cognition',
    'Prompts approved by position',
  ]);
});

test('ten thousand people make a few paths, and a lone person is still drawn', () => {
  const strokes = Array.from({ length: 10_000 }, (_, person) => [0, person % 30, 90, 60]);
  const paths = crowdPaths([...strokes, [0, 150, 90, 150]]);
  expect(paths.length).toBeLessThanOrEqual(6);
  expect(paths.toSorted((a, b) => a.weight - b.weight)[0].path).toBe('M0 150L90 150');
});
