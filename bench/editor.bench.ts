import { chromium, type Page } from '@playwright/test';
import { addResearcher, signIn } from '../e2e/support/console';
import { field, openTab } from '../e2e/support/editor';
import { startServer } from '../e2e/support/server';
import { launchOptions } from '../scripts/browser';
import { dayOf } from './large-day';
import { formatMs, median, printTable, quantile } from './report';

const SENTENCE = ' and then type a few more words';
const KEY_EVERY_MS = 150;

/** Runs in the page, as text, so that no compiler's helpers come along. */
const PROBE = `
  const painted = (then) => requestAnimationFrame(() => setTimeout(then));
  window.keys = [];
  addEventListener('keydown', ({ timeStamp }) => {
    window.lastInput = timeStamp;
    painted(() => keys.push(performance.now() - timeStamp));
  }, true);
  addEventListener('mousedown', ({ timeStamp }) => { window.lastInput = timeStamp; }, true);
  window.until = (holds) => new Promise((resolve) => {
    const check = () => holds() ? painted(() => resolve(performance.now() - (window.lastInput ?? 0))) : setTimeout(check, 5);
    check();
  });
  window.opened = until(() => document.querySelector('[data-field=title] input'));
`;

const since = (page: Page, holds: string) => page.evaluate<number>(`until(() => ${holds})`).then(formatMs);

async function type(page: Page) {
  await page.keyboard.press('End');
  await page.evaluate('keys.length = 0');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function cpuMs() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
  }
  const before = await cpuMs();
  await page.keyboard.type(SENTENCE, { delay: KEY_EVERY_MS });
  const perKey = ((await cpuMs()) - before) / SENTENCE.length;
  await devtools.detach();
  const keys = await page.evaluate<number[]>('keys');
  return [median(keys), quantile(keys, 0.95), perKey].map(formatMs).join(' / ');
}

const server = await startServer();
const browser = await chromium.launch(launchOptions());
try {
  const researcher = await addResearcher(server);
  const rows = [];
  for (const size of [18, 300]) {
    const { slug, source } = await server.publish('travel-day', size === 18 ? {} : dayOf(size));
    const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1440, height: 900 } });
    await signIn(page, researcher);
    await page.addInitScript(PROBE);
    await page.goto(`/admin/studies/${slug}/write`, { waitUntil: 'commit' });
    const open = formatMs(await page.evaluate<number>('opened'));

    await page.locator('.editor-screen h1').waitFor();
    await openTab(page, 'Day');
    const list = await since(page, `document.querySelector('[data-field="day.acts[0].actions[0]"]')`);
    await page.locator('[data-field="day.acts[0].actions[0]"] button').first().click();
    await field(page, 'Action title').click();
    const inForm = await type(page);
    const preview = await since(
      page,
      `document.querySelector('.editor-screen').textContent.includes('${SENTENCE}')`,
    );
    const saved = await since(page, `document.querySelector('[data-state=saved]')`);

    await openTab(page, 'YAML');
    await page.locator('.cm-line', { hasText: SENTENCE }).click();
    rows.push({
      Actions: size,
      File: `${Math.round(source.length / 1000)} kB`,
      Open: open,
      'Show the day': list,
      'Key to paint, form (median / p95 / CPU)': inForm,
      'Last key to preview': preview,
      'Last key to saved': saved,
      'Key to paint, YAML (median / p95 / CPU)': await type(page),
    });
    await page.close();
  }
  printTable('The study editor', rows);
} finally {
  await browser.close();
  await server.close();
}
