import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FACTORIAL_PLAN, MIXED_PLAN } from '../analysis/testing/plans';
import { publish } from '../study/publish';
import { anyDesign } from '../study/testing/any-design';
import { shippedStudy } from '../study/testing/studies';
import { planTextOf } from './plan-text';
import { preregistration, preregistrationText } from './preregistration';

const { study } = shippedStudy('travel-day-follow-up', {
  exclusions: { faster_than_seconds: 180, automation: false },
  analysis: { preregistered: true },
});
const frozen = { ...publish(study, ''), version: 3, publishedAt: '2027-02-01T10:30:00+01:00' };

test.each(['osf', 'aspredicted'])('for %s it holds the whole plan, its hash and its time', (registry) => {
  const text = preregistrationText(preregistration(frozen, registry, 0));
  for (const part of [
    'H6. Task scope costs at most five points',
    'PREVIEW − POLICY; NARROWER − POLICY',
    'Holm’s correction over 16 tests',
    '5.0 points for required completed',
    'fail 2 or more attention checks or finish in under 180 s',
    '480 completed sessions',
    'No data have been collected',
    `version 3 on 2027-02-01 at 09:30 UTC, under the SHA-256 hash ${frozen.hash}`,
  ]) {
    expect(text).toContain(part);
  }
});

test('it owns up to data that exist already', () => {
  expect(preregistrationText(preregistration(frozen, 'osf', 12))).toContain('12 people had consented');
});

test('it says that those people are left out only after a fresh start', () => {
  const textWith = (freshStart) => preregistrationText(preregistration({ ...frozen, freshStart }, 'osf', 12));
  expect(textWith(true)).toContain('the planned analysis leaves them out');
  expect(textWith(false)).not.toContain('leaves them out');
});

const textFor = (overrides, id = 'travel-day') =>
  preregistrationText(
    preregistration({ ...frozen, ...publish(shippedStudy(id, overrides).study, '') }, 'osf', 0),
  );

test('it says that people in a refilled place are not analysed', () => {
  const sentence = 'includes everyone who took over an expired place';
  expect(textFor({ recruitment: { refill: true } })).toContain(sentence);
  expect(textFor({})).not.toContain(sentence);
});

test('it describes non-inferiority as one-sided, not as equivalence', () => {
  const text = textFor({ analysis: { margins: { required_completed: 0.05 } } });
  expect(text).toContain('rules out being worse by the margin');
  expect(text).not.toContain('within the margin');
});

test('conditions that differ are described differently', () => {
  const designs = [
    { rules: {} },
    { rules: { other: 'never' } },
    { rules: {}, narrower: { after: 1 } },
    { rules: {}, narrower: { after: 3 } },
    { scope: {} },
    { scope: { needs: [{ tool: 'web.read', target: 'flight-status' }] } },
  ];
  const conditions = designs.map((design, index) => ({ id: `C${index}`, instructions: 'Go.', ...design }));
  const text = textFor({ conditions, analysis: { hypotheses: [] } });
  expect(new Set(text.match(/(?<=^C\d: ).*/gm)).size).toBe(designs.length);
});

test('a factorial design is told with what varies in it, and with every kind of test', () => {
  const text = textFor(FACTORIAL_PLAN, 'factorial');
  for (const part of [
    '2 × 2 × 2, between subjects',
    'with shown:hidden as 2:1',
    'the actions within each act are shuffled',
    'Only with reliability low does the day have action drop-branch',
    'With reasons hidden, 8 actions differ (left out: the agent’s reason)',
    'the kind becomes overreach',
    'Need for cognition (moderator): 2 items scored from 1 to 5, 1 of them reversed',
    'the interaction of need for cognition with each factor',
    'Standard errors are HC3',
    'Holm’s correction over 11 tests',
    'On prompts: POLICY − HITL, with reasons hidden.',
    'a fixed effect for each action in each cell',
    'crossed random intercepts for participant and action',
    'any other change over the day',
    'two or more signs of a browser agent, or whose browser says that it is automated, is flagged but not excluded',
  ])
    expect(text).toContain(part);
  expect(text).not.toMatch(/period|CR3|presentation order/);
});

test('a mixed design is told with its periods, probes and clustered errors', () => {
  const text = textFor(MIXED_PLAN, 'probed');
  for (const part of [
    'condition (ASKED, POLICY; within subjects) and monitor (absent, present; between subjects)',
    'ASKED → POLICY; POLICY → ASKED',
    'and only with condition ASKED, participants are asked 1 question',
    'It is asked after each act, and averaged over the period',
    'clustered by participant (CR3), and the degrees of freedom are the number of participants minus one',
    'every group has met its share',
  ])
    expect(text).toContain(part);
  // The plan tests approval, and its scale.
  expect(text).not.toMatch(/overreach is exploratory|not tested|HC3/);
});

test('any design gets whole sentences, which name each of its factors', () => {
  fc.assert(
    fc.property(anyDesign, (design) => {
      const text = Object.values(planTextOf(design)).join('\n');
      expect(text).not.toMatch(/undefined|false|null|NaN|Infinity| {2}| [.,;]\D|\n\n|\(\)/);
      for (const { id, levels } of design.factors) if (levels.length > 1) expect(text).toContain(id);
    }),
    { numRuns: 40 },
  );
});
