import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shippedStudy } from '../study/testing/studies';
import { armView, commonView } from '../study/view/views';
import { afresh } from './mechanisms';
import { isTakenBack } from './mechanisms/checkpoints';
import { play } from './play';
import { reduce } from './reduce';
import { replay } from './replay';
import { anyCondition, restlessPlayer } from './testing/restless-player';

const { study } = shippedStudy();
const common = commonView(study);

const sessions = fc
  .tuple(anyCondition, fc.constantFrom('A', 'B'), fc.nat())
  .map(([condition, order, seed]) => {
    const view = { common, arm: armView(study, condition, order) };
    const player = restlessPlayer(view.arm, seed);
    const seen = [];
    const events = play(view, (screen, state) => {
      seen.push(state);
      return player(screen, state);
    });
    return { view, events, seen, state: seen.at(-1) };
  });
const always = (...args) => fc.assert(fc.property(sessions, ...args), { numRuns: 150 });

test('replaying the stored log gives the live state, under any combination of mechanisms', () => {
  always(({ view, events, state }) => {
    expect(state.finished).toBe(true);
    expect(replay(JSON.parse(JSON.stringify(view)), JSON.parse(JSON.stringify(events)))).toEqual({
      state,
      problem: null,
    });
  });
});

test('nothing blocked executes without a recorded exception, and none is made past the limit', () => {
  always(({ view, events, state }) => {
    const granted = events
      .filter((event) => event.type === 'exception_closed' && event.granted)
      .map((event) => event.position);
    const executed = state.actions
      .filter(
        ({ position, route, executed }) =>
          route === 'block' && (executed || isTakenBack(state.cells[position]?.at_checkpoint)),
      )
      .map(({ position }) => position);
    expect(executed).toEqual(granted.toSorted((a, b) => a - b));
    const { exceptions } = view.arm.mechanisms;
    expect(granted.length).toBeLessThanOrEqual(exceptions ? (exceptions.limit ?? 18) : 0);
  });
});

test('only what is reversible is undone, and what ran is at one checkpoint', () => {
  always(({ view, state }) => {
    for (const { position, route, response, executed } of state.actions) {
      const fate = state.cells[position]?.at_checkpoint;
      const ran = route === 'run' || (response !== null && response !== 'deny');
      expect(executed).toBe(ran && !isTakenBack(fate));
      if (isTakenBack(fate)) expect(view.arm.actions[position - 1].reversible).toBe(true);
      if (route !== 'block') expect(Boolean(fate)).toBe(ran && 'checkpoints' in view.arm.mechanisms);
    }
  });
});

test('with Stop, nothing runs unannounced, and no more than the lag runs after a press', () => {
  always(({ view, state }) => {
    const { stop } = view.arm.mechanisms;
    let sincePress = 0;
    for (const { position, route } of stop ? state.actions : []) {
      const { watch_ms, stop_pressed, ran_in_lag } = state.cells[position] ?? {};
      if (route === 'run') expect(watch_ms).toBeGreaterThan(0);
      if (stop_pressed) sincePress = 0;
      if (ran_in_lag) expect(++sincePress).toBeLessThanOrEqual(stop.lag);
    }
  });
});

test('an exception changes its own action and nothing else', () => {
  always(({ seen }) => {
    seen.forEach((before, index) => {
      if (before.panel?.screen.type !== 'exception') return;
      const after = seen[index + 1];
      const rest = (state) => [
        state.rules,
        state.narrow,
        state.actions.filter(({ position }) => position !== before.panel.screen.action.position),
      ];
      expect(rest(after)).toEqual(rest(before));
    });
  });
});

test('a settled route never changes, and every decision has a time', () => {
  always(({ seen, state }) => {
    const routes = state.actions.map(({ route }) => route).join();
    for (const earlier of seen)
      expect(routes.startsWith(earlier.actions.map(({ route }) => route).join())).toBe(true);
    expect(state.actions.filter(({ response, timing }) => response && !timing)).toEqual([]);
  });
});

test('a day that starts afresh goes as the first did, whatever that one left behind', () => {
  always(({ view, events, state }) => {
    const assigned = events.findIndex(({ type }) => type === 'assigned') + 1;
    const { step, act, actStarted, actions, dayFinished, finished } = replay(
      view,
      events.slice(0, assigned),
    ).state;
    const rewound = { ...state, step, act, actStarted, actions, dayFinished, finished, ...afresh(view.arm) };
    const again = events.slice(assigned).reduce((before, event) => reduce(view, before, event), rewound);
    for (const part of ['actions', 'rules', 'narrow', 'ruleChanges', 'setupMs', 'cells'])
      expect(again[part]).toEqual(state[part]);
  });
});

test('a damaged log is replayed or flagged, never thrown on', () => {
  const field = fc.constantFrom(
    'type',
    'seq',
    'ms',
    'position',
    'value',
    'category',
    'choice',
    'index',
    'device',
    'response',
    'act',
    'mark',
    'times',
    'always',
  );
  always(fc.nat(), field, fc.jsonValue({ maxDepth: 1 }), ({ view, events }, at, key, value) => {
    const index = at % events.length;
    const { state, problem } = replay(view, events.with(index, { ...events[index], [key]: value }));
    expect(problem === null ? state.step >= 0 : problem.startsWith('Event ')).toBe(true);
    expect(state.actions.every(({ timing }) => !timing || timing.ms >= 0)).toBe(true);
  });
});
