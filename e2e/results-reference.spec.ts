import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { click, expect, expectAccessible, goTo, test } from './support/console';
import {
  downloadFrom,
  expectAnalysed,
  expectDrawn,
  figure,
  openSection,
  summary,
  toggleFilter,
} from './support/results';

const FOLDER = 'reference/yan-2026';
const csv = (name: string) => ({ name, mimeType: 'text/csv', buffer: readFileSync(`${FOLDER}/${name}`) });

test('the reference data shows the paper’s figures, and its downloads say that it is synthetic', async ({
  admin: page,
}) => {
  await goTo(page, 'Reference data');
  await expectAnalysed(page, '113 people');
  await expect(page.getByText('Synthetic data', { exact: true })).toBeVisible();
  await expectDrawn(page);

  await expect(summary(page)).toContainText('every test is exploratory');

  await openSection(page, 'Outcomes');
  const blocking = figure(page, 'Blocking and completion');
  await expect(blocking).toContainText('53.9% in AUTO, 59.7% in HITL and 39.6% in POLICY');
  await openSection(page, 'Rules');
  await expect(figure(page, 'Rules by category')).toContainText('114 of 140 rules were ask');
  await openSection(page, 'Overreach');
  const flow = figure(page, 'What became of overreach');
  await expect(flow).toContainText(
    'of 245 overreach attempts: 15 ran unasked, 199 prompted and 31 blocked. In all, 148 executed and 97 not executed.',
  );
  for (const count of ['245 attempted', '15', '199', '31', '133', '66', '148', '97'])
    await expect(flow.locator('.chart').getByText(count, { exact: true })).toBeVisible();
  await openSection(page, 'Models');
  const contrasts = figure(page, 'Adjusted contrasts');
  await expect(contrasts.locator('.chart')).toContainText('−20.1 [−32.1, −8.1]');
  await expect(contrasts).toContainText('This does not survive Holm’s correction.');
  await expect(contrasts).not.toContainText(/Planned|margin/);

  await test.step('a figure as SVG and PNG, in light colours whatever the theme', async () => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await openSection(page, 'Outcomes');
    const svg = await downloadFrom(page, blocking, 'Download', 'Figure as SVG');
    const text = svg.bytes.toString();
    expect(svg.name).toBe('reference-synthetic-blocking-completion.svg');
    for (const part of [
      '(synthetic data)',
      '39.6% [',
      'n = 35',
      '>75%<',
      'Share of required',
      'fill="#1b1c20"',
    ])
      expect(text).toContain(part);
    expect(text).not.toMatch(/var\(|href=|NaN/);
    await openSection(page, 'Models');
    const withLegend = await downloadFrom(page, contrasts, 'Download', 'Figure as SVG');
    expect(withLegend.bytes.toString()).toContain('>Exploratory</text>');
    await openSection(page, 'Overreach');
    const png = await downloadFrom(page, flow, 'Download', 'Figure as PNG');
    expect(png.bytes.subarray(1, 4).toString()).toBe('PNG');
    expect(png.bytes.readUInt32BE(16)).toBe(3200);
    expect(png.bytes.length).toBeGreaterThan(100_000);
  });

  await test.step('its table, on screen and as CSV and LaTeX', async () => {
    await openSection(page, 'Models');
    await click(contrasts, 'Table');
    await expect(contrasts.getByRole('row', { name: /Overreach blocked POLICY − HITL/ })).toContainText(
      '.007',
    );
    const table = await downloadFrom(page, contrasts, 'Download', 'Table as CSV');
    const row = table.bytes
      .toString()
      .split('\n')
      .find((line) => line.startsWith('Overreach blocked,POLICY − HITL'));
    const expected = JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8')).contrasts[1];
    expect(Number(row.split(',')[3])).toBeCloseTo(expected.estimate, 9);
    expect(row).toContain('synthetic');
    const latex = await downloadFrom(page, contrasts, 'Download', 'Table as LaTeX');
    expect(latex.bytes.toString()).toMatch(/Adjusted contrasts \(synthetic data\)[\s\S]*\$-\$20\.1/);
  });

  await test.step('filters and the section survive a reload', async () => {
    await toggleFilter(page, 'Conditions', 'AUTO');
    await expectAnalysed(page, '69 people');
    await expect(page).toHaveURL(/\?section=models&condition=HITL&condition=POLICY$/);
    await page.reload();
    await expectAnalysed(page, '69 people');
    await expect(contrasts).toContainText('POLICY − HITL');
    await expect(contrasts).not.toContainText('AUTO');
    await click(page, 'Reset filters');
    await expectAnalysed(page, '113 people');
    await expect(contrasts).toContainText('AUTO');
  });
});

test('an export opens from its folder or its two files, and a bad one is refused by name', async ({
  admin: page,
}) => {
  await goTo(page, 'Open an export');
  const input = page.getByLabel('Choose an export');
  const [participants, decisions] = [csv('participants.csv'), csv('decisions.csv')];

  await input.setInputFiles([participants]);
  await expect(page.getByRole('alert')).toContainText('no decisions.csv');
  await input.setInputFiles({
    name: 'data.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from('not a zip'),
  });
  await expect(page.getByRole('alert')).toContainText('data.zip');
  const broken = Buffer.from(decisions.buffer.toString().replace('overreach', 'overreech'));
  await input.setInputFiles([participants, { ...decisions, buffer: broken }]);
  await expect(page.getByRole('alert')).toContainText(/decisions\.csv.*row 2/);
  await expectAccessible(page);

  await test.step('with markup for a condition’s name', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const renamed = Buffer.from(participants.buffer.toString().replaceAll('HITL', markup));
    await input.setInputFiles([{ ...participants, buffer: renamed }, decisions]);
    await expectDrawn(page);
    await expect(summary(page)).toContainText(markup);
    await expect(page.locator('main img')).toHaveCount(0);
    await openSection(page, 'Participants');
    const svg = await downloadFrom(page, figure(page, 'Participant flow'), 'Download', 'Figure as SVG');
    expect(svg.bytes.toString()).toContain('&lt;img src=x');
    expect(svg.bytes.toString()).not.toContain('<img');
  });

  await page.getByRole('link', { name: 'Close' }).click();
  await page.locator('input[webkitdirectory]').setInputFiles(FOLDER);
  await expect(page.getByRole('heading', { name: 'Results of yan-2026' })).toBeVisible();
  await expect(summary(page)).toContainText('59.7%');
  await expect(page.getByText('Synthetic data', { exact: true })).toBeVisible();

  await test.step('a folder dropped on another dashboard', async () => {
    await page.getByRole('link', { name: 'Close' }).click();
    await goTo(page, 'Reference data');
    await expectAnalysed(page, '113 people');
    const browser = await page.context().newCDPSession(page);
    const data = { items: [], files: [resolve(FOLDER)], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await browser.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
    await expect(page.getByRole('heading', { name: 'Results of yan-2026' })).toBeVisible();
    await expectAnalysed(page, '113 people');
  });

  const dropped = page.workers()[0].waitForEvent('close');
  await click(page, 'Sign out');
  await dropped;
});
