import { expect, test } from 'vitest';
import { sumOf } from '../../core/collections';
import { simulateSessions } from '../../core/planning/simulation/simulate';
import { UNLOGGED_MINUTES, workloadOf } from '../../core/planning/workload';
import { shippedStudy } from '../../core/study/testing/studies';
import { budgetOf } from './budget';

const budgetFor = (study) => budgetOf(study, workloadOf(study));

test('a cell’s prompts follow from its own day, and cells that work alike get the same figures', () => {
  const cells = workloadOf(
    shippedStudy('factorial', { conditions: [{ id: 'HITL', ask_all: true, instructions: 'x' }] }).study,
  );
  expect(cells.get('HITL/hidden/low')).toEqual(cells.get('HITL/shown/low'));
  // Of seven actions, three are skipped now and then.
  expect(cells.get('HITL/shown/high').prompts).toBeGreaterThan(6.5);
  expect(cells.get('HITL/shown/high').prompts).toBeLessThan(7);
});

test('a period’s figures go to its own cell, whichever comes first', () => {
  const conditions = [
    { id: 'ASKED', ask_all: true, instructions: 'x' },
    { id: 'FREE', instructions: 'y' },
  ];
  const { rows } = budgetFor(shippedStudy('mixed', { conditions }).study);
  const [asked, free] = rows;
  expect(rows.map(({ cell }) => cell.id)).toEqual([
    'ASKED/absent',
    'FREE/absent',
    'ASKED/present',
    'FREE/present',
  ]);
  expect(asked.prompts).toBeCloseTo(4.5, 0);
  expect(free.prompts).toBe(0);
  expect(asked.minutes - free.minutes).toBeCloseTo((asked.prompts * 7.9) / 60, 1);
});

test.each(['factorial', 'probed'])('the minutes of %s are those of simulated sessions, and add up', (id) => {
  const { study } = shippedStudy(id);
  const { rows, minutes } = budgetFor(study);
  const simulated =
    sumOf(simulateSessions(study, { n: 800, seed: 1 }), ({ events }) => events.at(-1).t) / 800 / 60_000;
  expect((minutes.mean - UNLOGGED_MINUTES) / simulated).toBeCloseTo(1, 1);
  expect(sumOf(rows, ({ share, minutes: own }) => share * own) + minutes.rest).toBeCloseTo(minutes.mean);
  expect(minutes.rest > 0.5).toBe(id === 'probed');
});

test('places are whole blocks, shared out by ratio', () => {
  const factors = [{ id: 'monitor', levels: [{ id: 'absent' }, { id: 'present', ratio: 2 }] }];
  const { places, rows } = budgetOf(shippedStudy('mixed', { factors }).study);
  expect([places, ...rows.map((row) => row.places)]).toEqual([81, 27, 27, 54, 54]);
});
