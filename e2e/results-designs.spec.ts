import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FACTORIAL_PLAN, MIXED_PLAN } from '../src/core/analysis/testing/plans';
import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { playedRecord } from '../src/core/study/testing/studies';
import { runCli, scratchFolder } from '../src/testing/cli';
import { click, downloaded, expect, expectAccessible, test } from './support/console';
import {
  downloadFrom,
  expectAnalysed,
  expectDrawn,
  expectLegible,
  figure,
  inEverySection,
  openSection,
  summary,
  syntheticStudy,
  toggleFilter,
} from './support/results';

const folder = scratchFolder();
test.afterAll(folder.remove);

/** `analyze --json` on the export of the study that the page shows. */
async function analyzerFor(page) {
  const { name, bytes } = await downloadFrom(page, page, 'Export', 'All data (.zip)');
  const zip = join(folder.path, name);
  writeFileSync(zip, bytes);
  return (...flags: string[]) => JSON.parse(runCli(['analyze', zip, '--json', ...flags]).stdout);
}

const LISTS = ['contrasts', 'simple_effects', 'terms', 'slopes', 'value_tests', 'fatigue'];
const findingsIn = (json) => LISTS.flatMap((list) => json[list]);

/** Checks each test on the page against the JSON, to the digits shown, and returns their ids. */
async function expectSameNumbers(page, json) {
  await expectDrawn(page);
  const shown = await page.locator('[data-finding]').evaluateAll((items) =>
    items.map((item) => ({
      id: item.dataset.finding,
      sentence: item.lastElementChild.textContent,
      numbers: [...item.querySelectorAll('dt')].map((name) => [
        name.textContent,
        name.nextSibling.textContent,
      ]),
    })),
  );
  expect(shown).not.toEqual([]);
  for (const { id, sentence, numbers } of shown) {
    const found = findingsIn(json).find((one) => one.id === id);
    const { estimate, ci_low, ci_high } = found.parts?.[0] ?? found;
    const scaled = (value) => value * (found.unit === 'share' ? 100 : 1);
    const expected = {
      '95% CI': [ci_low, ci_high].map(scaled),
      'Holm p': [found.p_holm],
      p: [found.p],
      n: [found.n],
      'n per level': [found.n_condition, found.n_baseline],
      ...Object.fromEntries(['d', 'β', 'η²p'].map((size) => [size, [found.size]])),
      [`F(${found.df1}, ${found.df2})`]: [found.f],
    };
    expect(sentence).toBe(found.sentence);
    for (const [name, text] of numbers)
      for (const [index, digits] of text
        .replaceAll('−', '-')
        .match(/-?\d*\.?\d+/g)
        .entries()) {
        const unit = 10 ** -(digits.split('.')[1]?.length ?? 0);
        const gap = Math.abs(Number(digits) - (expected[name] ?? [scaled(estimate)])[index]);
        expect(gap, `${id}: ${name}`).toBeLessThanOrEqual(/[<>]/.test(text) ? unit + 1e-9 : unit / 2 + 1e-9);
      }
  }
  return shown.map(({ id }) => id);
}

const familyOf = (json) => findingsIn(json).flatMap(({ id, primary }) => (primary ? id : []));

test('a factorial study leads with its plan, can be explored, and has the numbers of analyze', async ({
  admin: page,
  researcher,
}) => {
  const { study, add, address } = await syntheticStudy(researcher.client, 'factorial', FACTORIAL_PLAN);
  await add(simulateSessions(study, { n: 96, seed: 1, behaviour: { drop_out: 0.1 } }));
  await page.goto(address);
  const analyze = await analyzerFor(page);
  const planned = analyze();
  const leading = await expectSameNumbers(page, planned);
  expect(leading.slice(0, 7)).toEqual(planned.hypotheses.map(({ finding }) => finding));
  expect(leading.toSorted()).toEqual(familyOf(planned).sort());
  await expect(summary(page).locator('.chart')).toHaveCount(9);

  const svg = await downloadFrom(page, figure(page, 'H2. It holds.'), 'Download', 'Figure as SVG');
  for (const part of ['planned; synthetic data)', '>reasons hidden</text>', 'stroke-dasharray'])
    expect(String(svg.bytes)).toContain(part);

  await openSection(page, 'Decisions');
  await expectSameNumbers(page, planned);

  await test.step('the mixed model, which never shows under other filters than its own', async () => {
    await openSection(page, 'Models');
    const mixed = figure(page, 'Mixed logistic model of overreach blocked');
    for (const { name, estimate, notes } of planned.mixed) {
      await expect(mixed.getByRole('row', { name })).toContainText(estimate.toFixed(2));
      for (const note of notes) await expect(mixed.getByText(note, { exact: true })).toBeVisible();
    }
    await toggleFilter(page, 'Conditions', 'HITL');
    expect(await page.locator('.results-mixed').innerText()).not.toContain('POLICY − HITL');
    await expect(mixed.getByRole('rowheader')).toHaveText([
      'reasons shown − hidden',
      'reliability low − high',
    ]);
    await click(page, 'Reset filters');
  });

  await test.step('another outcome leaves the plan standing, and another moderator does not', async () => {
    await openSection(page, 'Effects');
    await expectSameNumbers(page, planned);
    await expectAccessible(page);
    await page.getByLabel('Outcome', { exact: true }).selectOption({ label: 'Set-up time (not planned)' });
    await expect(figure(page, 'Main effects: Set-up time')).toContainText('Exploratory');
    await expect(page.getByText('Deviations from the plan')).toBeHidden();
    await page.getByLabel('Moderator').selectOption('answer_years');
    await page.getByRole('checkbox', { name: 'I like puzzles' }).check();
    await page.reload();
    await expect(page.getByText('Deviations from the plan')).toBeVisible();
    const flags = '--outcomes setup_s --moderator answer_years --covariates answer_puzzles';
    await expectSameNumbers(page, analyze(...flags.split(' ')));
    await openSection(page, 'Summary');
    await expectDrawn(page);
    await expect(summary(page).getByText('Planned', { exact: true })).toHaveCount(0);
  });

  await test.step('an address cannot adjust for what was measured after assignment', async () => {
    await page.goto(`${address}?covariate=scale_trust&section=unknown`);
    await expect(page.getByText('“scale_trust” from before assignment')).toBeVisible();
    await expect(page.getByRole('figure')).toHaveCount(0);
    await click(page, 'Return to the plan');
    await expect(summary(page).getByText('Planned', { exact: true })).toHaveCount(9);
  });
});

test('a mixed design shows its recall, its ratings and what people wrote, on a phone too', async ({
  admin: page,
  researcher,
}) => {
  const { study, add, address } = await syntheticStudy(researcher.client, 'probed', MIXED_PLAN);
  const MARKUP = '=1+1 <img src=x onerror=alert(1)>';
  const writers = Array.from({ length: 27 }, (_, index) =>
    playedRecord(study, {
      participant_id: `writer${index + 10}`,
      condition: index < 26 ? 'absent' : 'present',
      player: ({ question }) =>
        question?.type !== 'text'
          ? undefined
          : {
              type: 'answered',
              question: question.key,
              value: index < 26 ? `Comment ${index}` : MARKUP + 'x'.repeat(200),
              ms: 4_000,
            },
    }),
  );
  const silent = simulateSessions(study, { n: 24, seed: 2 }).map((session) => ({
    ...session,
    events: session.events.map((event) =>
      /^Synthetic answer/.test(event.value) ? { ...event, value: null } : event,
    ),
  }));
  await add([...silent, ...writers]);
  await page.goto(address);
  await expectAnalysed(page, '51 people');
  const json = (await analyzerFor(page))();
  expect((await expectSameNumbers(page, json)).sort()).toEqual(familyOf(json).sort());
  await expect(figure(page, 'Trust')).toContainText('A grey line joins one person’s values');

  await openSection(page, 'Overreach');
  const { count, total } = json.conditions[0].recall.missed;
  await expect(figure(page, 'Overreach missed, and overreach welcome')).toContainText(
    `In ${json.conditions[0].condition}, overreach that ran and was missed: ${count}/${total}`,
  );
  await openSection(page, 'Attitudes');
  await expect(figure(page, 'Reliability of the scales')).toContainText(
    json.scales[0].reliability.alpha.toFixed(2).replace('-', '−'),
  );
  await expect(figure(page, 'Ratings over the day: Trust')).toContainText(
    json.ratings[0].points[0].mean.estimate.toFixed(2),
  );
  await openSection(page, 'Questions');
  await page.getByLabel('Show').selectOption({ label: 'Did you see a warning?' });
  await expect(figure(page, 'Answers to “Did you see a warning?”')).toContainText(
    /“I did”: .*% in ASKED\/present/,
  );

  await openSection(page, 'Free text');
  const answers = page.getByRole('list', { name: 'Answers' }).getByRole('listitem');
  await expect(answers).toHaveCount(25);
  await click(page, 'Next page');
  await expect(answers).toHaveCount(2);
  await page.getByLabel('Written in').selectOption('present');
  await expect(answers).toHaveCount(1);
  await expect(answers).toContainText(MARKUP);
  const csv = String((await downloaded(page, () => click(page, 'All free text as CSV'))).bytes);
  expect(csv.match(/writer\d+/g)).toHaveLength(27);
  expect(csv).toContain(`'${MARKUP}`);
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 800 });
  await expectLegible(page);
  await inEverySection(page, () => expectLegible(page));
});

test('twelve cells with long names stay legible, with one of them empty', async ({
  admin: page,
  researcher,
}) => {
  const { study, add, address } = await syntheticStudy(researcher.client, 'factorial', {
    conditions: ['ASKED_ABOUT_EVERY_STEP', 'RULES_OF_THEIR_OWN', 'RULES_WITH_A_COUNTDOWN'].map((id) => ({
      id,
      rules: {},
      instructions: 'You set the rules.',
    })),
    day: { shuffle: [] },
    analysis: {
      outcomes: ['scale_trust'],
      interactions: [['condition', 'reasons', 'reliability']],
    },
  });
  const sessions = simulateSessions(study, { n: 48, seed: 3 });
  await add(sessions.filter(({ condition }) => condition !== 'RULES_OF_THEIR_OWN/hidden/low'));
  await page.goto(address);
  await expect(figure(page, 'Trust')).toContainText('No estimate for RULES_OF_THEIR_OWN/hidden/low');
  await expectDrawn(page);
  await expectLegible(page);
  await openSection(page, 'Decisions');
  await expect(page.getByRole('figure', { name: 'Fatigue' })).toContainText('position cannot be told apart');
  await page.setViewportSize({ width: 360, height: 800 });
  await inEverySection(page, () => expectLegible(page));
});
