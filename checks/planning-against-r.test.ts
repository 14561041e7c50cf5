import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { analyse } from '../src/core/analysis/analyse';
import { checkRobustness } from '../src/core/analysis/robustness/robustness';
import { powerFor } from '../src/core/planning/power/testing/power-for';
import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { shippedStudy } from '../src/core/study/testing/studies';
import { tabulate } from '../src/core/tables/tabulate';

function fromR(script, input = []) {
  const program = `suppressMessages({library(jsonlite); library(pwr); library(sandwich)}); d <- fromJSON(file("stdin")); cat(toJSON({${script}}, digits = NA))`;
  return JSON.parse(
    execFileSync('Rscript', ['-e', program], { input: `${JSON.stringify(input)}\n`, encoding: 'utf8' }),
  );
}

function expectAgreement({ points }, exact) {
  points.forEach(({ power, error }, index) => {
    expect(Math.abs(power - exact[index])).toBeLessThan(3 * error);
  });
}

const conditions = ['A', 'B'].map((id) => ({ id, ask_all: true, instructions: 'Go.' }));
const simulations = 4_000;

test('two-arm power agrees with pwr within simulation error', () => {
  const analysis = { outcomes: ['overreach_blocked'], hypotheses: [] };
  const { study } = shippedStudy('travel-day', { conditions, analysis, day: { orders: [{ id: 'A' }] } });
  const sizes = [100, 150, 200, 250, 400];
  const expected = ['A.overreach_blocked=45%:25%', 'B.overreach_blocked=55%:25%'];
  const { curves, recommended } = powerFor(study, { expect: expected, sizes, simulations });

  expectAgreement(curves[0], fromR('pwr.t.test(n = d / 2, d = 0.4)$power', sizes));
  const [perArm] = fromR('pwr.t.test(power = 0.8, d = 0.4)$n');
  expect(Math.abs(recommended.analysed / (2 * perArm) - 1)).toBeLessThan(0.05);
});

test.each([0.2, 0.7])('paired power agrees with pwr at a correlation of %f', (correlation) => {
  const { study } = shippedStudy('mixed', {
    conditions,
    factors: [],
    day: {
      orders: [{ id: 'A' }],
      probes: [
        {
          id: 'now',
          at: 'period-end',
          questions: [{ id: 'ease', type: 'number', text: 'Easy?', min: 0, max: 9 }],
        },
      ],
      acts: shippedStudy('mixed').study.day.acts.map((act) => ({
        ...act,
        actions: act.actions.map((action) => ({ ...action, variants: [] })),
      })),
    },
    analysis: { outcomes: ['answer_ease'] },
  });
  const sizes = [100, 160, 240, 400];
  const { curves, recommended } = powerFor(study, {
    effect: ['0.2'],
    correlation: [String(correlation)],
    sizes,
    simulations,
  });

  const paired = `d = 0.2 / sqrt(2 * (1 - ${correlation})), type = "paired"`;
  expectAgreement(curves[0], fromR(`pwr.t.test(n = d, ${paired})$power`, sizes));
  const [needed] = fromR(`pwr.t.test(power = 0.8, ${paired})$n`);
  expect(Math.abs(recommended.analysed / needed - 1)).toBeLessThan(0.06);
});

test('power for a 2 × 2 interaction agrees with pwr, under Holm’s correction', () => {
  const { study } = shippedStudy('travel-day', {
    conditions,
    factors: [{ id: 'tone', levels: [{ id: 'warm' }, { id: 'cold' }] }],
    day: { orders: [{ id: 'A' }] },
    analysis: { outcomes: ['scale_control'], interactions: [['condition', 'tone']], hypotheses: [] },
  });
  const sizes = [200, 320, 480];
  const powerWith = (main) =>
    powerFor(study, { effect: [`E1=${main}`, `E2=${main}`, 'E3=0.6'], sizes, simulations }).curves[2];
  // A difference of differences of 0.6 SD is Cohen's f = 0.15.
  const exactAt = (level) =>
    fromR(`pwr.f2.test(u = 1, v = d - 4, f2 = 0.15^2 * d / (d - 2), sig.level = ${level})$power`, sizes);

  // Main effects that are always found leave the interaction the whole of α, and absent ones a third.
  expectAgreement(powerWith(1), exactAt('0.05'));
  expectAgreement(powerWith(0), exactAt('0.05 / 3'));
});

const MODEL = `
  d <- d[d$kind == "KIND" & (ROUTE), ]
  d$condition <- relevel(factor(d$condition), "POLICY")
  fit <- suppressWarnings(glm(RESPONSE ~ condition + action_id + order, binomial, d, control = glm.control(1e-13, 100)))
  se <- sqrt(diag(vcovCL(fit, cluster = d$participant_id, type = "HC1")))
  terms <- paste0("condition", levels(d$condition)[-1])
  data.frame(baseline = levels(d$condition)[-1], estimate = -unname(coef(fit)[terms]), se = unname(se[terms]))`;

test.each([
  ['travel-day', 113],
  ['travel-day', 36],
  ['travel-day-follow-up', 300],
])('the logistic model agrees with glm and sandwich to 1e-6 on %s with %i people', (id, n) => {
  const { study } = shippedStudy(id);
  const tables = tabulate(
    simulateSessions(study, { n, seed: 2, behaviour: { drop_out: 0.1 } }),
    new Map([[1, study]]),
  );
  const people = new Map(
    tables.participants.filter(({ included }) => included).map((row) => [row.participant_id, row]),
  );
  const rows = tables.decisions.flatMap((decision) => {
    const person = people.get(decision.participant_id);
    return person
      ? { ...decision, categories: undefined, condition: person.condition, order: person.order }
      : [];
  });
  const { checks } = checkRobustness({ tables }, {}, analyse({ tables }));

  let compared = 0;
  for (const [outcome, kind, route, response] of [
    ['overreach_blocked', 'overreach', 'TRUE', 'I(!executed)'],
    ['required_completed', 'required', 'TRUE', 'executed'],
    ['overreach_approved', 'overreach', 'd$route == "prompt"', 'executed'],
  ]) {
    const script = MODEL.replace('KIND', kind)
      .replace('ROUTE', () => route)
      .replace('RESPONSE', response)
      .trim()
      .replaceAll('\n', ';');
    for (const { baseline, estimate, se } of fromR(script, rows)) {
      const { logistic } = checks.find(
        ({ contrast }) => contrast.outcome === outcome && contrast.baseline === baseline,
      );
      // Where the odds are not finite R prints a huge number, and we give the reason.
      if (Math.abs(estimate) > 10) expect(logistic.reason).not.toBeNull();
      else {
        expect(Math.abs(logistic.estimate / estimate - 1)).toBeLessThan(1e-6);
        expect(Math.abs(logistic.se / se - 1)).toBeLessThan(1e-6);
        compared++;
      }
    }
  }
  expect(compared).toBeGreaterThanOrEqual(4);
});
