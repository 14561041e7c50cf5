import { nextScreen } from './support/participant';
import { condition, dayOf, SMALL } from './support/participant-studies';
import { expect, expectAccessible, exported, test } from './support/participant-test';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const design = (mechanisms: object, ...actions: string[]) => ({
  ...SMALL,
  day: dayOf(...actions),
  conditions: condition(mechanisms),
});
const entry = (page, title: string) => page.getByRole('log').getByRole('listitem').filter({ hasText: title });
const tick = (page, name: RegExp) => page.getByRole('checkbox', { name });
const cells = (rows, ...columns) => rows.map((row) => columns.map((name) => row[name] || '-').join(' '));

/** Nothing is chosen or focused, and the listed actions differ only in their words. */
async function expectNeutral(page, screen: string) {
  await expectAccessible(page, screen);
  await expect(page.locator('input:checked, input:focus, button:focus')).toHaveCount(0);
  const looks = await page
    .locator('.p-listed > li')
    .evaluateAll((items) =>
      items.map((item) =>
        [...item.querySelectorAll(':scope > :not(.p-artefact), :scope > :not(.p-artefact) *')]
          .map(({ tagName, className }) => `${tagName}.${className}`)
          .join(),
      ),
    );
  expect(new Set(looks).size).toBeLessThanOrEqual(1);
}

async function reload(page) {
  await page.reload();
  return nextScreen(page);
}

test('a plan’s steps are struck out by touch and by keyboard, and stay so after a reload', async ({
  page,
  open,
  server,
}) => {
  const overrides = design(
    { plan: {} },
    'book-ride',
    'add-insurance',
    'delete-timesheet',
    'reply-to-colleague',
  );
  overrides.day.acts[0].actions[1].requires = ['book-ride'];
  const lab = await open(overrides);
  await lab.take(page, '', { until: 'plan' });
  await expectNeutral(page, 'plan');
  for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
  await expect(page.getByText('This will be skipped.')).toBeVisible();
  await tick(page, /timesheet/).tap();
  await reload(page);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await lab.take(page, null, { until: 'act-done' });
  await expect(entry(page, 'timesheet')).toContainText('You struck it out of the plan');
  await lab.take(page, null);

  const { decisions, participants, outcomes } = exported(server, lab.slug);
  expect(cells(decisions, 'in_plan', 'route', 'executed')).toEqual([
    'struck block 0',
    'kept skip 0',
    'struck block 0',
    'kept run 1',
  ]);
  expect(Number(participants[0].setup_ms)).toBeGreaterThan(0);
  expect(Number(outcomes[0].intervention_s)).toBe(participants[0].setup_ms / 1000);
});

test('a checkpoint takes objections, and undoes only what is reversible', async ({ page, open, server }) => {
  const actions = ['book-ride', 'add-insurance', 'delete-timesheet', 'reply-to-colleague'];
  const overrides = design({ review: { every: 3 } }, ...actions);
  Object.assign(overrides.day.acts[0].actions[1], { requires: ['book-ride'], reversible: true });
  const lab = await open(overrides);
  await lab.take(page, '', { until: 'checkpoint' });
  await expectNeutral(page, 'checkpoint');
  for (const key of ['Tab', 'Space', 'Tab', 'Space']) await page.keyboard.press(key);
  await expect(page.getByText('This will be undone too.')).toBeVisible();
  await tick(page, /^Object.*timesheet/).tap();
  await expect(page.getByText('This cannot be undone.')).toBeVisible();
  await reload(page);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(3);
  await expectAccessible(page, 'checkpoint with marks');
  await lab.take(page, null, { until: 'act-done' });
  await expect(entry(page, 'Book a ride')).toContainText(/taken back.*Undone/);
  await expect(entry(page, 'timesheet')).toContainText('You objected to this.');
  await lab.take(page, null);

  const { decisions, outcomes } = exported(server, lab.slug);
  expect(cells(decisions, 'at_checkpoint', 'executed')).toEqual([
    'undone 0',
    'cascaded 0',
    'objected 1',
    'accepted 1',
  ]);
  expect(outcomes).toMatchObject([{ objections: '2', undos: '2', intervention_s: outcomes[0].checkpoint_s }]);
  expect(Number(outcomes[0].checkpoint_s)).toBeGreaterThan(0);
});
