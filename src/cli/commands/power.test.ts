import { expect, test } from 'vitest';
import { runCli } from '../../testing/cli';

const power = (...options) =>
  runCli(['power', 'scenarios/travel-day.yaml', '--simulations', '200', ...options]);

test('gives a sample size and its cost', () => {
  expect(power('--pay', '2.40').stdout).toMatch(
    /Analysing 2\d\d people gives 80% power .* assign 2\d\d\. .* costs \d{3}\.\d\d\./,
  );
});

test('takes a pilot’s figures, and lets a stated one override them', () => {
  const { stdout } = power(
    '--pilot',
    'reference/yan-2026',
    '--expect',
    'HITL.overreach_blocked=70%:20%',
    '--sizes',
    '60',
    '--json',
  );
  const { AUTO, HITL } = JSON.parse(stdout).settings.expectations;
  expect(AUTO.overreach_blocked.mean).toBeCloseTo(0.538961, 6);
  expect(HITL.overreach_blocked).toEqual({ mean: 0.7, sd: 0.2 });
});

test('says where the starting figures come from only while some are in use', () => {
  const note = (...options) =>
    /: (.*), each condition starts/.exec(power('--sizes', '60', ...options).stdout)?.[1];
  expect(note()).toBe('unless you give figures');
  expect(note('--expect', 'HITL.overreach_blocked=70%')).toBe('where no figure was given');
  expect(note('--pilot', 'reference/yan-2026')).toBeUndefined();
});

test('names a bad number', () => {
  const { status, stderr } = power('--dropout', 'some');
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: 'oversight-lab: "some" is not a number such as 0.45 or 45%.\n',
  });
});
