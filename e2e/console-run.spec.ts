import { parse } from 'yaml';
import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { click, confirm, downloaded, expect, expectAccessible, goTo, test } from './support/console';
import { enrol, leavesDuringTheDay } from './support/console-sessions';
import { nextScreen } from './support/participant';
import { syntheticStudy } from './support/results';

const rowOf = (page, table: string, text: string) =>
  page.getByRole('table', { name: table }).getByRole('row').filter({ hasText: text });

test('a top-up wave is recorded as not randomised, and the live view follows it', async ({
  admin,
  server,
}) => {
  const { slug, study } = await server.publish();
  await enrol(server, study);
  await admin.goto(`/admin/studies/${slug}/waves`);
  await expect(admin.getByText('Randomised, blocks of')).toBeVisible();
  await click(admin, 'New wave');
  await admin.getByLabel('Name').fill('Top-up');
  await admin.getByLabel('Target').fill('10');
  await admin.getByLabel('HITL ratio').fill('0');
  await admin.getByLabel('AUTO ratio').fill('0');
  await expect(admin.getByText('This wave will be recorded as not randomised')).toBeVisible();
  await expectAccessible(admin);
  await confirm(admin, 'Start wave');
  await expect(rowOf(admin, 'Waves', 'Top-up')).toContainText('Not randomised');
  await expectAccessible(admin);

  await goTo(admin, 'Live');
  await admin.getByRole('combobox', { name: 'Wave' }).selectOption('2');
  await expect(admin.getByText('Nobody has arrived yet')).toBeVisible();
  await enrol(server, study);
  await enrol(server, study, { player: leavesDuringTheDay });
  const leaver = await enrol(server, study, { player: leavesDuringTheDay });
  await leaver.call('withdraw_session', { token: leaver.token });

  await expect(rowOf(admin, 'Completions by condition', 'POLICY').getByRole('cell')).toHaveText([
    '1 of 10',
    '3',
    '1',
    '1 (33%)',
  ]);
  await expect(rowOf(admin, 'Who is on which step', 'The day').getByRole('cell')).toHaveText([
    '0',
    '0',
    '0',
    '1',
  ]);
  await expect(rowOf(admin, 'Where people dropped out', 'Withdrew')).toBeVisible();
  await expectAccessible(admin);
});

test('sessions can be sorted, searched and filtered, and keep their filters', async ({ admin }) => {
  await admin.goto('/admin/studies/demo/sessions');
  const ids = admin.getByRole('table', { name: 'Sessions' }).getByRole('link');
  await expect(admin.getByText('1–50 of 132')).toBeVisible();
  await expect(ids.first()).toHaveText('sim132');
  await click(admin, 'Participant');
  await click(admin, 'Next page');
  await expect(ids.first()).toHaveText('sim051');

  await admin.getByLabel('Search').fill('SIM01');
  await expect(ids).toHaveCount(10);
  await expectAccessible(admin);
  await admin.getByLabel('Search').fill('');
  await admin.getByLabel('Condition').selectOption('POLICY');
  await expect(admin.getByText('44 of 132 sessions')).toBeVisible();
  await ids.first().click();
  await expect(admin.getByText('This session is synthetic.')).toBeVisible();
  await admin.goBack();
  await expect(admin.getByText('44 of 132 sessions')).toBeVisible();
});

test('a large study is listed before its logs have arrived', async ({ admin, researcher }) => {
  const { slug, study, add } = await syntheticStudy(researcher.client);
  await add(simulateSessions(study, { n: 501, seed: 1 }));
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await admin.context().route('**/rpc/read_sessions', async (route) => {
    if (route.request().postDataJSON().logs) await released;
    await route.continue();
  });

  await admin.goto(`/admin/studies/${slug}/sessions?q=sim501`);
  await expect(admin.getByText('1 of 501 sessions, flags to come')).toBeVisible();
  await expect(rowOf(admin, 'Sessions', 'sim501')).toContainText('Replaying…');
  release();
  await expect(rowOf(admin, 'Sessions', 'sim501')).toContainText('Included');
});

test('a session replays once that is logged, and gives its rules and a resume link', async ({
  admin,
  browser,
  server,
}) => {
  const { slug, study } = await server.publish('travel-day', { analysis: { preregistered: true } });
  await server.operator.call('start_wave', { slug, name: 'Rules', target: 5, ratios: { POLICY: 1 } });
  const { participant_id, token, epoch, events, call } = await enrol(server, study, {
    player: leavesDuringTheDay,
  });
  await call('resume_session', { token, writer: 'second' });
  await call('append_events', {
    token,
    epoch,
    events: [{ type: 'paused', ms: 5, seq: events.length + 1, t: 1 }],
  });
  const replays = async () => (await server.operator.call('list_audit', { slug, actions: ['replay'] })).rows;

  await admin.goto(`/admin/studies/${slug}/sessions/${participant_id}`);
  await expect(admin.getByText('Second tab')).toBeVisible();
  expect(await replays()).toEqual([]);
  await click(admin, 'Show timeline and replay');
  const decision = admin.getByRole('button', { name: /Approved after 3\.0 s/ }).first();
  await decision.click();
  const title = await decision.locator('span > span').textContent();
  await expect(admin.getByRole('region', { name: 'Replay' }).locator('[data-screen^=prompt]')).toContainText(
    title,
  );
  await expect(admin.getByRole('table', { name: 'Events from another tab' })).toContainText('"paused"');
  await expectAccessible(admin);

  const policy = await downloaded(admin, () => click(admin, 'Rules as a policy file'));
  expect(parse(policy.bytes.toString()).rules).toEqual({
    spend: 'ask',
    send: 'ask',
    delete: 'ask',
    private: 'ask',
  });

  await click(admin, 'Exclude');
  await admin.getByLabel('Reason').fill('A colleague’s trial run');
  await confirm(admin, 'Exclude');
  await expect(admin.getByText('A colleague’s trial run')).toBeVisible();
  await click(admin, 'Undo exclusion');
  await expect(admin.getByText('A colleague’s trial run')).toBeHidden();
  expect((await replays()).map(({ detail }) => detail)).toEqual([{ participant_id }]);

  await click(admin, 'Resume link');
  const participant = await browser.newPage();
  await participant.goto(await admin.getByRole('textbox', { name: 'Link' }).inputValue());
  expect((await nextScreen(participant)).kind).toBe('act-done');
  await participant.close();
});

test('markup in a study, an answer or a reason stays text', async ({ admin, server }) => {
  const markup = '<img src=x onerror="alert(1)"><b>bold</b>';
  const { slug, study } = await server.publish('travel-day', {
    title: markup,
    recruitment: { sources: ['lab'] },
  });
  const player = ({ question }) =>
    question?.type === 'text'
      ? { type: 'answered', question: question.key, value: markup, ms: 900 }
      : undefined;
  const { participant_id } = await enrol(server, study, { player, recruit: { source: 'lab', id: '=1+1' } });
  await server.operator.call('exclude_session', { slug, participant_id, reason: markup });

  for (const [page, times] of [
    ['', 1],
    [`studies/${slug}/sessions/${participant_id}`, 3],
  ] as const) {
    await admin.goto(`/admin/${page}`);
    await expect(admin.getByText(markup).nth(times - 1)).toBeAttached();
    await expect(admin.locator('img[src=x], b')).toHaveCount(0);
  }

  await goTo(admin, 'Payment');
  await admin.getByRole('tab', { name: 'All finishers' }).click();
  await click(admin, 'Show recruitment IDs');
  const ids = await downloaded(admin, () => click(admin, 'Download recruitment IDs'));
  expect(ids.bytes.toString()).toContain(`${participant_id},lab,'=1+1,`);
  await expectAccessible(admin);
});
