import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../analysis/analyse';
import { familyIn, hasData } from '../../analysis/findings';
import { MEASURE_IDS } from '../../analysis/measures';
import { peopleOf } from '../../analysis/people';
import { planOf } from '../../analysis/plan';
import { simulatedDataset } from '../../analysis/testing/datasets';
import { FACTORIAL_PLAN, MIXED_PLAN } from '../../analysis/testing/plans';
import { anyDesign } from '../../study/testing/any-design';
import { shippedStudy } from '../../study/testing/studies';
import { seededRandom } from '../simulation/random';
import { smallestSize } from './allocate';
import { assume } from './assumptions';
import { distributionOf, normalCorrelationFor } from './distribution';
import { peopleDrawer, recruit } from './draw-people';
import { promptDrawer } from './draw-prompts';
import { gapOf, sizeOf } from './effect-sizes';
import { outcomeIn, outlookOf } from './outlook';
import { statedByPilot } from './pilot';
import { statedIn } from './stated';
import { powerRationale } from './tables';
import { foundAndPromised, PLANTED } from './testing/planted';
import { powerFor } from './testing/power-for';

const DESIGNS = { factorial: FACTORIAL_PLAN, probed: MIXED_PLAN };
const [factorial, probed] = Object.entries(DESIGNS).map(([id, plan]) => shippedStudy(id, plan).study);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function sizesIn(study, statements = {}) {
  const outlook = outlookOf(study);
  const { expectations } = assume(outlook, statedIn(study, outlook, statements));
  return Object.fromEntries(outlook.effects.map((one) => [one.handle, sizeOf(outlook, one, expectations)]));
}

test.each(Object.entries(PLANTED))(
  'an interaction planted %s is found as often as power says',
  (_, planted) => {
    for (const { found, power, error } of foundAndPromised(planted, 60)) {
      expect(power).toSatisfy((value) => value > 0.25 && value < 0.85);
      expect(Math.abs(found - power)).toBeLessThan(3 * error);
    }
  },
  60_000,
);

test.each(Object.entries(DESIGNS))(
  'for %s, Holm’s family is the one that the analysis corrects',
  (id, overrides) => {
    const dataset = simulatedDataset({ id, overrides, n: 96 });
    const { tests } = outlookOf(dataset.versions[0].study);
    const ours = tests.filter(({ effect }) => effect.parts.length > 0).map(({ effect }) => effect.id);
    expect(ours.sort()).toEqual(
      familyIn(analyse(dataset))
        .filter(hasData)
        .map((finding) => finding.id)
        .sort(),
    );
  },
);

test('the model recovers each kind of effect at the size that was assumed', () => {
  const outlook = outlookOf(factorial);
  const assumed = assume(outlook);
  const random = seededRandom(1);
  const people = recruit(factorial, 1_200, random);
  for (const { effect } of outlook.tests.filter(({ isGoal }) => isGoal)) {
    const drawer = effect.estimand.kind === 'fatigue' ? promptDrawer : peopleDrawer;
    const draw = drawer(
      factorial,
      outcomeIn(outlook, effect.estimand.outcome),
      [effect],
      assumed,
    )(people, random);
    const found = Array.from({ length: 100 }, () => draw()[0]);
    const gap = gapOf(effect, assumed.expectations);
    expect(Math.abs(gap), effect.id).toBeGreaterThan(0.01);
    expect(Math.abs(mean(found.map(({ estimate }) => estimate)) - gap), effect.id).toBeLessThan(
      0.4 * found[0].se,
    );
  }
});

test('a share of two actions has the correlation that was stated, coarse as it is', () => {
  const share = distributionOf({ range: [0, 1], steps: 2 }, { mean: 0.6, sd: 0.38 });
  const [shared, random] = [normalCorrelationFor(share, 0.5), seededRandom(1)];
  const products = Array.from({ length: 40_000 }, () => {
    const person = Math.sqrt(shared) * random.normal();
    const [one, other] = [0, 1].map(() => share.at(person + Math.sqrt(1 - shared) * random.normal()) - 0.6);
    return one * other;
  });
  expect(mean(products) / 0.38 ** 2).toBeCloseTo(0.5, 1);
});

test('a higher correlation helps a comparison within people, and hinders one between them', () => {
  const { study } = shippedStudy('probed', { analysis: { outcomes: ['scale_trust'] } });
  const [low, high] = ['0.1', '0.8'].map((value) =>
    powerFor(study, { correlation: [value] }).curves.map(({ needed }) => needed),
  );
  expect(high[0]).toBeLessThan(low[0] / 2);
  expect(high[1]).toBeGreaterThan(low[1] * 1.3);
});

test('a covariate that predicts the outcome saves people', () => {
  const { study } = shippedStudy('factorial', {
    ...FACTORIAL_PLAN,
    analysis: {
      outcomes: ['scale_trust'],
      contrasts: [{ condition: 'POLICY', baseline: 'HITL' }],
      covariates: ['scale_need'],
    },
  });
  const [without, adjusted] = [[], ['E2=0.7']].map(
    (effect) => powerFor(study, { effect }).recommended.analysed,
  );
  expect(adjusted / without).toSatisfy((ratio) => ratio > 0.4 && ratio < 0.65);
});

test('fatigue gets a sample size, and with none planted it is found in one study in twenty at most', () => {
  const hypotheses = [{ text: 'People slow down.', outcome: 'prompt_s', slope: 'position' }];
  const { study } = shippedStudy('travel-day', {
    analysis: { outcomes: ['prompts'], hypotheses },
    day: { shuffle: ['acts'] },
  });
  const at = (options) => powerFor(study, options).curves.at(-1);
  expect(at({ simulations: 100, effect: ['H1=0.1'] }).needed).toBeGreaterThan(24);
  expect(at({ effect: ['H1=0'], sizes: [60], simulations: 1_000 }).points[0].power).toBeLessThan(0.065);
});

test('a scale that is asked once cannot be compared between periods, and does not hold up the others', () => {
  const { study } = shippedStudy('mixed', { analysis: { outcomes: ['scale_trust'] } });
  const { curves, recommended } = powerFor(study);
  expect(curves[0]).toMatchObject({ isGoal: false, reason: expect.stringContaining('asked once') });
  expect(recommended.analysed).toBe(curves[1].needed);
});

test('any design can be simulated on every measure, from the defaults alone', () => {
  fc.assert(
    fc.property(anyDesign, (design) => {
      const hypotheses = MEASURE_IDS.flatMap((outcome) =>
        planOf(design).contrasts.map((pair) => ({ ...pair, text: 'Less.', outcome, expect: 'lower' })),
      );
      const study = { ...design, analysis: { ...design.analysis, outcomes: MEASURE_IDS, hypotheses } };
      fc.pre(hypotheses.length > 0);
      const { curves } = powerFor(study, { sizes: [2 * smallestSize(study)], simulations: 100 });
      for (const { id, effect, size, points } of curves)
        expect([effect, size ?? 0, points[0].power].every(Number.isFinite), id).toBe(true);
    }),
    { numRuns: 2 },
  );
});

describe('what is assumed', () => {
  test('a main test starts at the default size, unless the paper compared those conditions', () => {
    const close = (value) => expect.closeTo(value, 6);
    const sizes = sizesIn(factorial);
    expect(sizes).toMatchObject({
      H1: close(0.4),
      H2: close(0.4),
      H4: close(0.4),
      H5: close(0.2),
      H7: close(0.2),
    });
    expect(sizes.H3).toBeGreaterThan(2);
  });

  test('a value that the design fixes stays, and a test that is not a main one gains no difference', () => {
    const outlook = outlookOf(shippedStudy('travel-day-follow-up').study);
    const { EXCEPTION, NARROWER, POLICY } = assume(outlook).expectations;
    expect(EXCEPTION.rules_settled).toEqual({ mean: 1, sd: 0 });
    expect(NARROWER.rules_settled.mean).toBeCloseTo(POLICY.rules_settled.mean);
  });

  test('each step of an ordering gets the default size, in whatever order it is written', () => {
    const conditions = ['A', 'B', 'C'].map((id) => ({ id, ask_all: true, instructions: 'Go.' }));
    const pairs = ['AC', 'BC', 'AB'].map(([condition, baseline]) => ({ condition, baseline }));
    const hypotheses = pairs.map((pair) => ({
      text: 'More.',
      outcome: 'scale_control',
      expect: 'higher',
      ...pair,
    }));
    const { study } = shippedStudy('travel-day', {
      conditions,
      analysis: { outcomes: ['scale_control'], contrasts: pairs, hypotheses },
    });
    expect(Object.values(sizesIn(study))).toEqual([0.8, 0.4, 0.4].map((size) => expect.closeTo(size, 6)));
  });

  test('a size that is stated is met, and leaves the other effects alone', () => {
    const before = sizesIn(factorial);
    fc.assert(
      fc.property(
        fc.constantFrom('H1', 'H2', 'H5', 'H6'),
        fc.integer({ min: -5, max: 5 }),
        (handle, tenths) => {
          const after = sizesIn(factorial, { effect: [`${handle}=${tenths / 10}`] });
          for (const [name, size] of Object.entries({ ...before, [handle]: tenths / 10 }))
            expect(after[name], name).toBeCloseTo(size, 6);
        },
      ),
      { numRuns: 10 },
    );
  });

  test('a stated mean puts an end to the default sizes on that outcome', () => {
    expect(sizesIn(factorial, { expect: ['reasons:shown.scale_trust=3.25'] }).H1).toBeCloseTo(0.25);
    expect(sizesIn(factorial, { expect: ['POLICY/hidden.scale_trust=2'] }).H1).toBeCloseTo(0.5);
  });

  test('a pilot gives scales and the correlation within a person', () => {
    const people = peopleOf(simulatedDataset({ id: 'probed', overrides: MIXED_PLAN, n: 80 }));
    const { expected, correlations } = statedByPilot(outlookOf(probed), people).stated;
    expect(expected['ASKED/absent'].scale_trust.mean).toBeCloseTo(3, 0);
    expect(correlations.scale_trust).toBeGreaterThan(0.6);
  });

  test('the rationale says what was only a default', () => {
    const { study } = shippedStudy('probed', { analysis: { outcomes: ['scale_trust'] } });
    const text = powerRationale(outlookOf(study), powerFor(study, { effect: ['E1=0.3'] }));
    expect(text).toContain(
      'Trust: POLICY − ASKED (0.30); Trust: monitor present − absent (0.40, by default)',
    );
    expect(text).toContain('correlate 0.5 for trust');
  });

  test.each([
    [factorial, { expect: ['HITL.rules_settled=20%'] }, 'Nobody in HITL would have a value'],
    [factorial, { expect: ['loud.scale_trust=3'] }, 'not one of the levels (HITL, shown'],
    [factorial, { expect: ['scale_trust=6'] }, 'the mean must be from 1 to 5'],
    [factorial, { effect: ['H9=0.3'] }, 'not one of the effects'],
    [factorial, { effect: ['H5=1.2'] }, 'slopes can together be at most 0.95'],
    [factorial, { effect: ['H1=9'] }, 'the mean must be from 1 to 5'],
    [factorial, { correlation: ['0.5'] }, 'takes no correlation'],
    [probed, { correlation: ['scale_trust=1'] }, 'from 0 to 0.95'],
  ])('refusal %#', (study, statements, message) => {
    expect(() => powerFor(study, statements)).toThrow(message);
  });
});
