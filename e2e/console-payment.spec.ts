import {
  click,
  confirm,
  downloaded,
  expect,
  expectAccessible,
  goTo,
  sidebarLink,
  test,
} from './support/console';
import { enrol, leavesDuringTheDay } from './support/console-sessions';

const idOf = (number: number) => `5f${String(number).padStart(22, '0')}`;
const [finished, excluded, timedOut, unfinished, unlisted, absent, erased] = [1, 2, 3, 4, 5, 6, 7].map(idOf);

const exportOf = (statuses: Record<string, string>) => ({
  name: 'prolific_export.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(
    [
      'Submission id,Participant id,Status,Age',
      ...Object.entries(statuses).map(([id, status]) => `6a${id.slice(2)},${id},${status},CONSENT_REVOKED`),
    ].join('\n'),
  ),
});

test('everyone who finished is paid, once', async ({ admin, server }) => {
  const { slug, study } = await server.publish();
  const take = (id: string, player?) => enrol(server, study, { recruit: { source: 'prolific', id }, player });
  for (const id of [finished, timedOut, unlisted, erased]) await take(id);
  await take(unfinished, leavesDuringTheDay);
  await server.operator.call('exclude_session', {
    slug,
    participant_id: (await take(excluded)).participant_id,
    reason: 'Speeding',
  });

  await admin.goto(`/admin/studies/${slug}/privacy`);
  await admin.getByLabel('Recruitment ID or pseudonym').fill(erased);
  await click(admin, 'Find');
  await expectAccessible(admin);
  await click(admin, 'Erase');
  await confirm(admin, 'Erase for good');

  await goTo(admin, 'Payment');
  const drop = admin.getByLabel('Load Prolific’s export');
  await drop.setInputFiles({ name: 'notes.csv', mimeType: 'text/csv', buffer: Buffer.from('a,b\n1,2') });
  await expect(admin.getByRole('alert')).toContainText('notes.csv has no column called Participant id');

  const waiting = Object.fromEntries(
    [finished, excluded, unfinished, absent, erased].map((id) => [id, 'AWAITING REVIEW']),
  );
  await drop.setInputFiles(exportOf({ ...waiting, [timedOut]: 'TIMED-OUT' }));
  const verdictOf = (id: string) => admin.getByRole('row').filter({ hasText: id }).getByRole('cell').nth(1);
  await expect(verdictOf(timedOut)).toHaveText('Owed');
  await expect(verdictOf(unlisted)).toHaveText('Not in the export');
  await expect(verdictOf(absent)).toHaveText('No session here');
  await expect(verdictOf(unfinished)).toHaveText('Did not finish');

  const list = async (name: RegExp) => (await downloaded(admin, () => click(admin, name))).bytes.toString();
  expect(await list(/^Approval list/)).toBe([finished, excluded, erased].join('\n'));
  await admin.getByLabel('Bonus each').fill('150');
  await expect(admin.getByRole('button', { name: /^Bonus list/ })).toBeDisabled();
  await admin.getByLabel('Bonus each').fill('0,5');
  await admin.getByLabel('The study’s reward').fill('1.80');
  expect(await list(/^Bonus list \(3\.80 to 4 people/)).toBe(
    `${finished},0.50\n${excluded},0.50\n${erased},0.50\n${timedOut},2.30`,
  );
  await expectAccessible(admin);

  await click(admin, 'Mark 4 people as paid');
  await expect(admin.getByRole('dialog')).toContainText('3.80 to 4 people');
  await confirm(admin, 'Mark as paid');
  await expect(verdictOf(finished)).toHaveText('Marked paid');
  await expect(admin.getByRole('button', { name: /^Bonus list/ })).toBeDisabled();

  await drop.setInputFiles(
    exportOf({ [finished]: 'APPROVED', [timedOut]: 'TIMED-OUT', [unlisted]: 'AWAITING REVIEW' }),
  );
  await expect(verdictOf(timedOut)).toHaveText('Paid');
  await admin.getByLabel('Bonus each').fill('0.50');
  expect(await list(/^Bonus list/)).toBe(`${unlisted},0.50`);

  await goTo(admin, 'Privacy');
  await click(admin, 'Erase all IDs');
  await confirm(admin, 'Erase for good');
  const { rows } = await server.operator.call('read_recruitment_ids', { slug });
  expect(rows.flatMap(({ recruitment_id }) => recruitment_id ?? [])).toContain(unlisted);
  expect(rows.filter(({ paid_at }) => paid_at).map(({ recruitment_id }) => recruitment_id)).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test('a second tab pays nobody again, and someone who returned can be left out', async ({
  admin,
  server,
}) => {
  const { slug, study } = await server.publish();
  const returned = idOf(8);
  for (const id of [finished, returned]) await enrol(server, study, { recruit: { source: 'prolific', id } });
  async function open(tab) {
    await tab.goto(`/admin/studies/${slug}/payment`);
    await tab
      .getByLabel('Load Prolific’s export')
      .setInputFiles(exportOf({ [finished]: 'AWAITING REVIEW', [returned]: 'RETURNED' }));
  }
  const second = await admin.context().newPage();
  const stored = () => server.operator.call('get_payment', { slug });

  await open(admin);
  await admin.getByLabel('Bonus each').fill('0.75');
  // As with the back button, the focus stays in the field.
  await sidebarLink(admin, 'Sessions').dispatchEvent('click');
  await expect.poll(stored).toMatchObject({ bonus_cents: 75 });
  await open(admin);
  await expect(admin.getByLabel('Bonus each')).toHaveValue('0.75');

  // The second tab is kept from its regular look, so that it is out of date when it is used.
  const asItWas = await stored();
  await second.route('**/get_payment', (route) => route.fulfill({ json: asItWas }));
  await open(second);
  await expect(second.getByRole('button', { name: 'Bonus list (0.75 to 1 person)' })).toBeEnabled();
  await admin.bringToFront();
  await click(admin, 'Mark 1 person as paid');
  await confirm(admin, 'Mark as paid');
  await second.bringToFront();
  await click(second, /^Bonus list/);
  await expect(second.getByText('have been marked meanwhile')).toBeVisible();
  await expect(second.getByRole('button', { name: /^Bonus list/ })).toBeDisabled();
  await second.close();
  await admin.bringToFront();

  await expect(
    admin
      .getByRole('row', { name: new RegExp(returned) })
      .getByRole('cell')
      .nth(1),
  ).toHaveText('Returned');
  await click(admin, 'Exclude');
  await confirm(admin, 'Exclude');
  await expect(admin.getByText('Excluded', { exact: true })).toBeVisible();
  await expectAccessible(admin);
  await click(admin, 'Erase');
  await confirm(admin, 'Erase for good');
  const { rows } = await server.operator.call('read_recruitment_ids', { slug });
  expect(rows[1]).toMatchObject({ status: 'erased', recruitment_id: null, paid_at: null });
});

test('an ID that was kept for payment goes when Prolific shows that submission as rejected', async ({
  admin,
  server,
}) => {
  const { slug, study } = await server.publish();
  const [rejected, rejectedElsewhere, notAsked] = [11, 12, 13].map(idOf);
  const take = (id: string, submission = `6a${id.slice(2)}`) =>
    enrol(server, study, { recruit: { source: 'prolific', id, submission } });
  await take(rejected);
  await take(rejectedElsewhere, 'f'.repeat(24));
  await server.operator.call('erase_recruitment_ids', { slug, keep_unpaid: true });
  await take(notAsked);

  await admin.goto(`/admin/studies/${slug}/payment`);
  await admin
    .getByLabel('Load Prolific’s export')
    .setInputFiles(
      exportOf({ [rejected]: 'REJECTED', [rejectedElsewhere]: 'REJECTED', [notAsked]: 'REJECTED' }),
    );
  await expect(admin.getByText('Erased 1 ID kept only for payment')).toBeVisible();
  const { rows } = await server.operator.call('read_recruitment_ids', { slug });
  expect(rows.map(({ recruitment_id }) => recruitment_id)).toEqual([null, rejectedElsewhere, notAsked]);
});

test('each person is paid the bonus that they earned, under the version that they took', async ({
  admin,
  server,
}) => {
  const [approver, denier, earlier, withdrawn] = [1, 2, 3, 4].map(idOf);
  const overrides = {
    conditions: [{ id: 'HITL', ask_all: true, instructions: 'You are asked each time.' }],
    analysis: null,
  };
  const bonus = { currency: 'GBP', base: 1, required_blocked: -0.05, overreach_executed: -0.1 };
  const { slug, study: first } = await server.publish('travel-day', {
    ...overrides,
    bonus: { ...bonus, base: 2 },
  });
  const take = (study, id: string, response: string) =>
    enrol(server, study, {
      recruit: { source: 'prolific', id },
      player: (screen) =>
        screen.type === 'prompt'
          ? { type: 'decided', position: screen.action.position, response, ms: 900 }
          : undefined,
    });
  await take(first, earlier, 'approve');
  const { study } = await server.publish('travel-day', { ...overrides, id: slug, bonus });
  await take(study, approver, 'approve');
  await take(study, denier, 'deny');
  const { participant_id } = await take(study, withdrawn, 'deny');
  await server.operator.call('erase_session', { slug, participant_id, keep_unpaid: true });

  await admin.goto(`/admin/studies/${slug}/payment`);
  const waiting = Object.fromEntries(
    [approver, denier, earlier, withdrawn].map((id) => [id, 'AWAITING REVIEW']),
  );
  await admin.getByLabel('Load Prolific’s export').setInputFiles(exportOf(waiting));
  const card = admin.getByRole('region', { name: '2. Pay any bonuses' });
  await expect(card).toContainText('2.05 in all');
  await expect(card).toContainText(new RegExp(`What 1 person earned cannot be worked out.*${withdrawn}`));
  await admin.getByLabel('Bonus each').fill('0.10');
  const saved = async (name) => (await downloaded(admin, () => click(admin, name))).bytes.toString();
  expect(await saved(/^Bonus list/)).toBe(
    `${approver},0.40\n${denier},0.55\n${earlier},1.40\n${withdrawn},0.10`,
  );
  await expectAccessible(admin);

  await admin.getByRole('tab', { name: 'All finishers' }).click();
  await click(admin, 'Show recruitment IDs');
  await expect(admin.getByRole('row').filter({ hasText: denier })).toContainText('0.45 GBP');
  await expect(admin.getByRole('row').filter({ hasText: withdrawn })).toContainText('Unknown');
  expect(await saved('Download recruitment IDs')).toMatch(new RegExp(`${earlier},.*,completed,1\\.30,GBP`));
});
