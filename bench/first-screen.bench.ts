import { chromium, type Page } from '@playwright/test';
import { startServer } from '../e2e/support/server';
import { launchOptions } from '../scripts/browser';
import { serveJsPsych } from './jspsych';
import { formatMs, median, printTable } from './report';

const RUNS = 7;
const READING_MS = 3_000;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

// Text, because the page cannot run the helpers that tsx adds to a function.
const paintOf = (selector: string) => `new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector('${selector}')) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }))`;
const NOTE_FIRST_BUTTON = `window.usable = ${paintOf('button')}`;
// Only a session has a progress bar.
const NOTE_CONSENT = `addEventListener('click', ({ timeStamp }) => {
  window.waited = ${paintOf('progress')}.then((at) => at - timeStamp);
}, { capture: true })`;
const BYTES_BEFORE = `(ms) => ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))
  .filter((entry) => entry.responseEnd <= ms).reduce((sum, entry) => sum + entry.transferSize, 0)`;

const [server, jsPsych, browser] = await Promise.all([
  startServer(),
  serveJsPsych(1),
  chromium.launch(launchOptions()),
]);

/** From the tap on "I agree" until the next screen has been painted. */
async function agree(page: Page) {
  await page.evaluate(NOTE_CONSENT);
  const button = page.locator('.p-pair button').last();
  await button.scrollIntoViewIfNeeded();
  await page.waitForTimeout(READING_MS);
  await button.tap();
  return page.evaluate<number>('window.waited');
}

/** With an empty cache, until a screen with a button has been painted. */
async function load(url: string) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(NOTE_FIRST_BUTTON);
  await page.goto(url, { waitUntil: 'commit' });
  const ms = await page.evaluate<number>('window.usable');
  const bytes = await page.evaluate<number>(`(${BYTES_BEFORE})(${ms})`);
  const nextMs = url === jsPsych.url ? 0 : await agree(page);
  await page.close();
  return { ms, bytes, nextMs };
}

try {
  const pages = [
    { name: 'jsPsych 8, minimal', url: jsPsych.url },
    { name: 'Oversight Lab, travel day', url: (await server.publish('travel-day')).link },
    { name: 'Oversight Lab, in Dutch', url: (await server.publish('gemeente-dag')).link },
  ].map((page) => ({ ...page, loads: [] as Array<Awaited<ReturnType<typeof load>>> }));
  for (let run = 0; run < RUNS; run++) for (const { url, loads } of pages) loads.push(await load(url));

  const times = pages.map(({ loads }) => median(loads.map(({ ms }) => ms)));
  printTable(
    `First usable screen at 1.6 Mbit/s, 150 ms and 4× CPU slowdown (median of ${RUNS})`,
    pages.map(({ name, url, loads }, index) => ({
      Page: name,
      'On the wire': `${(median(loads.map(({ bytes }) => bytes)) / 1000).toFixed(0)} kB`,
      Time: formatMs(times[index] ?? 0),
      'Share of jsPsych’s time': ((times[index] ?? 0) / (times[0] ?? 0)).toFixed(2),
      'Consent to next screen':
        url === jsPsych.url ? '' : formatMs(median(loads.map(({ nextMs }) => nextMs))),
    })),
  );
} finally {
  await Promise.all([browser.close(), server.close(), jsPsych.close()]);
}
