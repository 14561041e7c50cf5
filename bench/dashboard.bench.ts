import { chromium, type Page } from '@playwright/test';
import { addResearcher, signIn } from '../e2e/support/console';
import { downloadFrom, openSection, syntheticStudy } from '../e2e/support/results';
import { startServer } from '../e2e/support/server';
import { launchOptions } from '../scripts/browser';
import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { formatMs, median, printTable, timeMs } from './report';

const SIZES = process.argv[2] ? [Number(process.argv[2])] : [113, 1_000, 10_000];

/** Runs in the page, as text, so that no compiler's helpers come along. Its clock leaves Playwright's delays out. */
const PROBE = `
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longestTask = Math.max(window.longestTask, duration);
  }).observe({ type: 'longtask', buffered: true });
  addEventListener('click', (event) => { window.clickedAt = event.timeStamp; }, true);
  window.until = (holds) => new Promise((resolve) => {
    const check = () => holds() ? setTimeout(() => resolve(performance.now() - (window.clickedAt ?? 0))) : requestAnimationFrame(check);
    requestAnimationFrame(check);
  });
  window.drawn = () => document.querySelector('.chart[aria-busy=false] .recharts-xAxis');
  window.shown = (conditions) => document.querySelectorAll('.results-mean').length === 4 * conditions && drawn();
  window.opened = until(drawn);
`;

/** From the last click to the painted table of means and first figure, under Outcomes. */
const untilShown = (page: Page, conditions: number) =>
  page.evaluate<number>(`until(() => shown(${conditions}))`);
const untilAllDrawn = (page: Page) =>
  page.evaluate<number>(`until(() => !document.querySelector('[aria-busy=true]'))`);

const server = await startServer();
const browser = await chromium.launch(launchOptions());
try {
  const researcher = await addResearcher(server);
  const rows = [];
  for (const n of SIZES) {
    const { study, add, address } = await syntheticStudy(researcher.client);
    await add(simulateSessions(study, { n, seed: 1 }));
    const context = await browser.newContext({
      baseURL: server.url,
      viewport: { width: 1280, height: 1000 },
    });
    const page = await context.newPage();
    page.setDefaultTimeout(90_000);
    await signIn(page, researcher);
    await page.addInitScript(PROBE);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

    await page.goto(address, { waitUntil: 'commit' });
    const cold = await page.evaluate<number>('opened');
    const allDrawn = await untilAllDrawn(page);

    await openSection(page, 'Models');
    const mixed = await page.evaluate<number>(`until(() => document.querySelector('.results-mixed table'))`);
    const sections: number[] = [];
    for (const name of await page.getByRole('tab').allInnerTexts()) {
      await openSection(page, name);
      sections.push(await untilAllDrawn(page));
    }

    await openSection(page, 'Outcomes');
    await page.getByRole('button', { name: 'Conditions' }).click();
    const filters: number[] = [];
    // Each choice is new to the page, so none comes from its cache.
    for (const [condition, left] of [
      ['AUTO', 2],
      ['HITL', 1],
      ['AUTO', 2],
      ['POLICY', 1],
      ['HITL', 2],
    ] as const) {
      await page.getByRole('checkbox', { name: condition }).click();
      filters.push(await untilShown(page, left));
      await untilAllDrawn(page);
    }
    await page.keyboard.press('Escape');
    const longestTask = await page.evaluate<number>('longestTask');

    const link = (name: string) =>
      page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name, exact: true });
    await link('Audit log').click();
    await page.locator('.results').waitFor({ state: 'detached' });
    const refetched = context.waitForEvent('response', (response) =>
      response.url().endsWith('/read_sessions'),
    );
    await link('Results').click();
    const revisit = await page.evaluate<number>('until(drawn)');
    const { sessions } = await (await refetched).json();
    await untilAllDrawn(page);

    const exportMs = (item: string) => timeMs(() => downloadFrom(page, page, 'Export', item), 1);
    rows.push({
      People: n,
      'Cold open': formatMs(cold),
      'Every figure drawn': formatMs(allDrawn),
      'Mixed model': formatMs(mixed),
      'Slowest section': formatMs(Math.max(...sections)),
      Revisit: formatMs(revisit),
      'Sessions fetched again': sessions.length,
      'Filter, median': formatMs(median(filters)),
      'Filter, worst': formatMs(Math.max(...filters)),
      'Longest task': formatMs(longestTask),
      Zip: formatMs(await exportMs('All data (.zip)')),
      Workbook: formatMs(await exportMs('Workbook (.xlsx)')),
    });
    await context.close();
  }
  printTable('The dashboard, from stored events', rows);
} finally {
  await browser.close();
  await server.close();
}
