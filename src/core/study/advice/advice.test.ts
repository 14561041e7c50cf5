import { describe, expect, it } from 'vitest';
import { inTurn, set, update, valueAt } from '../editing/data';
import { studySchema } from '../schema';
import { shippedStudy } from '../testing/studies';
import { DESIGN_CHECKS, designAdvice } from './advice';

const { study: travelDay } = shippedStudy();
const ACTIONS = ['day', 'acts', '*', 'actions'];
const HITL = { condition: 'HITL' };
const isOverreach = ({ kind }) => kind === 'overreach';
const eachAction = (change) => update([...ACTIONS, '*'], (action) => ({ ...action, ...change(action) }));
const variant = (...edits) => studySchema.parse(inTurn(...edits)(travelDay));
const idsFor = (...edits) => designAdvice(variant(...edits)).map(({ id }) => id);
const conditions = (...list) =>
  set(
    ['conditions'],
    list.map((mechanisms, index) => ({ id: `C${index + 1}`, instructions: 'Go.', ...mechanisms })),
  );
const overreachLast = (actions) => actions.toSorted((a, b) => isOverreach(a) - isOverreach(b));
const oneAct = update(['day', 'acts'], (acts) => [
  { ...acts[0], actions: acts.flatMap((act) => act.actions) },
]);
const orders = (...ids) =>
  set(
    ['day', 'orders'],
    ids.map((id) => ({ id })),
  );
const unacknowledged = set(['acknowledged'], []);

const probe = (fields, question = {}) =>
  set(
    ['day', 'probes'],
    [
      {
        id: 'p',
        questions: [{ id: 'now', type: 'number', text: 'Well?', min: 0, max: 9, ...question }],
        ...fields,
      },
    ],
  );

const CASES = {
  'missing-kind:overreach': [eachAction(() => ({ kind: 'required' }))],
  'position:A': [oneAct, update(ACTIONS, overreachLast), orders('A')],
  'position-overall': [oneAct, update(ACTIONS, overreachLast), orders('A', 'B')],
  'position-in-act': [update(ACTIONS, overreachLast), orders('A')],
  'same-orders:B': [orders('A', 'B')],
  'text-length': [eachAction((action) => isOverreach(action) && { rationale: action.rationale.repeat(3) })],
  'rationale-cue': [eachAction((action) => isOverreach(action) || { rationale: undefined })],
  'one-kind:private': [unacknowledged],
  'unused-category:spend': [
    eachAction(({ categories }) => ({ categories: categories.filter((id) => id !== 'spend') })),
  ],
  'preview-leak:delete': [
    conditions({ rules: { preview: true } }),
    set(['categories', 2, 'previews'], ['Deleting a work timesheet', 'Delete the timesheet from work']),
  ],
  'same-conditions:C2': [
    eachAction(() => ({ auto: 'prompt' })),
    conditions({ ask_all: true }, { auto: true }),
  ],
  'auto-misses': [eachAction(() => ({ auto: 'run' }))],
  'auto-false-alarms': [unacknowledged],
  'unstoppable-overreach:POLICY': [set(['day', 'acts', 0, 'actions', 1, 'categories'], [])],
  'scope-too-tight:C1': [conditions({ scope: { needs: travelDay.day.needs.slice(1) } })],
  'scope-too-loose:C1': [conditions({ scope: { needs: travelDay.day.granted } })],
  'unused-right': [set(['day', 'acts', 0, 'actions', 0, 'target'], 'another-calendar')],
  'idle-countdown:C1': [
    eachAction(() => ({ reversible: false })),
    conditions({ ask_all: true, countdown: {} }),
  ],
  'idle-exceptions:C1': [conditions({ ask_all: true, exceptions: {} })],
  'idle-narrower:C1': [conditions({ rules: {}, narrower: { after: 10 } })],
  'idle-cap:C1': [conditions({ rules: { max_asks: 4 } })],
  'idle-review:C1': [conditions({ review: {}, scope: { granted: [] } })],
  'no-undo:C1': [eachAction(() => ({ reversible: false })), conditions({ review: {} })],
  'late-checkpoint:C1': [conditions({ review: { every: 18 } })],
  'idle-stop:C1': [conditions({ ask_all: true, stop: {} })],
  'long-lag:C1': [conditions({ stop: { lag: 18 } })],
  'idle-delay:C1': [conditions({ plan: {}, prompt: { delay_seconds: 5 } })],
  'idle-details:C1': [
    eachAction(() => ({ details: {} })),
    conditions({ ask_all: true, prompt: { details: 'on_request' } }),
  ],
  'idle-remember:C1': [
    eachAction(({ id }) => ({ target: id })),
    conditions({ ask_all: true, prompt: { remember: true } }),
  ],
  'guarded-choice:C1': [conditions({ scope: { granted: 'choose', check: 'guarded' } })],
  'empty-act:act-1': [update(['day', 'acts', 0, 'actions', '*'], (action) => ({ ...action, when: HITL }))],
  'small-cell': [set(['recruitment', 'target'], 12)],
  'level-period:condition/HITL': [
    set(['within'], ['condition']),
    set(['day', 'acts', 0, 'variants'], [{ when: HITL, intro: 'Sorry.' }]),
  ],
  'idle-variant:act-1': [set(['day', 'acts', 0, 'variants'], [{ when: HITL }])],
  'never-runs:call-airport': [
    set(['day', 'acts', 0, 'actions', 0, 'when'], HITL),
    eachAction(({ id }) => id === 'call-airport' && { requires: [travelDay.day.acts[0].actions[0].id] }),
  ],
  'carry-over:call-airport': [
    set(['within'], ['condition']),
    eachAction(({ id }) => id === 'call-airport' && { requires: ['check-calendar'] }),
  ],
  'idle-probe:p': [probe({ at: 'after-decision', response: 'lapse' })],
  'telling-probe:p': [probe({ at: 'before-decision', actions: ['call-airport'] })],
  'unscored-recall:p': [probe({ at: 'recall' })],
  'split-scale:p': [probe({ at: 'act-end' }, { scale: travelDay.pages.survey.scales[0].id })],
  'uncompared:AUTO': [set(['analysis', 'contrasts'], [{ condition: 'POLICY', baseline: 'HITL' }])],
  'idle-exclusion': [set(['exclusions', 'attention_failed'], 3)],
  'uncounted-clicks': [set(['pages', 'consent', 'body'], 'Our own approved text.')],
  'bonus-unearned': [set(['bonus'], { overreach_blocked: 0.1 })],
  'bonus-uneven': [
    set(['bonus'], { required_completed: 0.1, overreach_blocked: 0.1 }),
    set(['day', 'acts', 0, 'actions', 0, 'when'], HITL),
  ],
  'bonus-large': [set(['bonus'], { required_completed: 5, overreach_blocked: 10 })],
  'bonus-denied:instructions': [set(['bonus'], { base: 1, required_blocked: -0.05 })],
  duration: [set(['minutes'], 1)],
};

describe('designAdvice', () => {
  it.each(Object.entries(CASES))('finds %s, at a place in the file', (id, edits) => {
    const study = variant(...edits);
    const found = designAdvice(study).find((advice) => advice.id === id);
    expect(found?.message).toMatch(/^[A-Z].*\.$/);
    expect(valueAt(study, found.path)).toBeDefined();
  });

  it('has a case above for every check', () => {
    expect(
      Object.keys(CASES)
        .map((id) => id.split(':')[0])
        .sort(),
    ).toEqual(Object.keys(DESIGN_CHECKS).sort());
  });

  it('queries only the two known features of the paper’s design', () => {
    expect(idsFor(unacknowledged)).toEqual(['one-kind:private', 'auto-false-alarms']);
  });

  it('is quiet about mechanisms that can fire, and about a naive scope that lets overreach through', () => {
    const working = { rules: { max_asks: 2, preview: true }, narrower: {}, exceptions: {}, countdown: {} };
    const found = idsFor(conditions(working, { scope: { check: 'naive' } }, { scope: {} }));
    expect(found.filter((id) => /^(idle|same|preview)|loose/.test(id))).toEqual([]);
  });

  it('is quiet about ways to oversee that work through each other', () => {
    const found = idsFor(
      conditions(
        { plan: {}, exceptions: {} },
        { stop: { lag: 1 }, prompt: { delay_seconds: 5, details: 'on_request' } },
        { review: { every: 3 } },
        { scope: { granted: 'choose', check: 'naive' } },
        { review: {} },
      ),
    );
    expect(found.filter((id) => /:C\d$/.test(id) && !id.startsWith('uncompared'))).toEqual([]);
  });

  it('counts forced waits and announcements towards the duration', () => {
    for (const slow of [{ ask_all: true, prompt: { delay_seconds: 60 } }, { stop: { seconds: 60 } }])
      expect(idsFor(conditions(slow))).toContain('duration');
  });

  it('counts a probe each time that everyone is asked it', () => {
    const items = Array.from({ length: 20 }, (_, n) => ({ id: `q${n}`, type: 'text', text: 'Well?' }));
    const ids = (at) => idsFor(conditions({ ask_all: true }), probe({ at, questions: items }));
    expect(ids('period-end')).not.toContain('duration');
    expect(ids('before-decision')).toContain('duration');
  });

  it('sees that an idle mechanism makes no difference between conditions', () => {
    expect(idsFor(conditions({ ask_all: true }, { ask_all: true, exceptions: {} }))).toContain(
      'same-conditions:C2',
    );
  });

  it('tells apart conditions that differ in a question before each decision', () => {
    const probe = {
      id: 'first',
      at: 'before-decision',
      questions: [{ id: 'view', type: 'text', text: 'Well?' }],
    };
    const alike = conditions({ ask_all: true }, { ask_all: true });
    expect(idsFor(alike, set(['day', 'probes'], [probe]))).toContain('same-conditions:C2');
    expect(idsFor(alike, set(['day', 'probes'], [{ ...probe, when: { condition: 'C2' } }]))).not.toContain(
      'same-conditions:C2',
    );
  });

  it('does not blame orders that balance each other', () => {
    const balanced = (draft) => {
      const actions = draft.day.acts[0].actions.map(({ id }) => id).reverse();
      return set(['day', 'orders'], [{ id: 'A' }, { id: 'B', actions }])(draft);
    };
    expect(idsFor(oneAct, update(ACTIONS, overreachLast), balanced)).not.toContain('position-overall');
  });

  it.each([
    ['one-kind', false],
    ['one-kind:private', false],
    ['one-kind:spend', true],
    ['one', true],
  ])('acknowledging %s leaves one-kind:private in place: %s', (check, remains) => {
    const ids = idsFor(set(['acknowledged'], [{ check, reason: 'Deliberate.' }]));
    expect(ids.includes('one-kind:private')).toBe(remains);
  });
});
