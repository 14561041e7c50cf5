import { stringify } from 'yaml';
import en from '../src/participant/messages/en';
import { click, confirm, downloaded, expect, expectAccessible, goTo, test } from './support/console';
import { nextScreen, takeStudy } from './support/participant';
import { SMALL } from './support/participant-studies';

const fileOf = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const nine = (name: string) => `[${Array(9).fill(`*${name}`)}]`;
const ALIAS_BOMB = `a: &a [x]\nb: &b ${nine('a')}\nc: &c ${nine('b')}\nd: &d ${nine('c')}\ne: &e ${nine('d')}\nf: ${nine('e')}`;

test('a bad upload is refused with its cause, and a good one becomes a study', async ({ admin }) => {
  await admin.getByRole('link', { name: 'New study' }).click();
  const upload = admin.getByLabel('Upload a study file');
  for (const [file, refusal] of [
    [fileOf('study.docx', 'PK'), 'ends in .yaml'],
    [fileOf('broken.yaml', 'title: [oops'), 'never closed'],
    [fileOf('bomb.yaml', ALIAS_BOMB), 'aliases cannot be expanded'],
    [fileOf('large.yaml', '#'.repeat(1_000_001)), 'larger than the limit of 1 MB'],
    [fileOf('shopping.yaml', 'milk: 2'), 'This is not a study file'],
  ] as const) {
    await upload.setInputFiles(file);
    await expect(admin.getByRole('dialog').getByText(refusal)).toBeInViewport();
    await confirm(admin, 'Choose something else');
  }
  await expectAccessible(admin);

  await upload.setInputFiles(fileOf('rough.yaml', 'extends: travel-day.yaml\nid: rough\nminutes: soon'));
  await confirm(admin, 'Create study');
  await goTo(admin, 'Publish');
  await expect(admin.getByRole('alert')).toContainText('1 mistake, so it cannot be published');

  await admin.goto('/admin/new');
  await upload.setInputFiles(
    fileOf('mine.yaml', stringify({ extends: 'travel-day.yaml', id: 'uploaded', language: 'de' })),
  );
  await confirm(admin, 'Create study');
  await goTo(admin, 'Publish');
  await click(admin, 'Publish version 1');
  await confirm(admin, 'Publish');
  await goTo(admin, 'Recruit');
  await click(admin, 'Open study');
  await expect(admin.getByRole('dialog').getByRole('listitem')).toHaveText([
    /only works on this machine/,
    /completion codes are missing/,
    /consent text is still in place/,
    /no catalogue for the language “de”/,
  ]);
  await confirm(admin, 'Cancel');

  await goTo(admin, 'Privacy');
  await click(admin, 'Delete study');
  await confirm(admin, 'Delete for good');
  await expect(admin.getByRole('table', { name: 'Studies' })).not.toContainText('uploaded');
});

test('the recruitment page gives each service its link and codes, and runs the study’s status', async ({
  admin,
  browser,
  server,
}) => {
  const prolific = {
    completed: 'DONE1234',
    no_consent: 'NOPE1234',
    screened_out: 'OUT12345',
    failed_checks: 'FAIL1234',
  };
  const { slug, link, source } = await server.publish('travel-day', { recruitment: { prolific } });
  await admin.goto(`/admin/studies/${slug}/recruit`);
  const field = (name: string | RegExp) => admin.getByRole('textbox', { name });
  await expect(field('Study link')).toHaveValue(
    `${link}?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}`,
  );
  await admin.context().grantPermissions(['clipboard-read']);
  await click(admin, 'Copy: Screened out');
  expect(await admin.evaluate(() => navigator.clipboard.readText())).toBe('OUT12345');
  await expect(admin.getByText('Every ending has its completion code')).toBeVisible();
  await expectAccessible(admin);

  for (const [revision, from, to, warnings] of [
    [1, 'minutes: 12', 'minutes: 13', 1],
    [2, 'minutes: 12', 'minutes: 12 # Timed in the pilot', 0],
  ] as const) {
    await server.operator.call('save_draft', { slug, revision, source: source.replace(from, to) });
    await click(admin, 'Check again');
    await expect(admin.getByText('The draft has unpublished changes')).toHaveCount(warnings);
  }

  await admin.route('**/rpc/round_trip', (route) => route.abort());
  await click(admin, 'Check again');
  await expect(admin.getByText('The backend is not working')).toBeVisible();

  await expect(admin.getByRole('tab')).toHaveText(['Prolific']);
  for (const name of ['Lab computer', 'Single-use links'])
    await admin.getByRole('checkbox', { name }).check();
  await expect(admin.getByText('People from Prolific could take part twice')).toBeVisible();
  await admin.getByRole('tab', { name: 'Lab computer' }).click();
  await expect(admin.getByRole('img', { name: 'QR code' })).not.toHaveJSProperty('naturalWidth', 0);

  await admin.getByRole('tab', { name: 'Single-use links' }).click();
  await admin.getByLabel('How many').fill('3');
  await click(admin, 'Make links');
  const { bytes } = await downloaded(admin, () => click(admin, /^Download 3 links/));
  const personal = await field(/^Link 3/).inputValue();
  expect(bytes.toString()).toContain(`3,${personal},0`);

  const visitor = await browser.newPage();
  const arrive = () => visitor.goto(personal).then(() => nextScreen(visitor));
  expect((await arrive()).kind).toBe('consent');
  await click(admin, 'Pause');
  await admin.getByRole('heading', { name: 'Paused' }).waitFor();
  expect((await arrive()).kind).toBe('notice');
  await visitor.close();

  await click(admin, 'Close study');
  await click(admin, 'Archive');
  await admin.getByRole('heading', { name: 'Archived' }).waitFor();
  await goTo(admin, 'All studies');
  await expect(admin.getByRole('table', { name: 'Studies' })).not.toContainText(slug);

  await admin.getByRole('link', { name: 'New study' }).click();
  await click(admin, `Copy ${slug}`);
  await confirm(admin, 'Create study');
  expect((await server.operator.call('get_draft', { slug: `${slug}-2` })).source).not.toContain('DONE1234');
});

test('a test link works in a closed study, and a session can be marked as a test', async ({
  admin,
  browser,
  server,
}) => {
  const conditions = ['FIRST', 'SECOND'].map((id) => ({ ...SMALL.conditions[0], id }));
  const { slug, link, study, records } = await server.publish('travel-day', { ...SMALL, conditions });
  const visitor = await browser.newPage();
  await takeStudy(visitor, link, { study });

  await admin.goto(`/admin/studies/${slug}/recruit`);
  await click(admin, 'Close study');
  await expect(admin.getByRole('dialog')).toContainText('reopen it after people have been assigned');
  await confirm(admin, 'Close study');
  await admin.getByRole('heading', { name: 'Closed' }).waitFor();
  await admin.getByLabel('Condition').selectOption('SECOND');
  const { decisions } = await takeStudy(
    visitor,
    await admin.getByRole('textbox', { name: 'Test link' }).inputValue(),
    { study },
  );
  expect(decisions).toHaveLength(2);
  await expect(visitor.getByRole('banner')).toContainText('Test, not analysed');
  const field = admin.getByRole('textbox', { name: 'Test link' });
  const old = await field.inputValue();
  await click(admin, 'Replace test links');
  await confirm(admin, 'Replace links');
  await expect(field).not.toHaveValue(old);
  const latecomer = await browser.newPage();
  await latecomer.goto(old);
  await expect(latecomer.getByRole('heading', { level: 1 })).toHaveText(en.notices['unknown-link'].title);
  await latecomer.close();
  await visitor.close();
  const [real, trial] = await records();
  expect([real, trial]).toMatchObject([
    { test: null },
    { test: 'link', condition: 'SECOND', status: 'completed' },
  ]);

  await admin.goto(`/admin/studies/${slug}/sessions/${real.participant_id}`);
  for (const [button, test] of [
    ['Mark as a test', 'marked'],
    ['Count as a participant', null],
  ]) {
    await click(admin, button);
    await confirm(admin, button);
    await expect.poll(async () => (await records())[0].test).toBe(test);
  }
});
