import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { playedRecord } from '../src/core/study/testing/studies';
import { expect, expectAccessible, test } from './support/console';
import {
  downloadFrom,
  expectAnalysed,
  expectDrawn,
  expectLegible,
  figure,
  inEverySection,
  logged,
  openSection,
  summary,
  syntheticStudy,
  toggleFilter,
} from './support/results';

test('the demo study shows its results, and its export shows the same', async ({
  admin: page,
  researcher,
}) => {
  await page.goto('/admin/studies/demo/results');
  await expect(page.getByText('Synthetic data', { exact: true })).toBeVisible();
  await expectDrawn(page);
  await expect(summary(page).getByText('Planned', { exact: true })).toHaveCount(4);
  await expectAccessible(page);
  const shown = await summary(page).innerText();
  await expect(page.getByRole('tab')).toHaveText([
    'Summary',
    'Outcomes',
    'Effects',
    'Models',
    'Overreach',
    'Rules',
    'Decisions',
    'Attitudes',
    'Questions',
    'Free text',
    'Participants',
  ]);
  await openSection(page, 'Attitudes');
  await expect(figure(page, 'Survey scales')).toContainText('Perceived control');
  await openSection(page, 'Participants');
  await expect(figure(page, 'The people analysed')).toContainText('Minutes taken');
  await expect(figure(page, 'Participant flow').locator('.chart')).toContainText(
    /Consented132.*Left during the day/,
  );

  const zip = await downloadFrom(page, page, 'Export', 'All data (.zip)');
  const workbook = await downloadFrom(page, page, 'Export', 'Workbook (.xlsx)');
  expect([zip.name, workbook.name]).toEqual(['demo-synthetic.zip', 'demo-synthetic.xlsx']);
  expect(workbook.bytes.includes('xl/workbook.xml')).toBe(true);
  const exports = await logged(researcher.client, 'demo', 'export');
  expect(exports.slice(0, 2).map(({ detail }) => detail.format)).toEqual(['xlsx', 'zip']);

  await page.goto('/admin/open');
  await page
    .getByLabel('Choose an export')
    .setInputFiles({ name: zip.name, mimeType: 'application/zip', buffer: zip.bytes });
  await expect(summary(page)).toHaveText(shown, { useInnerText: true });
});

test('says what cannot be estimated as the first people arrive, are excluded and are erased', async ({
  admin: page,
  researcher: { client },
}) => {
  const { slug, study, add, address } = await syntheticStudy(client);
  const alike = (participant_id: string, condition: string) =>
    playedRecord(study, { participant_id, condition });
  await page.clock.install();
  const nextRefresh = () => page.clock.fastForward(5_000);
  await page.goto(address);
  await expect(page.getByText('Nobody has been assigned to a condition.')).toBeVisible();
  await expectDrawn(page);

  await add([alike('p1', 'HITL')]);
  await nextRefresh();
  await expectAnalysed(page, '1 person');
  await expectDrawn(page);
  await expect(summary(page).getByText('Cannot be tested', { exact: true })).toHaveCount(2);
  await openSection(page, 'Outcomes');
  const blocking = figure(page, 'Blocking and completion');
  await expect(blocking).toContainText(/No interval for HITL\. .*No estimate for AUTO and POLICY\./);

  await add([alike('p2', 'HITL'), alike('p3', 'POLICY'), alike('p4', 'POLICY')]);
  await nextRefresh();
  await expectAnalysed(page, '4 people');
  await expectDrawn(page);
  await expect(blocking).toContainText('Everyone had the same value.');
  await openSection(page, 'Models');
  await expect(figure(page, 'Adjusted contrasts')).not.toContainText(/p [=<>]/);

  await client.call('exclude_session', { slug, participant_id: 'p1', reason: 'A pilot.' });
  await client.call('erase_session', { slug, participant_id: 'p3', keep_unpaid: false });
  await nextRefresh();
  await expectAnalysed(page, '2 people');
  await inEverySection(page);
  await openSection(page, 'Participants');
  await expect(figure(page, 'Participant flow').locator('.chart')).toContainText(
    /Excluded: .*hand.*Excluded: erased/,
  );
  await toggleFilter(page, 'Exclusion rules', 'Excluded by hand');
  await expectAnalysed(page, '3 people');
  await expect(page.getByText('This is not the planned sample')).toBeVisible();
});

test('leaves out a wave that was not randomised, and says so when it is pooled', async ({
  admin: page,
  researcher: { client },
}) => {
  const { slug, study, add, address } = await syntheticStudy(client);
  await add(simulateSessions(study, { n: 12, seed: 1 }));
  await client.call('start_wave', { slug, name: 'Top-up', target: 2, ratios: { POLICY: 1 } });
  const topUp = playedRecord(study, {
    participant_id: 'late',
    condition: 'POLICY',
    wave: 2,
    randomised: false,
  });
  await add([topUp]);
  await page.goto(address);
  await expectAnalysed(page, '12 people');
  await expect(page.getByText('Left out: 1 person in wave 2')).toBeVisible();
  await toggleFilter(page, 'Waves', 'Wave 2');
  await expectAnalysed(page, '13 people');
  await expect(page.getByText('Included: 1 person in wave 2')).toBeVisible();
  await expect(summary(page).getByText('Planned', { exact: true })).toHaveCount(0);
});

test('six conditions and their mechanisms stay legible, on a phone too', async ({
  admin: page,
  researcher,
}) => {
  const { study, add, address } = await syntheticStudy(researcher.client, 'travel-day-follow-up');
  await add(simulateSessions(study, { n: 72, seed: 5, behaviour: { drop_out: 0.1 } }));
  await page.goto(address);
  await expect(summary(page).getByRole('rowheader')).toHaveCount(6);
  await openSection(page, 'Mechanisms');
  for (const name of ['Countdowns', 'One-time exceptions', 'Narrower rules', 'Task scope'])
    await expect(figure(page, name)).toContainText(/In [A-Z]+, .*\d/);
  await openSection(page, 'Models');
  await expect(figure(page, 'Adjusted contrasts')).toContainText('Non-inferiority margin');

  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    await inEverySection(page, () => expectLegible(page));
  }
});
