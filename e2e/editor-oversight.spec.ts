import { requireStudy } from '../src/core/study/load';
import { expect, expectAccessible, test } from './support/console';
import { expectSaved, field, fillIn, openEditor, openTab, unfold } from './support/editor';

test('every way to oversee is switched on in the forms, and shows in Routes', async ({
  admin: page,
  server,
}) => {
  const { draft } = await openEditor(page, server);
  await openTab(page, 'Conditions');
  await unfold(page, 'AUTO');
  for (const label of [
    'Task scope',
    'The participant grants the rights',
    'Plan review',
    'Checkpoints with undo',
    'Stop button',
    'Prompt options',
    'Always allow and never allow',
  ])
    await field(page, label).check();
  await fillIn(page, { 'Actions between checkpoints': '3', 'Lag (actions)': '1', 'Forced wait (s)': '2' });
  await field(page, 'An action’s details').selectOption('On request');

  await openTab(page, 'Routes');
  const cell = page
    .getByRole('row', { name: /work calendar/ })
    .first()
    .getByRole('cell')
    .nth(1);
  await expect(cell).toHaveText(/^Run.*in the plan · can be undone · announced$/);
  await page.getByLabel('If someone granted').selectOption('Nothing');
  await expect(cell).toHaveText(/^Blocknot granted/);
  await expectAccessible(page);

  await expectSaved(page);
  const { scope, ...rest } = requireStudy(await draft(), 'draft').study.conditions[1];
  expect(scope).toMatchObject({ granted: 'choose' });
  expect(scope.check).toBeUndefined();
  expect(rest).toMatchObject({
    plan: {},
    review: { every: 3 },
    stop: { lag: 1, seconds: 5 },
    prompt: { delay_seconds: 2, details: 'on_request', remember: true },
  });
});
