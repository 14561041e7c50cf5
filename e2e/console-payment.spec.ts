import { click, confirm, downloaded, expect, expectAccessible, goTo, test } from './support/console';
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
  await confirm(admin, 'Mark as paid');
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
