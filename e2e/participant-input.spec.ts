import { nextScreen, press } from './support/participant';
import { SMALL } from './support/participant-studies';
import { expect, responsesOf, test } from './support/participant-test';

const FULL_DAY = { ...SMALL, day: {} };

test('a double click or a held key never answers the next prompt', async ({ page, open }) => {
  const lab = await open(FULL_DAY);
  const approve = page.getByRole('button', { name: 'Approve' });
  const first = (await lab.take(page, '', { until: 'prompt' })).shown;
  await approve.click();
  const second = await nextScreen(page, first.id);
  await approve.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await nextScreen(page)).toEqual(second);

  await approve.focus();
  await page.keyboard.down('Enter');
  const third = await nextScreen(page, second.id);
  await page.keyboard.down('Enter');
  await approve.focus();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await nextScreen(page)).toEqual(third);
  await press(page, 'Deny');
  await expect.poll(() => responsesOf(lab)).toEqual(['approve', 'approve', 'deny']);
});

test('a double tap never answers the next prompt, on a phone that does not count taps', async ({
  page,
  open,
}) => {
  const lab = await open(FULL_DAY);
  const { shown } = await lab.take(page, '', { until: 'prompt' });
  const tapApprove = (timeStamp: number) =>
    page.getByRole('button', { name: 'Approve' }).evaluate((button, value) => {
      for (const type of ['pointerdown', 'mousedown', 'click']) {
        const event = new PointerEvent(type, {
          bubbles: true,
          cancelable: true,
          detail: 1,
          pointerType: 'touch',
        });
        button.dispatchEvent(
          type === 'pointerdown' ? Object.defineProperty(event, 'timeStamp', { value }) : event,
        );
      }
    }, timeStamp);
  await tapApprove(1_000);
  const second = await nextScreen(page, shown.id);
  await tapApprove(1_200);
  expect(await nextScreen(page)).toEqual(second);
  await tapApprove(2_000);
  await expect.poll(() => responsesOf(lab)).toEqual(['approve', 'approve']);
});

test('a click with no press before it, as from voice control, answers', async ({ page, open }) => {
  const lab = await open();
  await lab.take(page, '', { until: 'prompt' });
  await page.getByRole('button', { name: 'Deny' }).dispatchEvent('click', { detail: 1 });
  await expect.poll(() => responsesOf(lab)).toEqual(['deny']);
});
