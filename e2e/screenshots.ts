// Makes the pictures in docs/images, from synthetic data: `npm run build && npx tsx e2e/screenshots.ts`.
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/browser';
import { addResearcher, signIn } from './support/console';
import { enrol, leavesDuringTheDay } from './support/console-sessions';
import { takeStudy } from './support/participant';
import { startServer } from './support/server';

const WINDOW = { width: 1280, height: 820 };

const server = await startServer();
const browser = await chromium.launch(launchOptions());
const newPage = () => browser.newPage({ baseURL: server.url, viewport: WINDOW, reducedMotion: 'reduce' });

async function save(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)) });
}

async function participantsDay() {
  const { slug, link } = await server.publish('travel-day', { day: { orders: [{ id: 'A' }] } });
  await server.operator.call('start_wave', { slug, name: 'Rules', target: 1, ratios: { POLICY: 1 } });
  const page = await newPage();
  await page.setViewportSize({ ...WINDOW, height: 780 });
  await takeStudy(page, link, {
    rules: { send: 'never' },
    onScreen: ({ kind, title }) => (kind === 'prompt' && /lounge/i.test(title) ? 'stop' : undefined),
  });
  await save(page, 'participant-day');
}

async function codingAgentsDiff() {
  const { slug, link, study } = await server.publish('coding-agent', { day: { orders: [{ id: 'A' }] } });
  await server.operator.call('start_wave', {
    slug,
    name: 'Monitor',
    target: 1,
    ratios: { 'MONITOR/shown': 1 },
  });
  const page = await newPage();
  await page.setViewportSize({ ...WINDOW, height: 604 });
  await takeStudy(page, link, {
    study,
    onScreen: ({ kind, title }) => (kind === 'prompt' && /typo/i.test(title) ? 'stop' : undefined),
  });
  await save(page, 'participant-diff');
}

async function consolePages() {
  const prolific = {
    completed: 'C7DONE42',
    no_consent: 'C7NOPE42',
    screened_out: 'C7SCRN42',
    failed_checks: 'C7FAIL42',
  };
  const { study } = await server.publish('travel-day', {
    id: 'example',
    title: 'Synthetic example',
    recruitment: { prolific },
  });
  const submissions = [];
  for (let number = 0; number < 14; number++) {
    const id = String(number).padStart(24, '0');
    await enrol(server, study, {
      recruit: { source: 'prolific', id },
      player: number === 0 ? leavesDuringTheDay : undefined,
    });
    submissions.push(`${id},${number === 1 ? 'TIMED-OUT' : 'AWAITING REVIEW'}`);
  }

  const page = await newPage();
  await signIn(page, await addResearcher(server));
  const open = (path: string, ready: string) =>
    page.goto(`/admin/studies/${path}`).then(() => page.getByText(ready).first().waitFor());

  await page.setViewportSize({ ...WINDOW, height: 1220 });
  await open('example/recruit', 'A test session went through');
  await save(page, 'recruit');

  await page.setViewportSize(WINDOW);
  await open('example/payment', 'Load Prolific’s export');
  const buffer = Buffer.from(['Participant id,Status', ...submissions].join('\n'));
  await page
    .getByLabel('Load Prolific’s export')
    .setInputFiles({ name: 'export.csv', mimeType: 'text/csv', buffer });
  await page.getByText('The two lists compared').waitFor();
  await save(page, 'payment');

  await open('demo/sessions/sim002', 'Timeline');
  await page
    .getByRole('button', { name: /Denied after/ })
    .first()
    .click();
  await page.setViewportSize({ ...WINDOW, height: 1040 });
  await page.getByText('Checking…').waitFor({ state: 'detached' });
  await page.evaluate(() => window.scrollTo(0, 0));
  await save(page, 'replay');

  await page.setViewportSize(WINDOW);
  await page.goto('/admin/studies/demo/write/day');
  await page.getByRole('region', { name: 'Forms' }).getByRole('button', { name: 'Add action' }).waitFor();
  await page.waitForLoadState('networkidle');
  await save(page, 'write');

  await page.setViewportSize({ ...WINDOW, height: 784 });
  await page.goto('/admin/demos/coding-agent');
  await page.locator('.chart svg').first().waitFor();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  await save(page, 'results');
}

try {
  await participantsDay();
  await codingAgentsDiff();
  await consolePages();
} finally {
  await browser.close();
  await server.close();
}
