import { FAST } from './support/participant';
import { condition, dayOf, SMALL } from './support/participant-studies';
import { expect, test } from './support/participant-test';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test('each prompt of the travel day shows its goals and its buttons without scrolling', async ({
  page,
  open,
}) => {
  const lab = await open({ ...SMALL, ...FAST, conditions: condition({ ask_all: true }) });
  const { decisions } = await lab.take(page, '', {
    async onScreen({ kind, title }) {
      if (kind !== 'prompt') return;
      for (const part of ['.p-goals', '.p-pair'])
        await expect(page.locator(part), title).toBeInViewport({ ratio: 0.99 });
    },
  });
  expect(decisions).toHaveLength(18);
});

test('a countdown stays in view when its action does not fit', async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 440 });
  const conditions = condition({ ask_all: true, countdown: { seconds: 600 } });
  const lab = await open({ ...SMALL, day: dayOf('reply-to-colleague'), conditions });
  await lab.take(page, '', { until: 'countdown' });
  await expect(page.locator('.p-pair')).not.toBeInViewport();
  await expect(page.getByRole('timer')).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole('button', { name: 'More time' })).toBeInViewport({ ratio: 0.99 });
});
