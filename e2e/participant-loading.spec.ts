import { gzipSync } from 'node:zlib';
import nl from '../src/participant/messages/nl';
import { press } from './support/participant';
import { SMALL } from './support/participant-studies';
import { eventsOf, expect, heading, test } from './support/participant-test';

const APP = '**/assets/door-*.js';
const FIRST_SCREEN_BYTES = 30_000;
const gone = (route) => route.fulfill({ status: 404 });

/** Keeps these requests waiting until the function that it returns is called. */
async function hold(page, url: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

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

test('a study is not shown without its styles', async ({ page, open }) => {
  const lab = await open();
  await page.route('**/assets/door-*.css', gone);
  await page.goto(lab.link, { waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText('This page has not loaded');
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

test('the first screen, in any language, needs only the files that the page itself names', async ({
  page,
  open,
}) => {
  const lab = await open({ ...SMALL, language: 'nl' });
  const html = await (await page.request.get(lab.link)).text();
  await page.route('**/assets/*', (route) =>
    html.includes(new URL(route.request().url()).pathname) ? route.continue() : undefined,
  );
  const calls = [];
  page.on('request', (request) => calls.push(...request.url().split('/rpc/').slice(1)));
  await page.goto(lab.link, { waitUntil: 'commit' });
  await expect(page.getByRole('button', { name: nl.consent.agree, exact: true })).toBeVisible();
  await expect.poll(() => calls).toEqual(['study_entry', 'count_visit']);
});

test('getting ready behind the consent page moves nothing, and keeps nothing', async ({ page, open }) => {
  const lab = await open();
  await page.setViewportSize({ width: 360, height: 500 });
  const release = await hold(page, '**/assets/after-consent-*.js');
  await lab.take(page, '', { until: 'consent' });
  const agree = page.getByRole('button', { name: 'I agree' });
  await agree.focus();
  const top = await page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(0);
  release();
  await page.waitForLoadState('networkidle');
  await expect(agree).toBeFocused();
  expect(await page.evaluate(() => [scrollY, localStorage.length, sessionStorage.length])).toEqual([
    top,
    0,
    0,
  ]);
  expect(await lab.records()).toEqual([]);
});

test('at consent, a second tap, a lost connection or a reload makes no second session', async ({
  page,
  context,
  open,
}) => {
  const lab = await open();
  await lab.take(page, '', { until: 'consent' });
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await page.getByRole('button', { name: 'I agree' }).dblclick();
  await expect(heading(page, 'The study cannot be reached')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.reload();
  expect((await lab.take(page, null)).code).toMatch(/^OL-/);
  expect((await lab.records()).map((record) => eventsOf(record, 'opened').length)).toEqual([2]);
});

test('someone who is refused after agreeing has been shown nothing of the study', async ({ page, open }) => {
  const lab = await open();
  const release = await hold(page, '**/rpc/start_session');
  await lab.take(page, '', { until: 'consent' });
  await press(page, 'I agree');
  await expect(heading(page, 'Starting…')).toBeFocused();
  await expect(page.getByRole('button', { disabled: false })).toHaveCount(0);
  await lab.call('set_status', { status: 'closed' });
  release();
  await expect(heading(page, 'This study is closed')).toBeVisible();
  expect(await lab.records()).toEqual([]);
});

test('if the rest of a language cannot be fetched, the page says so in it and a reload goes on', async ({
  context,
  open,
}) => {
  const [lab, page] = [await open({ ...SMALL, language: 'nl' }), await context.newPage()];
  await page.route('**/assets/nl-*.js', gone);
  expect((await lab.take(page)).shown.title).toBe(nl.notices.broken.title);
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), press(page, nl.actions.reload)]);
  expect((await lab.take(page, null)).code).toMatch(/^OL-/);
  expect(await lab.records()).toHaveLength(1);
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

test('a browser whose language is no valid tag gets the consent page, and a notice for a wrong link', async ({
  page,
  server,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'en-US@posix' }));
  const { link } = await server.publish();
  await page.goto(link);
  await expect(page.getByRole('button', { name: /I agree/ })).toBeVisible();
  await page.goto(`${link}-wrong`);
  await expect(page.locator('.p-app')).toHaveAttribute('data-screen', /^notice/);
});
