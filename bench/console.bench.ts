import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { addResearcher, signIn } from '../e2e/support/console';
import { syntheticStudy } from '../e2e/support/results';
import { startServer } from '../e2e/support/server';
import { launchOptions } from '../scripts/browser';
import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { formatMs, median, printTable } from './report';

const SIZES = [113, 10_000];
const PATIENCE_MS = 15_000;

/** Runs in the page, whose own clock leaves Playwright's delays out: from the last input, or else from navigation. */
const PROBE = `
  for (const type of ['click', 'input', 'change']) addEventListener(type, (event) => { window.inputAt = event.timeStamp; }, true);
  window.untilText = (text) => new Promise((resolve) => {
    const check = () => document.querySelector('main')?.textContent.includes(text)
      ? setTimeout(() => resolve(performance.now() - (window.inputAt ?? 0)))
      : requestAnimationFrame(check);
    requestAnimationFrame(check);
  });
`;

/** Playwright sets no limit on `evaluate`, so a text that the console no longer has would be awaited for ever. */
async function untilText(page: Page, text: string) {
  const ms = await Promise.race([
    page.evaluate<number>(`untilText(${JSON.stringify(text)})`),
    pause(PATIENCE_MS, null, { ref: false }),
  ]);
  if (ms === null) throw new Error(`${page.url()} did not show “${text}” in ${formatMs(PATIENCE_MS)}.`);
  return ms;
}

async function timeOpening(page: Page, path: string, text: string, runs = 3) {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    await page.goto(`/admin/${path}`, { waitUntil: 'commit' });
    times.push(await untilText(page, text));
  }
  return median(times);
}

async function timeInput(page: Page, input: () => Promise<unknown>, text: string) {
  const [ms] = await Promise.all([untilText(page, text), input()]);
  return ms;
}

const server = await startServer();
const browser = await chromium.launch(launchOptions());
const researcher = await addResearcher(server);

/** Simulated sessions can only be imported into a synthetic study, so they get their recruitment IDs by SQL. */
async function studyWith(n: number) {
  const { slug, study, add } = await syntheticStudy(researcher.client);
  const records = simulateSessions(study, { n, seed: 1 });
  await add(records);
  await server.query(
    `with mine as (
       update lab.sessions set source = 'prolific', code = 'DONE'
       where study_id = (select id from lab.studies where slug = $1) returning id, participant_id)
     insert into lab.recruits (session_id, recruitment_id) select id, 'id' || participant_id from mine`,
    [slug],
  );
  return { slug, ids: records.map(({ participant_id }) => participant_id) };
}

async function timePages(page: Page, n: number): Promise<Record<string, number>> {
  const { slug, ids } = await studyWith(n);
  const [first = '', last = ''] = [ids[0], ids.at(-1)];
  const open = (path: string, text: string, runs?: number) =>
    timeOpening(page, `studies/${slug}/${path}`, text, runs);
  const exported = ['Participant id,Status', ...ids.map((id) => `id${id},AWAITING REVIEW`)].join('\n');
  const file = { name: 'export.csv', mimeType: 'text/csv', buffer: Buffer.from(exported) };

  return {
    'Open Studies': await timeOpening(page, '', slug),
    'Open Publish': await open('publish', 'is up to date'),
    'Open Waves': await open('waves', 'Randomised'),
    'Open Live': await open('live', 'Completions against target'),
    'Open Least privilege': await open('scope', 'Requests'),
    'Open Power': await open('power', 'What you want'),
    'Open Preregister': await open('plan', 'Stopping rule'),
    'Open Materials': await open('materials', 'How old are you'),
    'Open Recruit': await timeOpening(page, 'studies/travel-day/recruit', 'Launch check'),
    'Open People': await open('people', researcher.email),
    'Open Privacy': await open('privacy', 'Erase'),
    'Open the reference data': await timeOpening(page, 'reference', '113 people analysed'),
    'Open the audit log': await open('audit', 'Imported'),
    'Open one session': await open(`sessions/${first}`, 'Opened the study'),
    'Open Sessions: first rows': await open('sessions', last, 1),
    // Until then, ", flags to come" stands between the count and the table's first header.
    'Open Sessions: with every flag': await untilText(page, 'sessionsParticipant'),
    'Sort Sessions': await timeInput(
      page,
      () => page.getByRole('button', { name: 'Participant' }).click(),
      first,
    ),
    'Search Sessions': await timeInput(page, () => page.getByRole('searchbox').fill(last), '1 of '),
    'Open Payment': await open('payment', 'Load Prolific'),
    'Compare Prolific’s export': await timeInput(
      page,
      () => page.getByLabel('Load Prolific’s export').setInputFiles(file),
      'Approval list',
    ),
  };
}

try {
  const page = await browser.newPage({ baseURL: server.url });
  await signIn(page, researcher);
  await page.addInitScript(PROBE);
  const timings: Array<Record<string, number>> = [];
  for (const n of SIZES) timings.push(await timePages(page, n));
  printTable(
    'The console. Opening is a whole page load, with its code cached',
    Object.keys(timings[0] ?? {}).map((task) => ({
      Task: task,
      ...Object.fromEntries(
        SIZES.map((n, index) => [`${n} sessions`, formatMs(timings[index]?.[task] ?? Number.NaN)]),
      ),
    })),
  );
} finally {
  await browser.close();
  await server.close();
}
