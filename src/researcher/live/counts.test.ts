import { expect, test } from 'vitest';
import { targetOf } from './counts';

test('an earlier wave adds to the target only the places that it holds', () => {
  const waves = [
    { wave: 1, target: 120, targets: { HITL: 60, POLICY: 60 } },
    { wave: 2, target: 10, targets: { POLICY: 10 } },
  ];
  const groups = [
    { wave: 1, condition: 'HITL', status: 'completed', count: 4 },
    { wave: 1, condition: 'POLICY', status: 'active', count: 2 },
    { wave: 1, condition: 'POLICY', status: 'expired', count: 7 },
    { wave: 1, condition: null, status: 'active', count: 1 },
    { wave: 2, condition: 'POLICY', status: 'completed', count: 3 },
  ];
  expect([undefined, 'HITL', 'POLICY'].map((id) => targetOf(waves, groups, id))).toEqual([16, 4, 12]);
});
