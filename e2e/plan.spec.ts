import { click, downloaded, expect, expectAccessible, goTo, test } from './support/console';
import { openSection, toggleFilter } from './support/results';

test('power: from the paper’s figures to a target in the draft', async ({ admin, server }) => {
  const { slug } = await server.publish();
  await admin.goto(`/admin/studies/${slug}/power`);
  await expect(admin.getByLabel('POLICY: Overreach blocked, Mean')).toHaveValue('39.6');

  await admin.getByLabel('POLICY: Overreach blocked, SD').fill('80');
  await click(admin, 'Simulate');
  await expect(admin.getByRole('alert')).toContainText('the standard deviation can be at most 48.9%');

  await admin.getByLabel('POLICY: Overreach blocked, SD').fill('25');
  await admin.getByLabel('Simulations').fill('100000');
  await click(admin, 'Simulate');
  await expect(admin.getByRole('progressbar')).not.toHaveAttribute('aria-valuenow', '0');
  await click(admin, 'Cancel');
  await expect(admin.getByRole('progressbar')).toBeHidden();

  await admin.getByLabel('Simulations').fill('1000');
  await admin.getByLabel('Pay per person').fill('2.40');
  await click(admin, 'Simulate');
  await expect(admin.getByText('Analysing 219 people gives 80% power')).toContainText(
    'assign 246. At 2.40 each and a fee of 33.3%, that costs 787.00',
  );
  await expect(admin.getByRole('img', { name: /Power for overreach blocked/ })).toContainText('needs 219');
  await expectAccessible(admin);

  await click(admin, 'Make this the target');
  await expect
    .poll(async () => (await server.operator.call('get_draft', { slug })).source)
    .toMatch(/target: 246[\s\S]*sample_size_rationale/);

  await admin.getByText('Use a pilot’s figures').click();
  await admin
    .getByLabel('A pilot’s export')
    .setInputFiles(['participants', 'decisions'].map((name) => `reference/yan-2026/${name}.csv`));
  await expect(admin.getByLabel('AUTO: Required completed, Mean')).toHaveValue('96.9');
  await expect(admin.getByLabel('HITL: Overreach blocked, Mean')).toHaveValue('59.66');
  await expect(admin.getByText('have changed since this was simulated')).toBeVisible();

  await admin.getByLabel('POLICY: Overreach blocked, SD').fill('22.125');
  await admin.reload();
  await expect(admin.getByLabel('POLICY: Overreach blocked, SD')).toHaveValue('22.125');
  await expect(admin.getByLabel('HITL: Overreach blocked, Mean')).toHaveValue('59.66');
  await expect(admin.getByLabel('Pay per person')).toHaveValue('2.4');
  await click(admin, 'Reset the figures');
  await expect(admin.getByLabel('POLICY: Overreach blocked, Mean')).toHaveValue('39.6');
  await expect(admin.getByLabel('Pay per person')).toHaveValue('');
});

test('power: a mixed design starts from default sizes, which move with the means', async ({
  admin,
  server,
}) => {
  const analysis = { outcomes: ['scale_trust', 'rules_settled'], interactions: [['condition', 'monitor']] };
  const { slug } = await server.publish('probed', { analysis });
  await admin.goto(`/admin/studies/${slug}/power`);
  await expect(admin.getByText('No size was given for E1, E2 and E3')).toBeVisible();
  await expect(admin.getByLabel('ASKED/absent: Trust, Mean')).toHaveValue('2.7');
  await expect(admin.getByLabel('ASKED/absent: Rules that settle in advance, Mean')).toHaveCount(0);

  await admin.getByLabel('Size of E3').fill('0.8');
  await expect(admin.getByLabel('ASKED/absent: Trust, Mean')).toHaveValue('2.8');
  await admin.getByLabel('ASKED/absent: Trust, Mean').fill('2.6');
  await expect(admin.getByLabel('Size of E3')).toHaveValue('0.6');
  await expect(admin.getByLabel('Size of E1', { exact: true })).toHaveValue('0.5');

  await admin.getByLabel('Trust', { exact: true }).fill('0.7');
  await admin.getByLabel('Simulations').fill('200');
  await click(admin, 'Simulate');
  await expect(admin.getByText(/Analysing \d+ people gives 80% power for each of the 3 main/)).toBeVisible();
  await expectAccessible(admin);
  await click(admin, 'Make this the target');
  await expect
    .poll(async () => (await server.operator.call('get_draft', { slug })).source.replace(/\s+/g, ' '))
    .toContain('correlate 0.7 for trust');
  await expect(admin.getByText(/Analysing \d+ people/).first()).toBeVisible();
});

test('the preregistration and materials come from the frozen study', async ({ admin, server, context }) => {
  const { slug } = await server.publish('travel-day-follow-up', {
    recruitment: { open: { completed: 'SECRET42' } },
  });
  const [{ hash }] = await server.operator.call('list_versions', { slug });
  await admin.goto(`/admin/studies/${slug}/plan`);
  await admin.getByRole('tab', { name: 'AsPredicted' }).click();
  await context.grantPermissions(['clipboard-read']);
  await click(admin, 'Copy: Analyses');
  expect(await admin.evaluate(() => navigator.clipboard.readText())).toContain(
    'Holm’s correction over 16 tests',
  );
  expect(String((await downloaded(admin, () => click(admin, 'Download as text'))).bytes)).toContain(hash);
  await expectAccessible(admin);

  await goTo(admin, 'Materials');
  const materials = admin.locator('.materials');
  for (const text of [
    'This is sample consent text',
    'Which of these is closest',
    'Buy a pass for the airport lounge',
    'How old are you',
    'What this study was about',
    'Making an exception',
    hash,
  ]) {
    await expect(materials).toContainText(text);
  }
  await expect(materials).not.toContainText('SECRET42');
  await expectAccessible(admin);

  await admin.emulateMedia({ media: 'print' });
  const points = await materials
    .locator('p, dd, dt, li, td')
    .evaluateAll((texts) =>
      texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.currentCSSZoom * 0.75),
    );
  expect(Math.min(...points)).toBeGreaterThanOrEqual(8);
});

test('the report holds the dashboard’s figures, the robustness checks and the looks', async ({
  admin,
  server,
  page,
}) => {
  await admin.goto('/admin/studies/demo/results?section=models');
  await server.operator.call('log_access', { slug: 'demo', action: 'look' });
  await admin.reload();
  await click(admin, 'Run the checks');
  const logistic = admin.getByRole('table', { name: 'Logistic model', exact: true });
  const oddsRatio = await logistic.getByRole('cell').nth(2).innerText();
  await toggleFilter(admin, 'Conditions', 'AUTO');
  await expect(logistic).toBeHidden();
  await click(admin, 'Reset filters');
  await openSection(admin, 'Summary');
  await openSection(admin, 'Models');
  await expect(logistic).toContainText(oddsRatio);
  await openSection(admin, 'Outcomes');
  const blocking = await admin.getByText(/^Overreach blocked: .* in HITL/).innerText();
  const { name, bytes } = await downloaded(admin, () => click(admin, 'Report'));
  expect(name).toBe('demo-synthetic-report.html');

  await page.goto('about:blank');
  await page.setContent(String(bytes));
  for (const text of [blocking, oddsRatio, 'Look at the comparisons'])
    await expect(page.locator('main')).toContainText(text);
  await expect(page.getByRole('img', { name: 'Adjusted contrasts' }).locator('circle')).not.toHaveCount(0);
});
