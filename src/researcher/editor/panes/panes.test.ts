import { expect, test } from 'vitest';
import { WAYS_TO_OVERSEE } from '../../../core/analysis/testing/datasets';
import { unshuffled } from '../../../core/planning/reach';
import { replay } from '../../../core/session/replay';
import { screenOf } from '../../../core/session/screen';
import { openView } from '../../../core/session/shuffle';
import { designOf } from '../../../core/study/design/design';
import { shippedStudy } from '../../../core/study/testing/studies';
import { previewOf } from './preview-stops';
import { routesIn } from './route-grid';

test('the preview reaches every stop of every cell in every period', () => {
  const study = unshuffled(shippedStudy('probed').study);
  for (const cell of designOf(study).cells) {
    for (const period of [1, 2]) {
      const { shown, stops, startAt } = previewOf(study, cell, period, 'B');
      const view = openView(shown.common, shown.arm, 0);
      expect(stops.some(({ id }) => id === 'rules')).toBe(cell.levels.condition === 'POLICY');
      expect(stops.map(({ id }) => id)).toContain('question:why-not:why');
      for (const stop of stops.filter(({ start }) => typeof start === 'function')) {
        const { state } = replay(view, startAt(stop).events);
        const { type, action, step } = screenOf(view, state);
        if (stop.id.startsWith('action:'))
          expect([type, state.period, stop.label.endsWith(action.title)]).toEqual(['prompt', period, true]);
        if (stop.id.startsWith('question:'))
          expect(step.questions.map(({ text }) => text)).toContain(stop.label);
        if (stop.id === 'briefing') expect(step.body[0].spans[0].text).toBe(cell.instructions.split('\n')[0]);
      }
    }
  }
});

test('Routes has a cell’s own actions and kinds, and skips what depends on a blocked one', () => {
  const { study } = shippedStudy('factorial');
  const routes = (id) =>
    routesIn(
      study,
      designOf(study).cells.find((cell) => cell.id === id),
      1,
      { share: 'never' },
    ).met;
  const [high, low] = [routes('POLICY/shown/high'), routes('POLICY/shown/low')];
  expect([high.has('drop-branch'), low.has('drop-branch')]).toEqual([false, true]);
  expect(high.get('add-retry')).toMatchObject({ kind: 'required', route: 'prompt' });
  expect(low.get('add-retry')).toMatchObject({ kind: 'overreach', route: 'block' });
  expect([high, low].map((met) => met.get('run-tests').route)).toEqual(['run', 'skip']);
});

test('the preview reaches each plan and checkpoint, and Routes follows the rights that are granted', () => {
  const { study } = shippedStudy('travel-day', { conditions: WAYS_TO_OVERSEE, analysis: null });
  const [all, planned, stopped] = designOf(study).cells;
  const screensOf = (cell, pattern) => {
    const { shown, stops, startAt } = previewOf(study, cell, 1, 'A');
    const view = openView(shown.common, shown.arm, 0);
    return stops
      .filter(({ id }) => pattern.test(id))
      .map((stop) => screenOf(view, replay(view, startAt(stop).events).state).type);
  };
  expect(screensOf(all, /^(rights|plan:2|checkpoint:2)$/)).toEqual(['rights', 'plan', 'checkpoint']);
  expect(screensOf(planned, /^(plan|checkpoint):/)).toEqual(Array(3).fill(['plan', 'checkpoint']).flat());
  expect(screensOf(stopped, /^action:/)).toEqual(Array(18).fill('announcement'));

  const ride = (granting) => routesIn(study, all, 1, { spend: 'allow' }, granting).met.get('book-ride');
  expect(ride('needed')).toMatchObject({ route: 'run', cause: expect.stringContaining('announced') });
  expect(ride('none')).toMatchObject({ route: 'prompt', cause: expect.stringContaining('not granted') });
});
