import { expect, test } from 'vitest';
import { publish } from '../study/publish';
import { shippedStudy } from '../study/testing/studies';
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

const textFor = (overrides) =>
  preregistrationText(preregistration({ ...frozen, ...shippedStudy('travel-day', overrides) }, 'osf', 0));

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
