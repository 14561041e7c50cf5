import { launchOptions } from '../scripts/browser';
import { personalLink, recruitmentLink, resumeLink } from '../src/api/recruitment-links';
import { nextScreen, press, takeStudy } from './support/participant';
import { hexId, prolificQuery, SERVICES, SMALL } from './support/participant-studies';
import { expect, heading, refuseStorage, test } from './support/participant-test';

const RECRUITING = { ...SMALL, recruitment: SERVICES };
const idsOf = async (lab) => (await lab.call('read_recruitment_ids')).rows;

// Any other host than localhost, over plain HTTP, is no secure context: just as on a lab's network.
const { args, ...options } = launchOptions();
test.use({ launchOptions: { ...options, args: [...args, '--host-resolver-rules=MAP lab.test 127.0.0.1'] } });

test('Prolific: the IDs arrive, and the finisher is sent back with the code', async ({ page, open }) => {
  const lab = await open(RECRUITING);
  const [id, submission] = [hexId(), hexId()];
  await page.route('https://app.prolific.com/**', (route) => route.fulfill({ body: 'Stand-in' }));
  await page.clock.install();
  expect((await lab.take(page, prolificQuery(id, submission))).code).toBe('DONE123');
  await press(page, 'Copy');
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  await page.clock.fastForward(60_000);
  await page.waitForURL('https://app.prolific.com/submissions/complete?cc=DONE123');
  for (const value of [id, submission, '5'.repeat(24)])
    expect(JSON.stringify(await idsOf(lab))).toContain(value);
  expect(JSON.stringify(await lab.records())).not.toContain(id);
});

test('SONA: credit is for that survey code, and the code alone opens nothing', async ({
  page,
  browser,
  open,
}) => {
  const lab = await open(RECRUITING);
  await page.clock.install();
  await lab.take(page, '?survey_code=48213');
  await press(page, 'Stay on this page');
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('link', { name: 'Return to SONA' })).toHaveAttribute(
    'href',
    SERVICES.sona.credit_url.replace('XXXX', '48213'),
  );
  const other = await browser.newPage();
  expect((await lab.take(other, '?sona=48213')).shown.title).toBe('This ID has already been used');
  expect(await lab.records()).toHaveLength(1);
  await other.close();
});

test('Connect: a finisher gets the redirect, and someone who withdraws does not', async ({ page, open }) => {
  const lab = await open(RECRUITING);
  const query = () => `?connect&participantId=${hexId()}&assignmentId=${hexId()}&projectId=${hexId()}`;
  expect((await lab.take(page, query())).code).toBe('CONNECT9');
  await expect(page.getByRole('link')).toHaveAttribute('href', SERVICES.connect.redirect_url);

  const { shown } = await lab.take(page, query(), { until: 'prompt' });
  await press(page, 'Withdraw');
  await nextScreen(page, shown.id);
  await press(page, 'Withdraw and erase');
  await expect(page.getByText('go back to Connect and return your submission')).toBeVisible();
  await expect(page.getByRole('link')).toHaveCount(0);
});

test('an unfilled placeholder or a missing ID is asked for', async ({ page, server, open }) => {
  const lab = await open({ ...SMALL, recruitment: { ...SERVICES, sources: ['prolific', 'sona'] } });
  const id = hexId();
  const { shown } = await takeStudy(page, recruitmentLink(server.url, lab.slug, 'prolific'));
  await page.getByLabel('Your Prolific ID').fill('me@example.org');
  await press(page, 'Continue');
  await expect(page.getByRole('alert')).toHaveText(/does not look right/);
  await page.getByLabel('Your Prolific ID').fill(` ${id} `);
  await press(page, 'Continue');
  await nextScreen(page, shown.id);
  await lab.take(page, null, { until: 'prompt' });
  await page.reload();
  expect((await lab.take(page, null)).code).toBe('DONE123');
  expect(JSON.stringify(await idsOf(lab))).toContain(id);

  await lab.take(page, '');
  await page.getByLabel('SONA').click();
  await expect(page.getByLabel('Your SONA survey code')).toBeVisible();
  expect((await lab.take(page, '?lab')).shown.title).toBe('This link does not work');
});

test('a single-use link works once, and a resume link moves it elsewhere', async ({
  page,
  browser,
  server,
  open,
}) => {
  const lab = await open();
  const [{ key }] = await lab.call('create_personal_links', { count: 1 });
  const [link, other] = [personalLink(server.url, lab.slug, key), await browser.newPage()];
  const { shown } = await takeStudy(page, link, { until: 'prompt' });
  expect((await takeStudy(other, link)).shown.title).toBe('This ID has already been used');
  expect((await lab.take(other, '?key=0123456789')).shown.title).toBe('This link does not work');
  expect((await lab.take(other, `#resume=${'0'.repeat(64)}`)).shown.title).toBe('This link does not work');

  await expect.poll(async () => (await lab.records())[0].events.at(-1).type).toBe('action_reached');
  const [{ participant_id }] = await lab.records();
  const { token } = await lab.call('create_resume_token', { participant_id });
  await other.goto('about:blank');
  const resumed = await takeStudy(other, resumeLink(server.url, lab.slug, token), { study: lab.study });
  expect(resumed.decisions[0].title).toBe(shown.title);
  expect(await lab.records()).toMatchObject([{ status: 'completed', source: 'personal' }]);
  await other.close();
});

test('two studies, or two people, in one browser share nothing', async ({ page, open }) => {
  const [first, second] = [await open(), await open()];
  const codes = [await first.take(page), await second.take(page), await first.take(page, prolificQuery())];
  expect(codes.map(({ decisions }) => decisions.length)).toEqual([2, 2, 2]);
  expect(new Set(codes.map(({ code }) => code)).size).toBe(3);
  expect(await first.take(page)).toMatchObject({ code: codes[0].code, decisions: [] });
  expect([(await first.records()).length, (await second.records()).length]).toEqual([2, 1]);
});

test('a shared computer over plain HTTP is handed on without losing anything', async ({ page, open }) => {
  const lab = await open();
  const link = `${lab.link.replace(/\/\/[^:]+/, '//lab.test')}?lab`;
  await takeStudy(page, link, { until: 'prompt' });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  // The first person finishes while nothing can be sent, and leaves.
  await page.route('**/append_events', (route) => route.abort());
  await lab.take(page, null, { until: 'question', decide: 'deny' });
  await press(page, 'Next');
  await expect(page.locator('[data-screen^=done]')).toBeVisible();
  await press(page, 'Next participant');
  await expect(page.locator('[data-screen^=reset]')).toBeVisible();
  await press(page, 'Hand over');
  await expect(heading(page, 'Before you start')).toBeVisible();
  await page.unrouteAll();

  await lab.take(page, null, { until: 'prompt' });
  await page.goto('about:blank');
  const { shown } = await takeStudy(page, link);
  expect(shown.title).toBe('Someone has started on this computer');
  await press(page, 'Carry on');
  await nextScreen(page, shown.id);
  await lab.take(page, null);
  await expect
    .poll(async () => (await lab.tables()).decisions.map(({ response }) => response))
    .toEqual(['deny', 'deny', 'approve', 'approve']);
  await expect.poll(lab.records).toMatchObject([{ status: 'completed' }, { status: 'completed' }]);
  await press(page, 'Next participant');
  await expect(heading(page, 'Before you start')).toBeVisible();
});

test('with storage refused, a shared computer is handed on only once the server has everything', async ({
  page,
  open,
}) => {
  const lab = await open();
  await refuseStorage(page);
  await page.route('**/append_events', (route) => route.abort());
  const { shown } = await lab.take(page, '?lab', { until: 'text' });
  await press(page, 'Next participant');
  await nextScreen(page, shown.id);
  await press(page, 'Hand over');
  await expect(heading(page, 'The study cannot be reached')).toBeVisible();
  await page.unrouteAll();
  await expect(heading(page, 'Before you start')).toBeVisible();
  expect(await lab.records()).toMatchObject([{ events: [{ type: 'opened' }, { type: 'paused' }] }]);
});
