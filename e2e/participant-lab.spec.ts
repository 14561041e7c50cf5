import { launchOptions } from '../scripts/browser';
import { nextScreen, press, takeStudy } from './support/participant';
import { SMALL } from './support/participant-studies';
import { expect, heading, refuseStorage, responsesOf, test } from './support/participant-test';

// Any other host than localhost, over plain HTTP, is no secure context: just as on a lab's network.
const { args, ...options } = launchOptions();
test.use({
  launchOptions: {
    ...options,
    args: [...args, '--host-resolver-rules=MAP lab.test 127.0.0.1'],
    // As in an ordinary browser, Back may bring a page out of the cache.
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  },
});

const shown = (page, screen: string) => page.locator(`[data-screen^="${screen}"]`).waitFor();

async function handOver(page) {
  await press(page, 'Next participant');
  await shown(page, 'reset');
  await press(page, 'Hand over');
}

test('a shared computer over plain HTTP is handed on without losing anything', async ({ page, open }) => {
  const lab = await open();
  const link = `${lab.link.replace(/\/\/[^:]+/, '//lab.test')}?lab`;
  await takeStudy(page, link, { until: 'prompt' });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  // The first person finishes while nothing can be sent, and leaves.
  await page.route('**/append_events', (route) => route.abort());
  await lab.take(page, null, { until: 'question', decide: 'deny' });
  await press(page, 'Next');
  await shown(page, 'done');
  await handOver(page);
  await shown(page, 'consent');
  await page.unrouteAll();

  await lab.take(page, null, { until: 'prompt' });
  await page.goto('about:blank');
  const { shown: occupied } = await takeStudy(page, link);
  expect(occupied.title).toBe('Someone has started on this computer');
  await press(page, 'Carry on');
  await nextScreen(page, occupied.id);
  await lab.take(page, null);
  await expect.poll(() => responsesOf(lab)).toEqual(['deny', 'deny', 'approve', 'approve']);
  await expect.poll(lab.records).toMatchObject([{ status: 'completed' }, { status: 'completed' }]);

  await page.goto(link);
  await expect(heading(page, 'Before you start')).toBeVisible();
});

test('a half-written answer outlasts a reload, and reaches no other question or person', async ({
  page,
  open,
}) => {
  const probes = [
    { id: 'why', at: 'before-decision', questions: [{ id: 'reason', type: 'text', text: 'Why?' }] },
  ];
  const lab = await open({ ...SMALL, day: { ...SMALL.day, probes } });
  const field = page.getByRole('textbox');
  const stored = () => page.evaluate(() => Object.values(sessionStorage).join());
  const reload = async () => {
    await page.reload();
    await shown(page, 'notice/lab-occupied');
    await press(page, 'Carry on');
    await shown(page, 'question');
  };
  await lab.take(page, '?lab', { until: 'question' });
  await field.fill('Mine');
  for (const key of ['a', 'c', 'v', 'v']) await page.keyboard.press(`ControlOrMeta+${key}`);
  await reload();
  await expect(field).toHaveValue('MineMine');
  await press(page, 'Next');
  await shown(page, 'prompt');
  expect(await stored()).toBe('');
  await expect
    .poll(async () => (await lab.records())[0].events)
    .toContainEqual(expect.objectContaining({ type: 'answered', value: 'MineMine', pasted: true }));

  await lab.take(page, null, { until: 'question' });
  await expect(heading(page, 'Why?')).toBeVisible();
  await expect(field).toHaveValue('');
  await field.fill('Private');
  const left = await page.evaluate(() => ({ ...sessionStorage }));
  expect(await stored()).toContain('Private');
  await handOver(page);
  await shown(page, 'consent');
  expect(await stored()).toBe('');

  // As in a copy of the first person's tab.
  await lab.take(page, null, { until: 'question' });
  await page.evaluate((items) => void Object.assign(sessionStorage, items), left);
  await reload();
  await expect(field).toHaveValue('');
  await field.fill('Second thoughts');
  await press(page, 'Withdraw');
  await shown(page, 'withdraw');
  await page.locator('.p-pair button').last().click();
  await shown(page, 'ending');
  expect(await stored()).toBe('');

  await refuseStorage(page);
  await lab.take(page, '?lab', { until: 'question' });
  await field.fill('Unkept');
  await press(page, 'Next');
  await shown(page, 'prompt');
});

for (const storage of ['kept', 'refused']) {
  test(`Back never leads to the last person’s ending, with storage ${storage}`, async ({ page, open }) => {
    const lab = await open();
    if (storage === 'refused') await refuseStorage(page);
    expect((await lab.take(page, '?lab&lab_id=P07')).code).toMatch(/^OL-/);
    await lab.take(page, '?lab&lab_id=P08', { until: 'consent' });
    await page.evaluate(() => history.back());
    await expect(heading(page, 'This ID has already been used')).toBeVisible();
    await expect(page.getByRole('button')).toHaveText(['Next participant']);
  });

  test(`the next ID is asked for offline, with storage ${storage}`, async ({ page, context, open }) => {
    const lab = await open();
    if (storage === 'refused') await refuseStorage(page);
    await lab.take(page, '?lab&lab_id=P07', { until: 'prompt' });
    await context.setOffline(true);
    await lab.take(page, null, { until: 'question', decide: 'deny' });
    await handOver(page);
    await shown(page, 'identify');
    await page.getByLabel('Your participant ID').fill('P08');
    await press(page, 'Continue');
    await shown(page, 'consent');

    await context.setOffline(false);
    await lab.take(page, null);
    await expect.poll(() => responsesOf(lab)).toEqual(['deny', 'deny', 'approve', 'approve']);
    const { rows } = await lab.call('read_recruitment_ids');
    expect(rows.map(({ recruitment_id }) => recruitment_id)).toEqual(['P07', 'P08']);
  });
}

test('an ending left open in another tab goes when the next person starts', async ({
  page,
  context,
  open,
}) => {
  const lab = await open();
  await lab.take(page, '?lab&lab_id=P07');
  await lab.take(await context.newPage(), '?lab&lab_id=P08', { until: 'text' });
  await expect(heading(page, 'This ID has already been used')).toBeVisible();
});
