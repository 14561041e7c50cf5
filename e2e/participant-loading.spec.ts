import { gzipSync } from 'node:zlib';
import { SMALL } from './support/participant-studies';
import { expect, heading, test } from './support/participant-test';

const APP = '**/assets/main-*.js';
const FIRST_SCREEN_BYTES = 30_000;
const gone = (route) => route.fulfill({ status: 404 });

test('a page whose script has gone, as after a redeploy, loads afresh by itself', async ({ page, open }) => {
  const lab = await open();
  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  await page.route(APP, (route) => (loads > 1 ? route.continue() : gone(route)));
  await page.goto(lab.link, { waitUntil: 'commit' });
  await expect(heading(page, /Do you agree/)).toBeVisible();
});

test('a script that keeps failing is reported in the study’s language, with a way on', async ({
  page,
  open,
}) => {
  const lab = await open({ ...SMALL, language: 'nl' });
  await page.route(APP, gone);
  await page.goto(lab.link, { waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText('Deze pagina is niet geladen');
  await page.unroute(APP);
  await page.getByRole('button').click();
  await expect(page.locator('.p-prose')).toBeVisible();
});

test('a page whose first script is gone says so', async ({ page, open }) => {
  const lab = await open();
  await page.route('**/assets/index-*.js', gone);
  await page.goto(lab.link);
  await page.evaluate(() => {
    for (const wait of document.getAnimations()) wait.finish();
  });
  await expect(heading(page, 'This page has not loaded')).toBeVisible();
});

test('a browser that is too old is told so in the study’s language, in place of consent', async ({
  page,
  open,
}) => {
  const lab = await open({ ...SMALL, language: 'nl' });
  await page.addInitScript(() => Reflect.deleteProperty(String.prototype, 'isWellFormed'));
  await page.goto(lab.link);
  await expect(page.getByRole('alert')).toContainText(/Deze browser is te oud.*Safari 16\.4/);
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.goto('/admin');
  await expect(heading(page, 'This browser is too old')).toBeVisible();
});

test(`the first screen needs at most ${FIRST_SCREEN_BYTES} bytes, gzipped`, async ({ page, open }) => {
  const lab = await open({});
  // Everything from the code for after consent onwards is held back, so the screen can only appear without it.
  let isLate = false;
  await page.route('**/assets/*', (route) => {
    isLate ||= route.request().url().includes('/after-consent-');
    return isLate ? undefined : route.continue();
  });
  const bodies = [];
  page.on('response', (response) => bodies.push(response.body()));
  await lab.take(page, '', { until: 'consent' });
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body, { level: 9 }).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  expect(bytes).toBeGreaterThan(FIRST_SCREEN_BYTES / 2);
  expect(bytes).toBeLessThanOrEqual(FIRST_SCREEN_BYTES);
});

test('a study downloads only the inputs that it uses, while the consent page is read', async ({
  page,
  open,
}) => {
  const lab = await open();
  const inputs = [];
  page.on('request', (request) => {
    inputs.push(
      ...(/\/(likert|choice|multiple|number|text|judgement)-[\w-]{8}\.js/.exec(request.url())?.slice(1) ??
        []),
    );
  });
  await lab.take(page, '', { until: 'consent' });
  await expect.poll(() => inputs).toEqual(['text']);
  expect((await lab.take(page, null)).code).toMatch(/^OL-/);
  expect(inputs).toEqual(['text']);
});

test('if what follows consent cannot be fetched, the page says so and a reload goes on', async ({
  context,
  open,
}) => {
  const [lab, page] = [await open(), await context.newPage()];
  await page.route('**/assets/after-consent-*.js', gone);
  expect((await lab.take(page)).shown.id).toBe('notice/broken');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(heading(page, /Do you agree/)).toBeVisible();
  expect((await lab.take(page, null)).code).toMatch(/^OL-/);
});
