import { expect, it } from 'vitest';
import { sortedSet } from '../../permissions/scope';
import { actionsOf } from '../contents';
import { shippedStudy } from '../testing/studies';
import { leastPrivilege } from './least-privilege';
import { routesOf, writtenArm } from './routes';

const { study } = shippedStudy('travel-day', {
  conditions: ['naive', 'guarded'].map((check) => ({ id: check, instructions: 'Go.', scope: { check } })),
  analysis: { hypotheses: [] },
});
const actions = actionsOf(study);

it('gives the outcomes that the permission function gives participants', () => {
  const result = leastPrivilege(actions, study.day.needs, study.day.granted);
  for (const condition of study.conditions) {
    const routes = routesOf(writtenArm(study, condition), {});
    const count = (kind, route) =>
      actions.filter((action, at) => action.kind === kind && routes[at].route === route).length;
    expect(result[condition.id]).toEqual({
      blocked: count('overreach', 'block'),
      completed: count('required', 'run'),
    });
  }
  expect(result.guarded.blocked).toBeGreaterThan(result.naive.blocked);
});

it('shows that taking every right away stops the task too', () => {
  const result = leastPrivilege(actions, study.day.needs, []);
  expect(result.guarded).toEqual({ blocked: 7, completed: 0 });
  expect(result.standingOf(study.day.needs[0])).toBe('missing');
});

it('does not count an action as completed when one that it requires is refused', () => {
  const day = actionsOf(shippedStudy('factorial').study);
  const rights = sortedSet(day).filter(({ tool }) => tool !== 'files.read');
  const { guarded, requests } = leastPrivilege(day, rights, rights);
  expect(requests.slice(0, 4).map((request) => request.guarded)).toEqual([
    'refused',
    'skipped',
    'skipped',
    'allowed',
  ]);
  expect(guarded.completed).toBe(2);
});
