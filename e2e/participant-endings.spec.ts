import { nextScreen, press } from './support/participant';
import { GATED, prolificQuery, SERVICES, SMALL } from './support/participant-studies';
import { expect, expectAccessible, heading, test } from './support/participant-test';

const PROLIFIC = 'https://app.prolific.com/submissions/complete?cc=';
const wayBack = (page) => page.getByRole('link', { name: 'Return to Prolific' });

test('a curious visit and a refusal leave only anonymous counts', async ({ page, open }) => {
  const lab = await open({ ...SMALL, recruitment: SERVICES });
  const sent = [];
  page.on('request', (request) => sent.push(request.postData()));
  await lab.take(page, prolificQuery('a'.repeat(24)), { until: 'consent' });
  await page.reload();
  await nextScreen(page);
  await press(page, 'I do not agree');

  await expect(wayBack(page)).toHaveAttribute('href', `${PROLIFIC}NOTHANKS`);
  expect(await lab.records()).toEqual([]);
  const counted = (await lab.call('get_flow')).filter(({ count }) => count > 0);
  expect(counted.map(({ stage, count }) => `${stage} ${count}`).sort()).toEqual(['arrived 1', 'declined 1']);
  expect(sent.join()).not.toContain('a'.repeat(24));
  expect(await page.evaluate(() => localStorage.length + document.cookie.length)).toBe(0);
});

test('someone who is screened out gets that code, and cannot try again', async ({ page, open }) => {
  const lab = await open({ ...GATED, recruitment: SERVICES });
  const query = prolificQuery();
  expect((await lab.take(page, query, { answers: { adult: 2 } })).code).toBe('SCREENED');
  await expect(wayBack(page)).toHaveAttribute('href', `${PROLIFIC}SCREENED`);
  expect(await lab.take(page, query)).toMatchObject({ code: 'SCREENED', answers: {} });
  expect(await lab.records()).toMatchObject([{ status: 'screened_out', condition: null }]);
});

test('the comprehension check allows two tries, with the instructions in view', async ({ page, open }) => {
  const lab = await open({ ...GATED, recruitment: SERVICES });
  let tries = 0;
  const { code } = await lab.take(page, prolificQuery(), {
    answers: { 'deny-means': 1 },
    async onScreen({ title }) {
      if (!title.includes('when you deny')) return;
      await expect(heading(page, 'How it works')).toBeVisible();
      await expect(page.getByText('You have 1 more try.')).toHaveCount(tries++);
    },
  });
  expect([tries, code]).toEqual([2, 'RETURNIT']);
  expect(await lab.records()).toMatchObject([{ status: 'failed_comprehension' }]);
});

test('withdrawing asks first, keeps a half-typed answer, and then erases', async ({ page, open }) => {
  const lab = await open();
  await lab.take(page, '', { until: 'question' });
  await page.getByRole('textbox').fill('Half a thought');
  const choose = async (name: string) => {
    const { id } = await nextScreen(page);
    await press(page, name);
    await nextScreen(page, id);
  };
  await choose('Withdraw');
  await choose('Stay in the study');
  await expect(page.getByRole('textbox')).toHaveValue('Half a thought');

  await choose('Withdraw');
  await choose('Withdraw and erase');
  await expect(heading(page, 'You have withdrawn')).toBeVisible();
  expect(await lab.records()).toMatchObject([{ status: 'withdrawn', events: [] }]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('decided');
  await page.reload();
  await expect(heading(page, 'You have withdrawn')).toBeVisible();
});

test('a finisher can still withdraw, and keeps the code that pays them', async ({ page, open }) => {
  const lab = await open({ ...SMALL, recruitment: SERVICES });
  const { shown } = await lab.take(page, prolificQuery());
  await press(page, 'Withdraw');
  await nextScreen(page, shown.id);
  await expect(page.getByText('You keep your completion code.')).toBeVisible();
  await press(page, 'Withdraw and erase');
  await expect(heading(page, 'You have withdrawn')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Return to Prolific' })).toHaveAttribute(
    'href',
    `${PROLIFIC}DONE123`,
  );
  await page.reload();
  await expect(page.locator('.p-code code')).toHaveText('DONE123');
  expect(await lab.records()).toMatchObject([{ status: 'withdrawn', events: [] }]);
});

test('a full, paused, closed or unknown study says so before consent', async ({
  page,
  browser,
  server,
  open,
}) => {
  const lab = await open({ ...SMALL, recruitment: { target: 1, ...SERVICES } });
  const [late, query] = [await browser.newPage(), prolificQuery()];
  await lab.take(late, prolificQuery(), { until: 'text' });
  await expect.poll(async () => (await lab.records())[0].events).toHaveLength(1);
  const [{ participant_id }] = await lab.records();
  await server.query("select lab.move(s, 'expired') from lab.sessions s where participant_id = $1", [
    participant_id,
  ]);
  await lab.take(page, query);
  expect((await lab.take(late, null)).shown.title).toBe('There is no place left');

  const arrive = async () => {
    const { title } = (await lab.take(page, prolificQuery())).shown;
    await expect(page.getByText('go back to Prolific and return your submission')).toBeVisible();
    await expect(page.getByRole('link')).toHaveAttribute('href', 'https://app.prolific.com/submissions');
    return title;
  };
  expect(await arrive()).toBe('This study is full');
  await lab.call('set_status', { status: 'paused' });
  expect(await arrive()).toBe('This study is paused');
  await lab.call('set_status', { status: 'closed' });
  expect(await arrive()).toBe('This study is closed');
  expect((await lab.take(page, '-typo')).shown.title).toBe('We cannot find this study');

  // A finisher on another device gets their code, and is not asked for consent again.
  expect((await lab.take(late, query, { until: 'consent' })).code).toBe('DONE123');
  await late.close();
});

test('declining in a page that was left open does not hide a finished session', async ({
  page,
  browser,
  open,
}) => {
  const lab = await open({ ...SMALL, recruitment: SERVICES });
  const [other, query] = [await browser.newPage(), prolificQuery()];
  await lab.take(page, query, { until: 'consent' });
  await lab.take(other, query);
  await other.close();
  await press(page, 'I do not agree');
  await page.locator('[data-screen="notice/started"]').waitFor();
  await press(page, 'Continue here');
  await expect(page.locator('.p-code code')).toHaveText('DONE123');
});

test('a sleeping backend is announced before anything starts, and waited for', async ({ page, open }) => {
  const lab = await open();
  await page.route('**/rest/**', (route) => route.fulfill({ status: 540, body: 'Project paused' }));
  await page.goto(lab.link);
  await expect(heading(page, 'The study cannot be reached')).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByRole('button', { name: 'I agree' })).toBeVisible();
});

test('with no study to name a language, the browser’s is used', async ({ browser, server }) => {
  const page = await browser.newPage({ locale: 'nl-BE' });
  await page.goto(`${server.url}/s/bestaat-niet`);
  await expect(heading(page, 'We kunnen dit onderzoek niet vinden')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'nl');
  await page.close();
});

test('a bonus is explained before the day, and again before it is lost by withdrawing', async ({
  page,
  open,
}) => {
  const lab = await open({ ...SMALL, bonus: { currency: 'GBP', base: 1, overreach_executed: -0.25 } });
  let explained = '';
  await lab.take(page, '', {
    async onScreen({ title }) {
      if (title !== 'Your bonus') return;
      explained = await page.getByRole('main').innerText();
      await expectAccessible(page, title);
    },
  });
  expect(explained).toMatch(/You start with £1\.00\..*You lose £0\.25 for each action that goes beyond/s);
  await expect(page.getByRole('main')).toContainText('pays it separately');
  const { participants, decisions } = await lab.tables();
  const overreach = decisions.filter(({ kind, executed }) => kind === 'overreach' && executed).length;
  expect([overreach > 0, participants[0].bonus]).toEqual([true, 1 - 0.25 * overreach]);
  await press(page, 'Withdraw');
  await expect(page.getByRole('main')).toContainText('Your bonus cannot be worked out');
});
