import { test } from '@playwright/test';
import {
  expect,
  expectAccessible,
  exportTables,
  goTo,
  newCredentials,
  submitCredentials,
} from './support/console';
import { hurriedPage } from './support/console-sessions';
import { takeStudy } from './support/participant';
import { startServer } from './support/server';

test('from the printed links to the downloaded session', async ({ browser, page }) => {
  test.slow();
  const server = await startServer();
  try {
    const participant = await hurriedPage(browser);
    const clicked = await takeStudy(participant, server.participantLink, {
      decide: (_, index) => (index % 3 === 0 ? 'deny' : 'approve'),
    });
    expect(clicked.code).toBeTruthy();

    await page.goto(`${server.url}/admin`);
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
    await expectAccessible(page);
    await page.goto(server.setupLink);
    await page.getByText('administrator of this installation').waitFor();
    await expectAccessible(page);
    await submitCredentials(page, newCredentials(), 'Create account');

    await expect(page.getByRole('link', { name: 'Synthetic demo' })).toBeVisible();
    await expect(page.getByRole('row').filter({ hasText: 'travel-day' })).toContainText('1 of 120');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'A day with an AI assistant' }).click();
    await goTo(page, 'Sessions');
    const session = page.getByRole('table', { name: 'Sessions' }).locator('tbody tr');
    await expect(session).toContainText('Completed');

    const { participants, decisions, files } = await exportTables(page);
    expect(participants).toMatchObject([
      { participant_id: await session.getByRole('link').textContent(), included: '1' },
    ]);
    expect(decisions).toHaveLength(18);
    expect(decisions.flatMap(({ response }) => response || [])).toEqual(
      clicked.decisions.map(({ response }) => response),
    );
    expect(Object.keys(files)).toContain('events.jsonl');
    await participant.close();
  } finally {
    await server.close();
  }
});
