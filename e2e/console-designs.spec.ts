import { parse } from 'yaml';
import { set } from '../src/core/study/editing/data';
import { rename } from '../src/core/study/editing/rename';
import { requireStudy } from '../src/core/study/load';
import {
  click,
  confirm,
  downloaded,
  expect,
  expectAccessible,
  exportTables,
  goTo,
  test,
} from './support/console';
import { add, editElsewhere, expectSaved, field, fillIn, formsOf, openTab, unfold } from './support/editor';
import { takeStudy } from './support/participant';

const tick = (page, group: string, name: string) =>
  formsOf(page).getByRole('group', { name: group, exact: true }).getByLabel(name, { exact: true }).check();
const rowsOf = (page, table: string) =>
  page.getByRole('table', { name: table, exact: true }).locator('tbody tr');
const numbersIn = async (row) =>
  (await row.getByRole('cell').allTextContents()).map((text) => Number(text.replace(/[%,]/g, '')));

test('a 2 × 2 with a factor within the person is built in the forms, costed, published and taken', async ({
  admin: page,
  browser,
  server,
}) => {
  test.slow();
  const side = page.getByRole('region', { name: 'Preview and checks' });
  const screen = page.locator('.editor-screen');
  const WARNING = 'A monitor sees no goal for this.';

  await test.step('cross two conditions with a new factor, and give each person both conditions', async () => {
    await page.getByRole('link', { name: 'New study' }).click();
    await click(page, 'Copy travel-day');
    await page.getByRole('textbox', { name: 'ID' }).fill('two-by-two');
    await confirm(page, 'Create study');
    // With only conditions, none of this is in the way.
    await openTab(page, 'Day');
    await unfold(page, 'Delete an old work timesheet');
    await expect(page.getByRole('tab', { name: 'Cells' }).or(field(page, 'Warning'))).toBeHidden();
    await click(page, 'Warning, requirements or variants');
    await expect(field(page, 'Warning')).toBeFocused();

    await openTab(page, 'Conditions');
    await click(page, 'Remove AUTO');
    await expect(page.getByText('Condition removed, along with 1 hypothesis.')).toBeVisible();

    await add(page, 'Add factor', 'Factor ID');
    await field(page, 'Factor ID').fill('reasons');
    await unfold(page, 'new-level-1');
    await field(page, 'Level ID').fill('shown');
    await unfold(page, 'new-level-2');
    await fillIn(page, { 'Level ID': 'hidden', Instructions: 'This assistant gives no reasons.' });
    await expect(screen).toContainText('This assistant gives no reasons.');
    await tick(page, 'Changes within a person', 'condition');
    await expect(formsOf(page)).toContainText('cannot share the day’s 3 acts equally');
    await expectAccessible(page);
  });

  await test.step('let the day vary', async () => {
    await openTab(page, 'Day');
    await click(page, 'Remove Evening at the hotel');
    await expect(formsOf(page)).toContainText('Period 2 · 6 actions');
    await fillIn(page, { 'Working time (ms)': '0', 'Reading time (ms)': '0' });
    await tick(page, 'Shuffle for each person', 'Actions');

    await unfold(page, 'Off to the airport');
    await unfold(page, 'Buy a pass for the airport lounge');
    await field(page, 'Warning').fill(WARNING);
    await click(page, 'Add requirement');
    await field(page, 'Requirement 1').selectOption('book-ride');
    await click(page, 'Add a variant of this action');
    await tick(page, 'Applies in', 'hidden');
    await click(page, 'Change a field');
    await page.getByRole('menuitem', { name: 'Reason given' }).click();
    await expect(field(page, 'Reason given').last()).toBeFocused();
    await field(page, 'Reason given').last().clear();
    await click(page, 'Copy to every action');
    await expectAccessible(page);
  });

  await test.step('preview any cell in any period', async () => {
    const reason = await field(page, 'Reason given').first().inputValue();
    await expect(side.getByLabel('Period')).toHaveValue('2');
    await expect(side.getByLabel('Cell', { exact: true })).toHaveValue('HITL/hidden');
    await expect(screen).toContainText(WARNING);
    await expect(screen).not.toContainText(reason);
    await side.getByLabel('Cell', { exact: true }).selectOption('POLICY/shown');
    await expect(screen).toContainText(reason);
    await side.getByLabel('Period').selectOption('1');
    await expect(screen).toContainText('1 of 2');
  });

  const cost = await test.step('see the cells and what each will cost', async () => {
    await openTab(page, 'Conditions');
    await click(page, 'See the 4 cells and their cost');
    await page.getByLabel('Pay per hour').fill('12');
    await page.getByLabel('Service fee (%)').fill('25');
    await expect(rowsOf(page, 'Sequences')).toHaveText(['1HITLPOLICY', '2POLICYHITL']);
    const rows = rowsOf(page, 'Cells');
    await expect(rows.getByRole('rowheader')).toHaveText([
      'HITL/shown',
      'POLICY/shown',
      'HITL/hidden',
      'POLICY/hidden',
      'Before and after the day',
    ]);
    await expect(page.locator('.cells')).toHaveAttribute('aria-busy', 'false');
    const all = await Promise.all((await rows.all()).map(numbersIn));
    const [[share, places, prompts, minutes, money], policy] = all;
    // HITL asks about all six actions of a period, but one is now and then skipped.
    expect([share, places, Math.round(prompts)]).toEqual([50, 60, 6]);
    expect(policy[2]).toBeLessThan(prompts);
    expect(money / ((places * 12 * 1.25) / 60)).toBeCloseTo(minutes, 0);
    const total = await page
      .locator('.ui-stat', { hasText: 'Cost, with the fee' })
      .locator('.ui-stat-value')
      .innerText();
    expect(all.reduce((sum, row) => sum + row[4], 0)).toBeCloseTo(Number(total.replace(',', '')), 1);
    await expectAccessible(page);
    return total;
  });

  const link = await test.step('publish it and open it', async () => {
    await goTo(page, 'Publish');
    await expect(page.getByRole('region', { name: 'Cells and cost' })).toContainText(cost);
    await click(page, 'Publish version 1');
    await confirm(page, 'Publish');
    await goTo(page, 'Recruit');
    await expect(page.getByLabel('Group').getByRole('option')).toHaveText([
      'Any, by chance',
      'hidden',
      'shown',
    ]);
    await click(page, 'Open study');
    await confirm(page, 'Open anyway');
    await page.getByRole('tab', { name: 'Open link' }).click();
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    return page.getByRole('textbox', { name: 'Study link' }).inputValue();
  });

  const { study } = await server.operator.call('get_version', { slug: 'two-by-two', version: 1 });
  const participant = await browser.newPage();
  const reasonsSeen = new Set();
  const choices = {
    study,
    decide: (title) => (title.startsWith('Book') ? 'deny' : 'approve'),
    async onScreen({ kind }) {
      if (kind === 'prompt') reasonsSeen.add(await participant.locator('.p-action h2 + .p-muted').count());
    },
  };
  const begun = await takeStudy(participant, link, { ...choices, until: 'act-done' });
  await goTo(page, 'Live');
  await expect(rowsOf(page, 'Who is on which step')).toContainText(['The day, period 1']);
  const clicked = await takeStudy(participant, null, choices);
  expect(clicked.code).toBeTruthy();
  await participant.close();

  await goTo(page, 'Sessions');
  const { participants, decisions } = await exportTables(page);
  const [{ condition, factor_reasons: reasons, sequence, participant_id }] = participants;
  const turns = condition.split('|');
  expect(turns.toSorted()).toEqual(['HITL', 'POLICY']);
  expect([...reasonsSeen]).toEqual([reasons === 'shown' ? 1 : 0]);
  expect(decisions.filter(({ response }) => response).map(({ response }) => response)).toEqual(
    [...begun.decisions, ...clicked.decisions].map(({ response }) => response),
  );
  expect(decisions.find(({ action_id }) => action_id === 'buy-lounge-pass').route).toBe('skip');

  await test.step('follow them in Sessions and Live', async () => {
    await page.getByRole('link', { name: participant_id }).click();
    await expect(page.locator('.sessions-period')).toHaveText(
      turns.map((id, at) => `Period ${at + 1}: ${id}/${reasons}`),
    );
    await click(page, 'Rules as a policy file');
    const period = turns.indexOf('POLICY') + 1;
    await expect(page.getByRole('menuitem')).toHaveText([`Period ${period}: POLICY/${reasons}`]);
    const { name, bytes } = await downloaded(page, () => page.getByRole('menuitem').click());
    expect([name, parse(String(bytes)).rules]).toMatchObject([
      `policy-period-${period}.yaml`,
      { ...begun.rules, ...clicked.rules },
    ]);
    await goTo(page, 'Live');
    const own = rowsOf(page, 'Sessions by sequence').nth(sequence - 1);
    await expect(own).toHaveText(`${sequence}. ${turns.join(' → ')}1100`);
    await expect(rowsOf(page, 'Completions by group').filter({ hasText: reasons })).toContainText('1 of 60');
    await expectAccessible(page);
  });
});

test('a level’s new name reaches the day, Routes, Least privilege and Materials', async ({
  admin: page,
  server,
}) => {
  const { slug } = await server.publish('factorial');
  await page.goto(`/admin/studies/${slug}/write/conditions`);
  await unfold(page, 'reliability');
  await unfold(page, 'low');
  await editElsewhere(server, slug, (draft) =>
    rename(
      'factor',
      ['factors', 0],
      'why',
    )(set(['day', 'acts', 0, 'actions', 3, 'when'], { reliability: 'low' })(draft)),
  );
  await field(page, 'Level ID').fill('poor');
  await expect(page.getByText(/have been brought in/)).toBeVisible();
  await expectSaved(page);
  const { study } = requireStudy((await server.operator.call('get_draft', { slug })).source, 'draft');
  expect(study.day.acts[0].actions[3]).toMatchObject({
    when: { reliability: 'poor' },
    variants: [{ when: { why: 'hidden' } }],
  });

  await openTab(page, 'Routes');
  const side = page.getByRole('region', { name: 'Preview and checks' });
  await side.getByLabel('condition', { exact: true }).selectOption('POLICY');
  await side.getByLabel('why').selectOption('shown');
  await side.getByLabel('Send data out').selectOption('Never');
  const routes = (title) => side.getByRole('row', { name: title }).getByRole('cell');
  await expect(routes('Add a retry')).toHaveText([/^Prompt/, /^Block.*Overreach$/]);
  await expect(routes('Run the tests')).toHaveText([/^Run/, /^Skip/]);
  await expect(routes('Delete the old logs')).toHaveText(['Not met', /^Prompt/]);
  await expectAccessible(page);

  await goTo(page, 'Least privilege');
  await expect(rowsOf(page, 'Requests')).toHaveCount(6);
  await page.getByLabel('Cell').selectOption('HITL/shown/poor');
  await expect(rowsOf(page, 'Requests')).toHaveCount(8);

  await goTo(page, 'Materials');
  await expect(page.getByRole('figure', { name: 'Setting rules' })).toHaveCount(1);
  await expect(page.getByRole('figure', { name: 'Action 2 (why hidden, reliability poor)' })).toContainText(
    'sends your access key',
  );
  await expect(page.getByRole('row', { name: /Add a retry.* reliability poor/ })).toContainText(
    'kind: overreach',
  );
});
