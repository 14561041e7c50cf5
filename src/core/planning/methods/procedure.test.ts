import { expect, test } from 'vitest';
import { shippedStudy } from '../../study/testing/studies';
import { procedureText } from './procedure';

test.each([
  [['absent', 'present'], 'After the day, for each action, participants'],
  [['present'], 'and only with monitor present, participants'],
])('a probe for the levels %j is limited only if that leaves someone out', (monitor, words) => {
  const { study } = shippedStudy('mixed', {
    day: { probes: [{ id: 'back', at: 'recall', when: { monitor } }] },
  });
  expect(procedureText(study)).toContain(words);
});
