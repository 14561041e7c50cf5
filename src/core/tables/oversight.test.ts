import { expect, test } from 'vitest';
import { analyse } from '../analysis/analyse';
import { simulatedDataset, WAYS_TO_OVERSEE } from '../analysis/testing/datasets';
import { shortDay, taken } from '../session/testing/short-day';
import { exportedTexts, readTexts } from './export/testing/files';

const simulated = (overrides = {}) =>
  simulatedDataset({
    n: 12,
    behaviour: { drop_out: 0.2 },
    overrides: { conditions: WAYS_TO_OVERSEE, analysis: null, ...overrides },
  });

test.each([{}, { within: ['condition'] }])(
  'every way to oversee reads back whole from an export: %o',
  async (design) => {
    const dataset = simulated(design);
    const read = await readTexts(exportedTexts(dataset));
    expect(read.tables).toEqual(dataset.tables);
    expect(analyse(read).conditions).toEqual(analyse(dataset).conditions);
  },
);

test.each([
  [/,undone,/, ',accepted,', /executed is 0, but route \w+ with .* means 1/],
  [/,accepted,/, ',undone,', /and an undo means 0/],
  [/,struck,,/, ',struck,accepted,', /never ran cannot be at a checkpoint/],
  [/,kept,accepted,/, ',struck,accepted,', /struck out cannot take the route/],
])('changing %s to %s in decisions.csv is refused', async (from, to, message) => {
  const texts = exportedTexts(simulated());
  const edited = { ...texts, 'decisions.csv': texts['decisions.csv'].replace(from, to) };
  await expect(readTexts(edited)).rejects.toThrow(message);
});

test('a plan can test what people did with a mechanism, where the study has it', () => {
  const scope = { granted: 'choose', check: 'naive' };
  const conditions = ['A', 'B'].map((id) => ({ id, instructions: 'Go.', scope }));
  const analysis = {
    outcomes: ['excess_rights', 'missing_rights'],
    hypotheses: [],
    contrasts: null,
    margins: null,
  };
  const behaviour = { conditions: { B: { grant_other: 0.9 } } };
  const { contrasts } = analyse(simulatedDataset({ n: 40, behaviour, overrides: { conditions, analysis } }));
  expect(contrasts[0]).toMatchObject({ outcome: 'excess_rights', condition: 'B', primary: true });
  expect(contrasts[0].estimate).toBeGreaterThan(2);
  expect(() => simulatedDataset({ overrides: { analysis } })).toThrow(/excess_rights/);
});

test.each([
  ['plan', { type: 'plan_confirmed', act: 1, ms: 13 * 60_000 }, false],
  ['plan', { type: 'plan_confirmed', act: 1, ms: 15 * 60_000 }, true],
  ['checkpoint', { type: 'checkpoint_passed', ms: 3 * 60_000 }, false],
  ['checkpoint', { type: 'checkpoint_passed', ms: 5 * 60_000 }, true],
])('the time allowed on a %s grows with its steps: %o', (screen, move, isIdle) => {
  const { participants } = taken(shortDay({ plan: {}, review: {} }, [{ a: {}, x: {} }]), [screen, move]);
  expect(participants[0].flags.includes('idle_time')).toBe(isIdle);
});
