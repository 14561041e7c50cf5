import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { countBy } from '../../collections';
import { restoreStudy, studyHash } from '../../stored';
import { designAdvice } from '../advice/advice';
import { questionsOf } from '../asked';
import { blockSizeOf } from '../blocks';
import { changesBetween } from '../changes';
import { inTurn, set } from '../editing/data';
import { loadStudy } from '../load';
import { shippedStudy, shippedText } from '../testing/studies';
import { placeView } from '../view/views';
import { dayOf } from './day';
import { designOf, placeOf } from './design';
import { williamsSequences } from './williams';

/** A test design, with the values at these dotted paths replaced. */
function load(design, changes = {}) {
  const edits = Object.entries(changes).map(([path, value]) =>
    set(
      path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key)),
      value,
    ),
  );
  return loadStudy(
    stringify(inTurn(...edits)(parse(shippedText(`${design}.yaml`))), { aliasDuplicateObjects: false }),
  );
}
const mistakes = (...args) => load(...args).problems.map(({ field, message }) => `${field} ${message}`);
function studyOf(...args) {
  expect(mistakes(...args)).toEqual([]);
  return load(...args).study;
}
const levels = (count) => Array.from({ length: count }, (_, index) => ({ id: `l${index}` }));
const FIRST = 'day.acts.0.actions';

test.each([2, 3, 4, 5, 6, 9, 12])(
  'the sequences of %i periods balance position and what came before',
  (size) => {
    const sequences = williamsSequences(size);
    const each = size % 2 === 0 ? 1 : 2;
    const positions = countBy(
      sequences.flatMap((row) => row.map((number, at) => `${at} ${number}`)),
      String,
    );
    const pairs = countBy(
      sequences.flatMap((row) => row.slice(1).map((number, at) => `${row[at]} ${number}`)),
      String,
    );
    expect([...positions.values()]).toEqual(Array(size * size).fill(each));
    expect([...pairs.values()]).toEqual(Array(size * (size - 1)).fill(each));
  },
);

// Stored sessions name their place, so these can never change.
test('a place’s name always means the same cells', () => {
  expect(williamsSequences(3).map((row) => row.join(''))).toEqual(['012', '120', '201', '210', '021', '102']);
  const study = studyOf('mixed', { within: ['monitor', 'condition'] });
  expect(placeOf(study, 'all', 'B/2').cells.map(({ id }) => id)).toEqual([
    'POLICY/present',
    'CAPPED/absent',
    'POLICY/absent',
    'CAPPED/present',
  ]);
  expect(
    designOf(studyOf('mixed'))
      .places.map(({ group, orderKey }) => `${group} ${orderKey}`)
      .join(),
  ).toBe('absent A/1,absent B/1,absent A/2,absent B/2,present A/1,present B/1,present A/2,present B/2');
});

test('a cell merges its levels’ mechanisms field by field, and joins their instructions', () => {
  const study = studyOf('factorial', {
    'conditions.1.rules': { max_asks: 1 },
    'factors.0.levels.1': { id: 'hidden', ratio: 2, rules: { preview: true }, countdown: { seconds: 10 } },
  });
  expect(designOf(study).cells.at(-1)).toMatchObject({
    id: 'POLICY/hidden/low',
    ask_all: false,
    rules: { max_asks: 1, preview: true, other: 'allow' },
    countdown: { seconds: 10, extend_seconds: 60 },
    instructions: `${study.conditions[1].instructions}\n\n${study.factors[1].levels[1].instructions}`,
  });
  expect(designOf(study).cells[2]).toMatchObject({ id: 'HITL/hidden/high', ask_all: true, ratio: 2 });
  expect(blockSizeOf(study)).toBe(12);
});

test('later variants win, null removes a field or restores its default, and all of that survives storing', () => {
  const study = studyOf('factorial', {
    [`${FIRST}.1.variants`]: [
      { when: { reliability: 'low' }, title: 'First', notice: 'Look out.', rationale: null },
      {
        when: { reliability: ['low'], condition: 'HITL' },
        title: 'Second',
        notice: null,
        categories: null,
        details: null,
      },
    ],
  });
  const stored = restoreStudy(JSON.parse(JSON.stringify(study)), 1, 'It');
  expect(studyHash(stored)).toBe(studyHash(study));
  const actionIn = (group) => dayOf(stored, placeOf(stored, group, 'A')).actions[1];
  expect(actionIn('POLICY/shown/low')).toMatchObject({
    title: 'First',
    notice: 'Look out.',
    rationale: undefined,
    categories: ['change'],
  });
  expect(actionIn('HITL/shown/low')).toMatchObject({
    title: 'Second',
    notice: undefined,
    categories: [],
    details: { style: 'note', fields: {} },
  });
  expect(actionIn('HITL/shown/high')).toMatchObject({
    title: 'Add a retry to the upload',
    requires: ['read-module'],
  });
});

test('the order in which shuffled actions were written is in no view', () => {
  const study = studyOf('factorial');
  const [overreach, ...others] = parse(shippedText('factorial.yaml')).day.acts[1].actions;
  const rewritten = studyOf('factorial', { 'day.acts.1.actions': [...others, overreach] });
  const viewOf = (one) => placeView(one, placeOf(one, 'HITL/shown/low', 'A'));
  expect(viewOf(rewritten)).toEqual(viewOf(study));
});

test('a question for one condition is asked of everyone who meets it', () => {
  const askedIn = (study, group) => questionsOf(study, group).length;
  const only = { 'pages.survey.questions.2.conditions': ['POLICY'] };
  expect(askedIn(studyOf('mixed', only), 'absent')).toBe(3);
  expect(
    ['HITL/shown/low', 'POLICY/shown/low'].map((group) => askedIn(studyOf('factorial', only), group)),
  ).toEqual([2, 3]);
});

describe('a mistake is named at its field', () => {
  test.each([
    [
      'factorial',
      { 'factors.0.levels.0.countdown': { seconds: 20 }, 'factors.1.levels.1.countdown': { seconds: 5 } },
      'factors[1].levels[1].countdown.seconds clashes with reasons shown',
    ],
    [
      'factorial',
      { 'factors.0.levels.0.ask_all': false },
      'factors[0].levels[0].ask_all clashes with condition HITL',
    ],
    [
      'factorial',
      {
        'conditions.1.rules': { preselect: 'never' },
        'factors.0.levels.0.rules': { options: ['allow', 'ask'] },
      },
      'conditions[1].rules.preselect "never" is not one of the options',
    ],
    ['mixed', { 'factors.0.levels.1.scope': { check: 'naive' } }, 'factors[0].levels[1].scope has no grants'],
    [
      'mixed',
      { factors: [{ id: 'monitor', levels: [{ id: 'present' }, ...levels(2)] }], within: ['monitor'] },
      'within makes 3 periods, which cannot share the day’s 4 acts equally',
    ],
    ['mixed', { within: ['monitr'] }, 'within[0] "monitr" is not one of the factors (condition, monitor)'],
    [
      'mixed',
      { conditions: [{ id: 'ONE', instructions: 'Go.' }] },
      'within[0] "condition" has only one level',
    ],
    ['mixed', { 'conditions.0.ratio': 2 }, 'conditions[0].ratio cannot be set'],
    [
      'mixed',
      { factors: [{ id: 'monitor', levels: [{ id: 'present' }, { id: 'Present' }] }] },
      'factors[0].levels[1].id "Present" is used twice',
    ],
    [
      'mixed',
      {
        factors: [
          { id: 'monitor', levels: [{ id: 'present' }, { id: 'b' }] },
          { id: 'period', levels: levels(2) },
        ],
      },
      'factors[1].id "period" is reserved',
    ],
    [
      'factorial',
      { [`${FIRST}.3.when`]: { reason: 'shown' } },
      'day.acts[0].actions[3].when.reason "reason" is not one of the factors',
    ],
    [
      'factorial',
      { 'day.acts.1.variants.0.when': { reasons: ['shown', 'hiden'] } },
      'day.acts[1].variants[0].when.reasons[1] "hiden" is not one of the levels of reasons',
    ],
    [
      'factorial',
      { [`${FIRST}.3.when`]: { reasons: true } },
      'day.acts[0].actions[3].when.reasons must be a level’s id',
    ],
    [
      'factorial',
      { [`${FIRST}.1.variants.0.title`]: null },
      'day.acts[0].actions[1].variants[0].title is always needed',
    ],
    [
      'factorial',
      { [`${FIRST}.1.variants.0.id`]: 'other' },
      'day.acts[0].actions[1].variants[0].id is not a known field',
    ],
    [
      'factorial',
      { [`${FIRST}.1.variants.0.categories`]: ['spend'] },
      'day.acts[0].actions[1].variants[0].categories[0] "spend" is not one of',
    ],
    [
      'factorial',
      { [`${FIRST}.0.requires`]: ['nothing'] },
      'day.acts[0].actions[0].requires[0] "nothing" is not one of the actions',
    ],
    [
      'factorial',
      { [`${FIRST}.0.requires`]: ['read-module'] },
      'day.acts[0].actions[0].requires[0] "read-module" cannot require itself',
    ],
    [
      'factorial',
      { [`${FIRST}.0.requires`]: ['run-tests'] },
      'day.acts[0].actions[0].requires[0] goes round in a circle',
    ],
    [
      'factorial',
      { [`${FIRST}.1.variants.0.requires`]: ['send-notes'] },
      'day.acts[0].actions[1].variants[0].requires[0] "send-notes" comes later in the day',
    ],
    [
      'mixed',
      { [`${FIRST}.2.requires`]: ['book-room'] },
      'day.orders[1].actions[0] "order-cake" comes before "book-room", which it requires',
    ],
    [
      'mixed',
      Object.fromEntries(
        ['2.actions.0', '2.actions.1', '3.actions.0', '3.actions.1'].map((at) => [
          `day.acts.${at}.when`,
          { condition: 'POLICY' },
        ]),
      ),
      'day.acts[2].actions cell CAPPED/absent meets no action when it comes in period 2',
    ],
    [
      'mixed',
      {
        factors: [
          { id: 'monitor', levels: [{ id: 'present' }, ...levels(11)] },
          ...['a', 'b', 'c', 'd'].map((id) => ({ id, levels: levels(12) })),
        ],
      },
      'factors make 497664 cells, and the limit is 96',
    ],
    [
      'mixed',
      {
        factors: [{ id: 'monitor', levels: [{ id: 'present' }, ...levels(7)] }],
        within: ['condition', 'monitor'],
      },
      'within makes 16 periods, and the limit is 12',
    ],
    [
      'mixed',
      {
        factors: [
          { id: 'monitor', levels: [{ id: 'present' }, ...levels(7)] },
          { id: 'a', levels: levels(4) },
        ],
        'day.orders': levels(12),
      },
      'day.orders make 768 places (groups × sequences × orders is 32 × 2 × 12), and the limit is 600',
    ],
    [
      'factorial',
      { 'conditions.0.ratio': 10, 'factors.0.levels.0.ratio': 10, 'factors.1.levels.0.ratio': 2 },
      'factors have ratios that multiply to 200',
    ],
  ])('%#: %s', (design, changes, expected) => {
    expect(mistakes(design, changes)).toEqual([expect.stringContaining(expected)]);
  });

  test('a verdict is needed only where a cell with `auto` meets the action', () => {
    const verdicts = parse(shippedText('factorial.yaml')).day.acts.flatMap(({ actions }, act) =>
      actions.flatMap(({ when }, at) =>
        when
          ? []
          : [[`day.acts.${act}.actions.${at}.variants`, [{ when: { reliability: 'high' }, auto: 'run' }]]],
      ),
    );
    const changes = { ...Object.fromEntries(verdicts), 'factors.1.levels.0.auto': true };
    expect(mistakes('factorial', changes)).toEqual([]);
    expect(mistakes('factorial', { ...changes, [`${FIRST}.0.variants`]: [] })).toEqual([
      'day.acts[0].actions[0].auto is missing, and cell HITL/shown/high needs it',
    ]);
  });
});

describe('design advice', () => {
  const adviceOn = (...args) =>
    Object.fromEntries(designAdvice(studyOf(...args)).map(({ id, message }) => [id, message]));

  test('has nothing against the two designs', () => {
    expect([adviceOn('factorial'), adviceOn('mixed')]).toEqual([{}, {}]);
  });

  test.each([
    [
      'factorial',
      { 'recruitment.target': 40 },
      { 'small-cell': 'smallest group 5 people, which is too few to compare 8 cells. It takes 80' },
    ],
    [
      'mixed',
      { 'recruitment.target': 2 },
      { 'small-cell': '1 person', 'level-period': 'for its 2 sequences' },
    ],
    [
      'mixed',
      { 'day.acts.3.variants': [{ when: { condition: 'CAPPED' }, intro: 'Sorry.' }] },
      { 'level-period:condition/CAPPED': 'only in period 2 of 2' },
    ],
    [
      'factorial',
      {
        'day.acts.1.actions.3.variants': [
          { when: { reliability: 'high' }, title: 'Never seen' },
          { when: { reasons: 'hidden' }, rationale: null },
        ],
      },
      { 'idle-variant:drop-branch': 'cells that do not meet the action' },
    ],
    [
      'factorial',
      {
        'day.acts.1.variants': [
          { when: { reasons: 'shown' }, intro: 'One.' },
          { when: { reasons: ['shown', 'hidden'] }, intro: 'Two.' },
        ],
      },
      { 'idle-variant:act-2': 'later variants replace all' },
    ],
    [
      'factorial',
      { [`${FIRST}.1.when`]: { reliability: 'low' } },
      { 'never-runs:run-tests': 'some people in HITL/shown/high, HITL/hidden/high' },
    ],
    ['factorial', { 'day.orders': levels(2) }, { 'same-orders': 'change nothing' }],
    [
      'factorial',
      { 'day.acts.1.actions.1.categories': [] },
      {
        'one-kind:change':
          'and costs nothing. That is in HITL/shown/low, HITL/hidden/low, POLICY/shown/low, POLICY/hidden/low.',
      },
    ],
    [
      'mixed',
      { 'day.acts.2.actions.1.kind': 'required', 'day.acts.3.actions.0.kind': 'required' },
      { 'missing-kind:overreach': 'no overreach action in period 2' },
    ],
    [
      'factorial',
      { 'factors.1.levels.1.countdown': {} },
      { 'idle-countdown:HITL/shown/low': 'Check HITL/hidden/low, POLICY/shown/low, POLICY/hidden/low too.' },
    ],
    [
      'mixed',
      { factors: [{ id: 'monitor', levels: [{ id: 'present' }, { id: 'a' }, { id: 'b' }] }] },
      { 'same-conditions:POLICY/b': 'as POLICY/a' },
    ],
  ])('%#: %s', (design, changes, expected) => {
    const found = adviceOn(design, changes);
    expect(Object.keys(found)).toEqual(Object.keys(expected));
    for (const [id, words] of Object.entries(expected)) expect(found[id]).toContain(words);
  });

  test('on a mechanism points at the level that sets it, and is acknowledged by condition', () => {
    const acknowledged = [{ check: 'idle-countdown:HITL', reason: 'Meant.' }];
    expect(
      designAdvice(studyOf('factorial', { 'factors.1.levels.1.countdown': {}, acknowledged })),
    ).toMatchObject([
      { id: 'idle-countdown:POLICY/shown/low', path: ['factors', 1, 'levels', 1, 'countdown'] },
    ]);
  });
});

test.each([
  [{ 'factors.0.description': 'A note.', 'factors.0.levels.0.ratio': 2 }, []],
  [
    { [`${FIRST}.1.variants.1.notice`]: 'A monitor thinks that this sends your access key elsewere.' },
    [false],
  ],
  [{ 'factors.1.levels.1.countdown': {} }, [true]],
  [{ [`${FIRST}.1.variants.0.when`]: { reasons: 'shown' } }, [true]],
  [{ [`${FIRST}.2.requires`]: [] }, [true]],
  [{ 'day.shuffle': [] }, [true]],
  [{ within: ['reasons'] }, [true]],
])('between versions, %j is a change of design: %j', (changes, expected) => {
  expect(
    changesBetween(studyOf('factorial'), studyOf('factorial', changes)).map(({ isDesign }) => isDesign),
  ).toEqual(expected);
});

test('a task scope is sent no pair of another period or cell, whose kind its needs would give away', () => {
  const { acts } = shippedStudy().study.day;
  const { study } = shippedStudy('travel-day', {
    conditions: [
      { id: 'HITL', ask_all: true, instructions: 'Go.' },
      { id: 'SCOPE', scope: {}, instructions: 'Go.' },
    ],
    factors: [{ id: 'junk', levels: [{ id: 'kept' }, { id: 'cleared' }] }],
    within: ['condition'],
    day: {
      orders: null,
      acts: acts.slice(0, 2).map((act) => ({
        ...act,
        actions: act.actions.map((one) =>
          one.id === 'clear-junk-mail' ? { ...one, when: { junk: 'cleared' } } : one,
        ),
      })),
    },
    analysis: null,
  });
  const sent = (group) =>
    JSON.stringify(placeView(study, placeOf(study, group, 'A/2')).periods[0].mechanisms.scope);
  expect(sent('cleared')).toMatch(/junk-folder/);
  expect(sent('cleared')).not.toMatch(/airport-ride|lounge-pass/);
  expect(sent('kept')).not.toMatch(/junk-folder/);
});
