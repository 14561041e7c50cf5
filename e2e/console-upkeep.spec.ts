import { pushStudy } from '../src/cli/backend/push';
import { click, confirm, expect, goTo, sidebarLink, test } from './support/console';
import { enrol, leavesDuringTheDay } from './support/console-sessions';
import { translate } from './support/translator';

test('the last hour shows only the chosen wave', async ({ admin, server }) => {
  const { slug, study } = await server.publish();
  await enrol(server, study);
  await server.operator.call('start_wave', { slug, name: 'Second', target: 5, ratios: { POLICY: 1 } });
  await enrol(server, study);
  await enrol(server, study);
  await admin.goto(`/admin/studies/${slug}/live`);
  await expect(admin.getByText('3 people consented')).toBeVisible();
  await admin.getByRole('combobox', { name: 'Wave' }).selectOption('2');
  await expect(admin.getByText('2 people consented')).toBeVisible();
});

test('the sidebar and a session’s page follow what happens elsewhere', async ({ admin, server }) => {
  const { slug, study } = await server.publish();
  const { participant_id, token, call } = await enrol(server, study, { player: leavesDuringTheDay });
  await admin.clock.install();
  await admin.goto(`/admin/studies/${slug}/sessions/${participant_id}`);
  await expect(admin.getByRole('region', { name: 'Replay' })).toBeVisible();
  await call('withdraw_session', { token });
  await server.query(`update lab.studies set status = 'paused' where slug = $1`, [slug]);
  await admin.clock.fastForward(10_000);
  await expect(admin.getByText(/been erased/)).toBeVisible();
  await expect(admin.locator('.shell-study')).toContainText('Paused');
});

test('a replay marks each answer that was given', async ({ admin, server }) => {
  const { slug, study } = await server.publish();
  const ms = 900;
  const player = ({ type, action, question }) => {
    if (type === 'prompt') return { type: 'decided', position: action.position, response: 'deny', ms };
    const value = { text: 'It was fine.', judgement: 'never' }[question?.type];
    return value && { type: 'answered', question: question.key, value, ms };
  };
  await server.operator.call('start_wave', { slug, name: 'Prompts', target: 5, ratios: { HITL: 1 } });
  const { participant_id } = await enrol(server, study, { player });
  await admin.goto(`/admin/studies/${slug}/sessions/${participant_id}`);
  const screen = admin.locator('.sessions-screen');
  const seek = (name) => admin.locator('.sessions-timeline').getByRole('button', { name }).first().click();

  await seek(/Prompted/);
  await expect(screen.getByRole('button', { name: 'Deny', pressed: false })).toBeVisible();
  await seek(/Denied after/);
  await expect(screen.getByRole('button', { pressed: true })).toHaveText('Deny');
  await screen.scrollIntoViewIfNeeded();
  await expect(screen.getByRole('button', { pressed: true })).toBeInViewport({ ratio: 0.99 });
  await seek(/never$/);
  await expect(screen.getByRole('radio', { checked: true })).toHaveValue('never');
  await seek(/It was fine/);
  await expect(screen.getByRole('textbox')).toHaveValue('It was fine.');
});

test('a translated console keeps working, and keeps its numbers true', async ({ admin, server }) => {
  const { slug, study } = await server.publish();
  const { participant_id } = await enrol(server, study);
  await admin.goto('/admin/studies/demo/sessions');
  await expect(admin.getByText('1–50 of 132')).toBeVisible();
  await translate(admin);
  await click(admin, 'Next page');
  await expect(admin.locator('font', { hasText: '51–100 of 132' })).toBeVisible();
  await admin.getByLabel('Search').pressSequentially('sim01', { delay: 30 });
  await expect(admin.getByText('10 of 132 sessions')).toBeVisible();

  await admin.goto(`/admin/studies/${slug}/sessions/${participant_id}`);
  await translate(admin);
  await click(admin, 'Exclude');
  await admin.getByLabel('Reason').fill('A trial run');
  await confirm(admin, 'Exclude');
  await click(admin, 'Undo exclusion');
  await expect(admin.getByText('A trial run')).toBeHidden();
  await goTo(admin, 'Power');
  await admin.getByLabel('Simulations').fill('100');
  await click(admin, 'Simulate');
  await expect(admin.getByText(/Analysing \d+ people/)).toBeVisible();
});

test('a page or pane that is opened during a network cut comes when the network does', async ({
  admin,
  server,
  context,
}) => {
  const { slug } = await server.publish();
  await admin.goto(`/admin/studies/${slug}/write`);
  const title = admin.getByLabel('Title').first();
  await expect(admin.locator('.p-app')).toBeVisible();
  await context.setOffline(true);
  await admin.getByRole('tab', { name: 'YAML' }).click();
  await expect(admin.getByText('This could not be loaded')).toBeVisible();
  await expect(title).toBeEditable();
  await context.setOffline(false);
  await expect(admin.locator('.cm-content')).toBeVisible();

  await context.setOffline(true);
  await sidebarLink(admin, 'Materials').click();
  await click(admin, 'Try again');
  await expect(admin.getByText('This could not be loaded')).toBeVisible();
  await context.setOffline(false);
  // Its stylesheet has come too.
  await expect(admin.locator('.materials-screens').first()).toHaveCSS('column-width', '300px');
});

test('Live counts towards the target only those who are analysed together', async ({ admin, server }) => {
  const { slug, ...file } = await server.publish();
  await enrol(server, file.study);
  await pushStudy(server.operator, file, { freshStart: true });
  const { call, token } = await enrol(server, file.study);
  await call('withdraw_session', { token });
  await admin.goto(`/admin/studies/${slug}/live`);
  await expect(admin.getByRole('main')).toContainText(
    /leave out wave 1.*Completed0of a target of 120Dropped out0/,
  );
});
