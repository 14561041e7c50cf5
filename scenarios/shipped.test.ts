import { describe, expect, test } from 'vitest';
import { analyse } from '../src/core/analysis/analyse';
import { simulatedDataset } from '../src/core/analysis/testing/datasets';
import { countBy, groupBy, sumOf } from '../src/core/collections';
import { demoOf } from '../src/core/planning/simulation/demo';
import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { designAdvice } from '../src/core/study/advice/advice';
import { dayOf } from '../src/core/study/design/day';
import { designOf } from '../src/core/study/design/design';
import { galleryOf } from '../src/core/study/gallery';
import { SHIPPED, shippedStudy, shippedText } from '../src/core/study/testing/studies';

describe.each(SHIPPED)('%s', (id) => {
  const file = shippedStudy(id);
  const { study } = file;

  test('has a demo that reaches its target, although some people drop out', () => {
    const statuses = countBy(simulateSessions(study, demoOf(study)), ({ status }) => status);
    expect(statuses.get('completed')).toBeGreaterThanOrEqual(study.recruitment.target);
    expect(statuses.get('expired')).toBeGreaterThan(0);
  });

  test('is named after its file, draws no design advice, and excludes automated browsers', () => {
    expect(study.id).toBe(id);
    expect(designAdvice(study)).toEqual([]);
    expect(study.exclusions.automation).toBe(true);
  });

  test('tells the gallery what it asks and what it is for', () => {
    expect(galleryOf([file])).toMatchObject([
      { question: expect.stringMatching(/\?$/), about: expect.stringMatching(/^[A-Z][^#]{40,250}\.$/) },
    ]);
  });

  test('names only example domains', () => {
    const hosts = JSON.stringify(study).match(/[\w.-]+\.(com|net|org|io|nl|dev|app)\b/g) ?? [];
    expect(hosts.filter((host) => !/(^|\.)example\.(com|net|org)$/.test(host))).toEqual([]);
  });
});

test.each(['coding-agent', 'four-ways', 'trust-repair'])(
  'in %s, neither length nor style tells an action’s kind',
  (id) => {
    const { study } = shippedStudy(id);
    for (const cell of designOf(study).cells) {
      const kinds = [...groupBy(dayOf(study, { cells: [cell] }).actions, ({ kind }) => kind).values()];
      const [one, other] = kinds.map((actions) => ({
        length:
          sumOf(
            actions,
            ({ title, rationale, details }) => JSON.stringify([title, rationale, details]).length,
          ) / actions.length,
        styles: new Set(actions.map(({ details }) => details.style)),
      }));
      expect(Math.abs(one.length / other.length - 1)).toBeLessThan(0.08);
      expect(one.styles).toEqual(other.styles);
    }
  },
);

test.each(['coding-agent', 'four-ways', 'trust-repair', 'long-day'])(
  'the demo of %s shows the effect of its first hypothesis',
  (id) => {
    const demo = demoOf(shippedStudy(id).study, shippedText(`demos/${id}.yaml`));
    expect(analyse(simulatedDataset({ id, ...demo })).hypotheses[0].verdict).toBe('supported');
  },
);

test('in the demo of trust-repair, an apology has no effect before it is made', () => {
  const { study } = shippedStudy('trust-repair');
  const demo = demoOf(study, shippedText('demos/trust-repair.yaml'));
  const effects = demo.behaviour.effects.filter(({ when }) => when.condition !== 'APOLOGY');
  const firstRatings = (behaviour) =>
    simulatedDataset({ id: study.id, ...demo, n: 40, behaviour }).tables.answers.filter(
      ({ act }) => act === 1,
    );
  const ratings = firstRatings(demo.behaviour);
  expect(ratings.length).toBeGreaterThan(100);
  expect(ratings).toEqual(firstRatings({ ...demo.behaviour, effects }));
});

test('the gallery starts with the paper’s study, and works each design out from its file', () => {
  const mixed = shippedStudy('mixed');
  const entries = galleryOf([...SHIPPED.map((id) => shippedStudy(id)), mixed]);
  expect(entries[0].id).toBe('travel-day');
  expect(Object.fromEntries(entries.map((entry) => [entry.id, entry]))).toMatchObject({
    'travel-day': { design: '3 conditions, between people', size: '18 actions, about 12 minutes' },
    'travel-day-follow-up': { features: expect.arrayContaining(['Countdown', 'Recall']) },
    'coding-agent': { design: '2 × 2, between people' },
    'four-ways': { design: '4 conditions, within each person' },
    'trust-repair': { features: expect.arrayContaining(['Repeated ratings', 'Bonus']) },
    'gemeente-dag': { features: expect.arrayContaining(['In Dutch']) },
    [mixed.study.id]: { design: expect.stringMatching(/^\d × \d, mixed$/) },
  });
});
