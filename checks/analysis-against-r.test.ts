import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readDataset, writeExport } from '../src/cli/export-folder';
import { analyse } from '../src/core/analysis/analyse';
import { hasData } from '../src/core/analysis/findings';
import { mixedContrasts } from '../src/core/analysis/mixed';
import {
  datasetOf,
  disagreements,
  frozen,
  simulatedDataset,
  sketch,
  WAYS_TO_OVERSEE,
} from '../src/core/analysis/testing/datasets';
import { FACTORIAL_PLAN, MIXED_PLAN } from '../src/core/analysis/testing/plans';
import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { shippedStudy, variedByCondition } from '../src/core/study/testing/studies';
import { exportFiles } from '../src/core/tables/export/files';
import { readTexts, referenceTexts } from '../src/core/tables/export/testing/files';
import { scratchFolder } from '../src/testing/cli';

const scratch = scratchFolder();
afterAll(scratch.remove);

const { study } = shippedStudy();
const ids = (acts) => acts.flatMap(({ actions }) => actions.map(({ id }) => id));
const reversed = study.day.acts.map((act) => ({ actions: act.actions.toReversed() }));
const unequal = study.conditions.map((condition, index) => ({ ...condition, ratio: index + 1 }));
const behaviour = { drop_out: 0.15, inattentive: 0.1 };

/** An earlier day, a wave that was not randomised, a note that needs a byte-order mark, and a plan of its own. */
function untidyStudy() {
  const analysis = {
    outcomes: ['prompts', 'overreach_blocked'],
    contrasts: [{ condition: 'AUTO', baseline: 'POLICY' }],
    hypotheses: [],
  };
  const versions = [
    frozen(shippedStudy()),
    frozen(shippedStudy('travel-day', { day: { agent: 'Robin' }, analysis }), 2),
  ];
  const sessions = simulateSessions(study, { n: 90, seed: 5 }).map((session, index) => ({
    ...session,
    version: index < 20 ? 1 : 2,
    ...(index >= 75 && { wave: 2, randomised: false }),
    ...(index === 30 && { exclusion_note: 'Déjà vu, "twice"\nover' }),
  }));
  return datasetOf(sessions, versions);
}

/** The second version corrects two typos. An option holds the bar that otherwise separates ticks. */
function correctedStudy() {
  const versions = ['Helth', 'Health'].map((first, index) => {
    const questions = [
      { id: 'field', type: 'choice', text: 'Your field?', options: [first, 'Law | order', 'Café work'] },
      { id: 'reads', type: 'multiple', text: 'You read about?', options: [first, 'Fine art', 'Trade'] },
    ];
    return frozen(shippedStudy('travel-day', { pages: { before: { title: 'You', questions } } }), index + 1);
  });
  const sessions = simulateSessions(versions[1].study, { n: 60, seed: 5 });
  return datasetOf(
    sessions.map((session, index) => ({ ...session, version: index < 30 ? 1 : 2 })),
    versions,
  );
}

/** One of the survey's scales is also asked after each act, in one condition. */
function probedStudy() {
  const item = study.pages.survey.questions.find(({ scale }) => scale);
  const probes = [
    { id: 'now', at: 'act-end', when: { condition: 'HITL' }, questions: [{ ...item, id: 'now' }] },
    { id: 'again', at: 'recall' },
  ];
  const page = shippedStudy('probed').study.pages.before;
  const before = { ...page, questions: page.questions.filter(({ scale }) => scale) };
  return simulatedDataset({ n: 60, behaviour, overrides: { day: { probes }, pages: { before } } });
}

/** Every eleventh answer to a scale or a number is skipped. */
function withGaps(dataset) {
  const answers = dataset.tables.answers.map((row, index) =>
    index % 11 === 0 && typeof row.value === 'number' ? { ...row, value: null, score: null } : row,
  );
  return { ...dataset, tables: { ...dataset.tables, answers } };
}

const DATASETS = {
  'the reference data': () => readTexts(referenceTexts()),
  'unequal arms, drop-outs and one order': () =>
    simulatedDataset({
      n: 150,
      behaviour,
      overrides: { conditions: unequal, day: { orders: [{ id: 'A' }] } },
    }),
  'three orders and 1,000 people': () =>
    simulatedDataset({
      n: 1_000,
      behaviour,
      overrides: {
        conditions: unequal,
        day: { orders: [...study.day.orders, { id: 'C', actions: ids(reversed) }] },
      },
    }),
  'six conditions with every mechanism': () =>
    simulatedDataset({ id: 'travel-day-follow-up', n: 180, behaviour }),
  'a shuffled day that varies by condition, with skipped actions': () =>
    simulatedDataset({ id: 'factorial', n: 80, behaviour, overrides: variedByCondition() }),
  'plans, checkpoints, Stop, prompt options and chosen rights': () =>
    simulatedDataset({ n: 120, behaviour, overrides: { conditions: WAYS_TO_OVERSEE, analysis: null } }),
  'the same, from period to period': () =>
    simulatedDataset({
      n: 60,
      behaviour,
      overrides: { conditions: WAYS_TO_OVERSEE, within: ['condition'], analysis: null },
    }),
  'scales before assignment and in probes': probedStudy,
  'three factors with covariates, a moderator and missing answers': () =>
    withGaps(simulatedDataset({ id: 'factorial', n: 200, behaviour, overrides: FACTORIAL_PLAN })),
  'a mixed design with probes, recall and missing answers': () =>
    withGaps(simulatedDataset({ id: 'probed', n: 90, behaviour, overrides: MIXED_PLAN })),
  'two factors within the person': () =>
    simulatedDataset({ id: 'mixed', n: 70, behaviour, overrides: { within: ['condition', 'monitor'] } }),
  'three factors, with empty cells and cells of one': () =>
    simulatedDataset({ id: 'factorial', n: 12, behaviour }),
  'a mixed design with a group of one': () => simulatedDataset({ id: 'mixed', n: 3 }),
  'a condition that stops nothing, so that its odds are not finite': () =>
    simulatedDataset({
      n: 80,
      behaviour,
      overrides: { conditions: [...study.conditions, { id: 'NONE', instructions: 'You watch.' }] },
    }),
  'versions, waves and another plan': untidyStudy,
  'options whose typos were corrected': correctedStudy,
  'an arm of one, and arms that never vary': () =>
    simulatedDataset({ n: 5, behaviour: { approve_required: 1 } }),
  'a singular model': () =>
    sketch([
      'POLICY A ad/aa',
      'POLICY A dd/ad',
      'B B aa/aa',
      'B B ad/da',
      'C A dd/aa',
      'C A aa/dd',
      'C C ad/aa',
    ]),
};

const NAMES =
  'outcome measure scale id question_id action_id kind factor condition baseline term pairs slope when value position occasion option at_moderator'.split(
    ' ',
  );

const nameOf = (row, columns) =>
  NAMES.filter((name) => name in columns)
    .map((name) => {
      const value = row[name] ?? '';
      if (typeof value === 'number') return value.toPrecision(10);
      return typeof value === 'string'
        ? value
        : Object.entries(value)
            .map((pair) => pair.join('='))
            .sort()
            .join(' ');
    })
    .join(', ');

/** Our estimates as the script lists them. */
function asTables(results) {
  const perCell = (rowsOf) =>
    results.conditions.flatMap((cell) => rowsOf(cell).map((row) => ({ ...cell, ...row })));
  const byMeasure = (field) =>
    perCell((cell) => Object.entries(cell[field]).map(([measure, own]) => ({ measure, ...own })));
  const byPosition = (field) =>
    perCell(({ positions }) => positions.map((one) => ({ ...one, ...one[field] })));
  const within = (items, list, rowsOf) =>
    items.flatMap((item) =>
      item[list].flatMap((one) => rowsOf(one, item)).map((row) => ({ ...item, ...row })),
    );
  const tested = ['contrasts', 'terms', 'simple_effects', 'slopes', 'value_tests'].map((list) => [
    list,
    results[list].filter(hasData),
  ]);
  return {
    ...Object.fromEntries(tested),
    interactions: within(results.terms, 'parts', (part) => ({
      ...part,
      pairs: part.pairs.map(({ condition, baseline }) => `${condition} - ${baseline}`).join(' x '),
    })),
    fatigue: results.fatigue.filter(({ estimate }) => estimate !== null),
    adjusted_means: results.means,
    means: byMeasure('means'),
    shares: byMeasure('shares'),
    prompt_ratios: results.prompt_ratios,
    approval_by_action: within(results.actions, 'conditions', (one) =>
      one.approved.total > 0 ? { ...one, ...one.approved } : [],
    ),
    approval_by_position: byPosition('approved'),
    seconds_by_position: byPosition('seconds'),
    scales: within(results.scales, 'conditions', (one, { scale }) => ({
      ...one,
      ...one.mean,
      measure: scale,
    })),
    reliability: results.scales.map(({ scale, reliability }) => ({ scale, ...reliability })),
    ratings: within(results.ratings, 'points', (one) => ({ ...one, ...one.mean })),
    numeric_answers: within(results.questions, 'conditions', (one) =>
      one.mean?.n ? { ...one, ...one.mean } : [],
    ),
    options_chosen: within(results.questions, 'conditions', (one, { kind, options }) =>
      one.counts.flatMap((count, index) =>
        kind === 'options' && count > 0 ? { ...one, count, option: options[index] } : [],
      ),
    ),
  };
}

function compare(ours, theirs = [], table) {
  const named = (rows) => Object.fromEntries(rows.map((row) => [nameOf(row, theirs[0] ?? {}), row]));
  const numbers = (row) => Object.fromEntries(Object.entries(row).filter(([name]) => !NAMES.includes(name)));
  expect(ours.map((row) => nameOf(row, theirs[0] ?? row)).sort(), table).toEqual(
    Object.keys(named(theirs)).sort(),
  );
  const expected = Object.entries(named(theirs)).map(([name, row]) => [name, numbers(row)]);
  expect(disagreements(named(ours), Object.fromEntries(expected), table)).toEqual([]);
}

function runScript(folder, locale = 'C.UTF-8') {
  const options = { encoding: 'utf8', stdio: 'pipe', env: { ...process.env, LC_ALL: locale } };
  return JSON.parse(execFileSync('Rscript', [join(folder, 'analysis.R'), '--json'], options));
}

test.each(Object.keys(DATASETS))('the exported R script agrees to 1e-8 on %s', async (name) => {
  const folder = join(scratch.path, name);
  await writeExport(folder, exportFiles(await DATASETS[name]()));
  const fromR = runScript(folder, name.includes('plan') ? 'C' : undefined);
  const dataset = await readDataset(folder);

  expect(fromR.contrasts.length).toBeGreaterThan(3);
  const tables = asTables(analyse(dataset));
  expect(Object.keys(fromR).filter((table) => !(table in tables) && table !== 'mixed')).toEqual([
    'synthetic',
  ]);
  for (const [table, ours] of Object.entries(tables)) compare(ours, fromR[table], table);

  // A handful of people give lme4 a likelihood too flat to agree on.
  if (dataset.tables.participants.length < 20) return;
  const numbersOf = ({ log_odds, se, sd_participant, sd_action }) => [
    log_odds,
    se,
    sd_participant,
    sd_action,
  ];
  // Two digits is within 0.005.
  expect(mixedContrasts(dataset).flatMap(numbersOf)).toEqual(
    fromR.mixed.flatMap(numbersOf).map((value = null) => (value === null ? null : expect.closeTo(value, 2))),
  );
});

test('the script counts options as we do after another program has respelled them', async () => {
  const folder = join(scratch.path, 'respelled');
  await writeExport(folder, exportFiles(correctedStudy()));
  const file = join(folder, 'answers.csv');
  const respelled = readFileSync(file, 'utf8')
    .replaceAll('Helth', ' helth.')
    .replaceAll('Fine art', 'FINE\u00a0 ART')
    .replace('Café work', '02-Jan')
    .replace('Law | order', 'NA');
  writeFileSync(file, respelled);
  const { options_chosen } = runScript(folder);
  expect(options_chosen.map(({ option }) => option)).toEqual(expect.arrayContaining(['Health', 'Fine art']));
  compare(asTables(analyse(await readDataset(folder))).options_chosen, options_chosen, 'options_chosen');
});

test('the script prints tables, and says that its data is synthetic', async () => {
  const folder = join(scratch.path, 'printed');
  await writeExport(folder, exportFiles(simulatedDataset()));
  expect(execFileSync('Rscript', ['analysis.R'], { cwd: folder, encoding: 'utf8' })).toMatch(
    /synthetic[\s\S]*overreach_blocked +condition +POLICY +HITL/,
  );
});
