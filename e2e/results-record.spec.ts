import { pushStudy } from '../src/cli/backend/push';
import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { playedRecord } from '../src/core/study/testing/studies';
import { click, confirm, downloaded, expect, expectAccessible, goTo, test } from './support/console';
import { enrol } from './support/console-sessions';
import { takeStudy } from './support/participant';
import {
  downloadFrom,
  expectAnalysed,
  figure,
  logged,
  openSection,
  summary,
  syntheticStudy,
} from './support/results';

test('a preregistered study shows comparisons only after a logged look', async ({
  admin: page,
  browser,
  server,
  researcher: { client },
}) => {
  const { slug, link, study } = await server.publish('travel-day', { analysis: { preregistered: true } });
  // With nobody assigned there is nothing to see, so this is no look.
  await client.call('set_status', { slug, status: 'closed' });
  await page.goto(`/admin/studies/${slug}/results`);
  await expectAnalysed(page, '0 people');
  await client.call('set_status', { slug, status: 'open' });
  await takeStudy(await browser.newPage(), link, { study });
  await expect(figure(page, 'Participant flow')).toContainText('Of 1 person assigned');
  await expect(page.getByRole('figure')).toHaveCount(1);
  await expect(summary(page)).toBeHidden();
  await expectAccessible(page);

  await page.route('**/rpc/log_access', (route) => route.abort(), { times: 1 });
  await click(page, 'Look now');
  await expect(page.getByText('The backend cannot be reached')).toBeVisible();
  await expect(summary(page)).toBeHidden();
  expect(await logged(client, slug, 'look')).toEqual([]);

  await click(page, 'Look now');
  await expect(summary(page)).toBeVisible();
  expect(await logged(client, slug, 'look')).toMatchObject([{ completed: 1, study_status: 'open' }]);

  await goTo(page, 'Sessions');
  await goTo(page, 'Results');
  await expect(page.getByRole('button', { name: 'Look now' })).toBeVisible();

  await client.call('set_status', { slug, status: 'closed' });
  await expect(summary(page)).toBeVisible();
  expect(await logged(client, slug, 'look')).toMatchObject([
    { study_status: 'closed' },
    { study_status: 'open' },
  ]);
  await client.call('set_status', { slug, status: 'open' });
  await expect(page.getByRole('button', { name: 'Look now' })).toBeVisible();
  await expect(summary(page)).toBeHidden();
  await expect(page.getByText('the study was reopened')).toBeVisible();
});

test('the report holds the data and the checks on the screen, whatever an export has fetched since', async ({
  admin: page,
  browser,
  server,
}) => {
  const { slug, link, study } = await server.publish('travel-day', { analysis: { preregistered: true } });
  const takePart = async () => takeStudy(await browser.newPage(), link, { study });
  await takePart();
  await page.goto(`/admin/studies/${slug}/results`);
  await click(page, 'Look now');
  await openSection(page, 'Models');
  await click(page, 'Run the checks');
  await expect(page.getByText('There is no contrast to check')).toBeVisible();
  const shown = await page.locator('.results-bar').getByRole('status').innerText();

  await takePart();
  await downloadFrom(page, page, 'Export', 'All data (.zip)');
  const report = String((await downloaded(page, () => click(page, 'Report'))).bytes);
  for (const part of [shown, 'Of 1 person assigned', '<h2>Robustness</h2>', 'Export of outcomes'])
    expect(report).toContain(part);
});

test('Sessions does not call a pilot included after a fresh start', async ({ admin: page, server }) => {
  const file = await server.publish();
  await enrol(server, file.study);
  await pushStudy(server.operator, file, { freshStart: true });
  await enrol(server, file.study);
  await page.goto(`/admin/studies/${file.slug}/sessions`);
  await expect(page.locator('tbody tr')).toContainText(['Included', 'Out: in another sample']);
});

test('publishing over data says what kind of change it is, and can make a fresh start', async ({
  admin: page,
  researcher: { client },
}) => {
  const { slug, study, add, address } = await syntheticStudy(client);
  await add(simulateSessions(study, { n: 12, seed: 1 }));
  const dialog = page.getByRole('dialog');
  async function propose(from, to, version) {
    const { source, revision } = await client.call('get_draft', { slug });
    await client.call('save_draft', { slug, source: source.replace(from, to), revision });
    await page.goto(`/admin/studies/${slug}/publish`);
    await click(page, `Publish version ${version}`);
  }
  const { title } = study.day.acts[0].actions[0];
  await propose(`title: ${title}`, `title: ${title}.`, 2);
  await expect(dialog).toContainText(/correction of wording.*together with 12 people/);
  await dialog.getByLabel('Make a fresh start').check();
  await expect(dialog).toContainText(/fresh start.*leave out 12 people.*Wave 2 starts/);
  await dialog.getByLabel('Make a fresh start').uncheck();
  await expect(dialog).toContainText('correction of wording');
  await expectAccessible(page);
  await confirm(page, 'Publish');
  await add([playedRecord(study, { participant_id: 'later', version: 2 })]);

  await propose('attention_failed: 2', 'attention_failed: 1', 3);
  await expect(dialog).toContainText(/design stays the same.*deviation.*went from 2 to 1/);
  await confirm(page, 'Publish');
  await page.goto(address);
  await expectAnalysed(page, '13 people');
  await page.getByText('Changes between the versions that are pooled').click();
  await expect(page.getByRole('cell', { name: `${title.slice(-20)}.` })).toBeVisible();
  await expect(summary(page).getByRole('heading', { name: /^Under the/ })).toHaveCount(2);
  await page.getByLabel('Plan', { exact: true }).selectOption('3');
  await expect(
    summary(page).getByRole('heading', { name: /^Under the first plan.*13 people/ }),
  ).toBeVisible();
  await expectAccessible(page);
});
