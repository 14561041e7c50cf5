import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { FAST, takeStudy } from '../e2e/support/participant';
import { launchOptions } from '../scripts/browser';
import { fetchRecords } from '../src/api/fetch-records';
import { createNodeClient } from '../src/api/node-client';
import { OWN_CONSENT } from '../src/cli/backend/testing/crowd';
import { runCommand, startServe } from '../src/cli/backend/testing/server-process';
import { openGateway, staticHost } from '../src/cli/backend/testing/static-host';
import { shippedStudy } from '../src/core/study/testing/studies';
import { PASSWORD } from '../src/server/testing/backend';
import { scratchFolder } from '../src/testing/cli';
import { startBackend } from './supabase/lite-backend';

// The steps of docs/deployment.md, with `@supabase/lite` standing in for a hosted project.
const { path: cwd, remove } = scratchFolder();
const project = await startBackend();
// Supabase Auth has this column, and the stand-in leaves it out.
await project.database.exec('alter table auth.users add instance_id uuid');
const { site, close } = await staticHost(join(cwd, 'site'));
const gateway = await openGateway(project.url);
afterAll(() => Promise.all([close(), gateway.close(), project.close()]).then(remove));

const [{ name }] = await project.database.query('select current_database() as name');
const databaseUrl = new URL(name, process.env.TEST_DATABASE_URL).href;

async function run(args: string, env = { DATABASE_URL: databaseUrl }) {
  const { status, stdout, stderr } = await runCommand(args.split(' '), { cwd, env });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

const EMAIL = 'owner@example.org';
const owner = createNodeClient({ url: project.url, key: project.publicKey });

test('deploy seeds the project and writes a site, which doctor passes and a participant completes', async () => {
  const printed = await run(
    `deploy --supabase-url ${gateway.url} --key ${project.publicKey} --public-url ${site}`,
  );
  expect(printed).not.toContain('/s/travel-day');
  await owner.signUp(EMAIL, PASSWORD);
  await owner.call('redeem_invitation', { token: /join#(\w+)/.exec(printed)[1] });
  expect(await run(`doctor ${site}`, {})).toMatch(/ok +Privacy/);

  const { study, source } = shippedStudy('travel-day', { ...FAST, ...OWN_CONSENT });
  writeFileSync(join(cwd, 'fast.yaml'), source);
  await run(`push fast.yaml --open --url ${site} --email ${EMAIL}`, { OVERSIGHT_LAB_PASSWORD: PASSWORD });
  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const { code } = await takeStudy(page, `${site}/s/travel-day`, { study });
  expect((await owner.call('read_recruitment_ids', { slug: 'travel-day' })).rows).toMatchObject([{ code }]);

  await page.goto(`${site}/admin`);
  await page.getByLabel(/e-?mail/i).fill(EMAIL);
  await page.getByLabel(/^password/i).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByText(study.title).first().waitFor();
});

test('sessions and passwords move from the project to a data folder, and back', async () => {
  const { records } = await fetchRecords(owner, 'travel-day');
  expect(records).toHaveLength(1);
  await run('backup hosted.gz');
  await run('restore hosted.gz --data data');
  const server = await startServe([], { cwd });
  onTestFinished(() => server.stop('SIGKILL'));
  const local = createNodeClient({ url: server.url, key: 'public' });
  await local.signIn(EMAIL, PASSWORD);
  expect((await fetchRecords(local, 'travel-day')).records).toEqual(records);

  await local.changePassword(PASSWORD, 'changed on the laptop');
  await run('backup local.gz --data data');
  await project.database.exec('delete from auth.users');
  await run('restore local.gz --replace');
  await owner.signIn(EMAIL, 'changed on the laptop');
  expect((await fetchRecords(owner, 'travel-day')).records).toEqual(records);
  const recovered = (await run(`recover ${EMAIL}`)).trim();
  await expect(owner.call('list_studies', {})).rejects.toMatchObject({ reason: 'signed-out' });
  await owner.signIn(EMAIL, recovered);
});
