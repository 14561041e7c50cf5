// The long waits, in release 0.1.0 and today, by turns. RELEASE names a built checkout of it, which saves making one.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { addResearcher, signIn } from '../e2e/support/console';
import { startServer } from '../e2e/support/server';
import { buildRelease } from '../releases/checkout';
import { launchOptions } from '../scripts/browser';
import { startServe } from '../src/cli/backend/testing/server-process';
import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { shippedStudy } from '../src/core/study/testing/studies';
import { scratchFolder } from '../src/testing/cli';
import { inProject } from './commands';
import { measured, megabytesIn, REPORTS_PEAK } from './peak';
import { formatMs, median, printTable } from './report';

const [PEOPLE, RUNS] = [10_000, 3];
// Text, because the page cannot run the helpers that tsx adds to a function.
const NOTE_FIRST_CHART = `window.opened = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector('.recharts-surface')) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }))`;

const scratch = scratchFolder();
const fresh = (ending = '') => join(scratch.path, randomUUID() + ending);
const sessions = simulateSessions(shippedStudy().study, { n: PEOPLE, seed: 1 });
const browser = await chromium.launch(launchOptions());
const servers = [];

/** The sessions go into the demo study, which both have from their first start. */
async function tasksIn(checkout: string) {
  const [cli, slug] = [join(checkout, 'dist/cli/main.js'), 'demo'];
  const server = await startServer([], cli);
  servers.push(server);
  const data = ['--data', server.data];
  const [small, large] = [fresh(), fresh()];
  await measured(['backup', small, ...data], cli);
  const researcher = await addResearcher(server);
  for (let first = 0; first < PEOPLE; first += 200)
    await server.operator.call('import_sessions', { slug, records: sessions.slice(first, first + 200) });
  await measured(['backup', large, ...data], cli);

  return {
    async 'A first `serve`'() {
      const start = performance.now();
      const first = await startServe(['--data', fresh()], { cli, env: REPORTS_PEAK });
      const ms = performance.now() - start;
      await first.stop();
      return { ms, megabytes: megabytesIn(first.output()) };
    },
    '`restore` into a new folder, the demo study': () => measured(['restore', small, '--data', fresh()], cli),
    'The same, 10,000 sessions': () => measured(['restore', large, '--data', fresh()], cli),
    async 'Open Results, 10,000 sessions'() {
      const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1280, height: 2400 } });
      await signIn(page, researcher);
      await page.addInitScript(NOTE_FIRST_CHART);
      await page.goto(`/admin/studies/${slug}/results`, { waitUntil: 'commit' });
      const ms = await page.evaluate<number>('opened');
      await page.close();
      return { ms };
    },
    '`export` them': () => measured(['export', slug, '--out', fresh('.zip'), ...data], cli),
    '`simulate` 10,000': () =>
      measured(
        ['simulate', join(checkout, 'scenarios/travel-day.yaml'), '--n', `${PEOPLE}`, '--out', fresh()],
        cli,
      ),
  };
}

try {
  const sides = [
    await tasksIn(process.env.RELEASE ?? (await buildRelease(fresh()))),
    await tasksIn(inProject('')),
  ];
  const rows = [];
  for (const Task of Object.keys(sides[0]).filter((name) => name.includes(process.argv[2] ?? ''))) {
    const runs = sides.map(() => []);
    for (let run = 0; run < RUNS; run++)
      for (const [side, tasks] of sides.entries()) runs[side].push(await tasks[Task]());
    const [before, now] = runs.map((own) => {
      const [ms, megabytes] = ['ms', 'megabytes'].map((field) => median(own.map((one) => one[field])));
      return { ms, text: formatMs(ms) + (megabytes ? `, ${megabytes} MB` : '') };
    });
    rows.push({
      Task,
      '0.1.0': before.text,
      Now: now.text,
      'Share of the time': (now.ms / before.ms).toFixed(2),
    });
  }
  printTable(`Beside release 0.1.0 (median of ${RUNS})`, rows);
} finally {
  await Promise.all([browser.close(), ...servers.map((server) => server.close())]);
  scratch.remove();
}
