import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { takeStudy } from '../e2e/support/participant';
import { startServer } from '../e2e/support/server';
import { launchOptions } from '../scripts/browser';
import { serveJsPsych } from './jspsych';
import { formatMs, median, printTable, quantile } from './report';

/*
 * A prompt appears when the compositor reports it on screen (Element Timing), and is answered when this
 * process sends the click. Oversight Lab starts from the same report, so the display's own lag is not tested.
 */

const PROMPTS = 40;
const WATCH_PAINTS = `window.paints = [];
new MutationObserver(() => {
  for (const title of document.querySelectorAll('h2[data-lead]')) title.setAttribute('elementtiming', 'prompt');
}).observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => paints.push(...list.getEntries()
  .filter((entry) => entry.identifier === 'prompt').map((entry) => entry.renderTime)))
  .observe({ type: 'element' });`;
const STALL = `window.stalls = setInterval(() => {
  for (const end = performance.now() + 200; performance.now() < end; );
}, 300)`;
const APPROVE_BOX = `[...document.querySelectorAll('button')].find((button) => button.textContent === 'Approve')
  .getBoundingClientRect().toJSON()`;

/** How far the page's clock is ahead of ours, from the quickest of many round trips. */
async function clockOffset(page: Page) {
  let best = { trip: Number.POSITIVE_INFINITY, offset: 0 };
  const session = await page.context().newCDPSession(page);
  for (let trial = 0; trial < 100; trial++) {
    const sent = performance.now();
    const { result } = await session.send('Runtime.evaluate', { expression: 'performance.now()' });
    const trip = performance.now() - sent;
    if (trip < best.trip) best = { trip, offset: result.value - (sent + trip / 2) };
  }
  return best.offset;
}

/** Answers the prompt on screen and `PROMPTS` more, and gives the true time that each of those took. */
async function answerUnderStalls(page: Page): Promise<number[]> {
  const offset = await clockOffset(page);
  const session = await page.context().newCDPSession(page);
  const truths: number[] = [];
  await page.evaluate(`paints.splice(0, paints.length - 1); ${STALL}`);
  for (let prompt = 0; prompt <= PROMPTS; prompt++) {
    const painted = await page.waitForFunction<number>(`paints[${prompt}]`);
    const paintedAt = await painted.jsonValue();
    const box = await page.evaluate<DOMRect>(APPROVE_BOX);
    const at = {
      x: box.x + box.width / 2,
      y: box.y + box.height / 2,
      button: 'left',
      clickCount: 1,
    } as const;
    await session.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...at });
    // Spread evenly over the cycle of stalls.
    await sleep((prompt * 113) % 300);
    const clickedAt = performance.now();
    // A real device stamps its own events, however long they then take to reach the browser.
    const timestamp = Date.now() / 1000;
    await session.send('Input.dispatchMouseEvent', { type: 'mouseReleased', timestamp, ...at });
    truths.push(clickedAt + offset - paintedAt);
  }
  await page.evaluate('clearInterval(stalls)');
  return truths.slice(1);
}

const [server, jsPsych, browser] = await Promise.all([
  startServer(),
  serveJsPsych(PROMPTS + 1),
  chromium.launch(launchOptions()),
]);

async function watchedPage() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 }, bypassCSP: true });
  await page.addInitScript(WATCH_PAINTS);
  return page;
}

async function timeOurs() {
  const { study } = await server.publish('long-day');
  const [first] = study.day.acts;
  const actions = study.day.acts.flatMap((act) => act.actions);
  const { link, records, ...published } = await server.publish('long-day', {
    day: { pace: { working_ms: 50, reading_ms: 0 }, acts: [{ ...first, actions }], orders: [{ id: 'A' }] },
    conditions: [{ id: 'HITL', ask_all: true, instructions: 'Every action comes to you.' }],
    analysis: null,
  });
  const page = await watchedPage();
  await takeStudy(page, link, { study: published.study, until: 'prompt' });
  await page.waitForFunction('paints.length > 1');
  await sleep(500);
  const truths = await answerUnderStalls(page);
  await sleep(2_000);
  await page.close();
  const events = (await records())[0]?.events ?? [];
  return { truths, recorded: events.flatMap((event) => (event.type === 'decided' ? event.ms : [])) };
}

async function timeJsPsych() {
  const page = await watchedPage();
  await page.goto(jsPsych.url);
  await page.waitForFunction('paints.length > 0');
  const truths = await answerUnderStalls(page);
  return { truths, recorded: await page.evaluate<number[]>('jsPsych.data.get().select("rt").values') };
}

try {
  const measured = { 'Oversight Lab': await timeOurs(), 'jsPsych 8': await timeJsPsych() };
  printTable(
    `Error in decision time, with the main thread stalled for 200 ms in every 300 (${PROMPTS} prompts)`,
    Object.entries(measured).map(([name, { truths, recorded }]) => {
      const errors = truths.map((truth, index) => Math.abs((recorded[index + 1] ?? Number.NaN) - truth));
      return { Program: name, Median: formatMs(median(errors)), p95: formatMs(quantile(errors, 0.95)) };
    }),
  );
} finally {
  await Promise.all([browser.close(), server.close(), jsPsych.close()]);
}
