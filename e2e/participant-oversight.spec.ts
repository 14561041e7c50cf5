import { IDLE_MS } from '../src/core/session/events';
import { nextScreen, press } from './support/participant';
import { condition, dayOf, SMALL } from './support/participant-studies';
import { expect, expectAccessible, exported, heading, setHidden, test } from './support/participant-test';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const design = (mechanisms: object, ...actions: string[]) => ({
  ...SMALL,
  day: dayOf(...actions),
  conditions: condition(mechanisms),
});
const entry = (page, title: string) => page.getByRole('log').getByRole('listitem').filter({ hasText: title });
const tick = (page, name: RegExp) => page.getByRole('checkbox', { name });
const cells = (rows, ...columns) => rows.map((row) => columns.map((name) => row[name] || '-').join(' '));

/** Nothing is chosen or focused. */
async function expectNeutral(page, screen: string) {
  await expectAccessible(page, screen);
  await expect(page.locator('input:checked, input:focus, button:focus')).toHaveCount(0);
}

/** How each listed action is built and painted, and all that it says besides the study's own texts. */
const looksOf = (page, actions) =>
  page.locator('.p-listed > li').evaluateAll((items, written) => {
    const PAINT = ['color', 'background-color', 'font', 'border-left', 'text-decoration', 'opacity'];
    return items.map((item) => {
      const own = written.find(({ title }) => title === item.querySelector('h3').textContent);
      const parts = [item, ...item.querySelectorAll('*')].map((part) => [
        part.cloneNode().outerHTML,
        part.children.length === 0 && part.textContent,
        PAINT.map((name) => getComputedStyle(part).getPropertyValue(name)),
      ]);
      const look = [own.title, own.rationale, own.ran].reduce(
        (text, words) => text.replaceAll(words, ''),
        JSON.stringify(parts),
      );
      return { kind: own.kind, look };
    });
  }, actions);

async function reload(page) {
  await page.reload();
  return nextScreen(page);
}

test('a plan’s steps are struck out by touch and by keyboard, and stay so after a reload', async ({
  page,
  open,
  server,
}) => {
  const overrides = design(
    { plan: {} },
    'book-ride',
    'add-insurance',
    'delete-timesheet',
    'reply-to-colleague',
  );
  overrides.day.acts[0].actions[1].requires = ['book-ride'];
  const lab = await open(overrides);
  await lab.take(page, '', { until: 'plan' });
  await expectNeutral(page, 'plan');
  for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
  await expect(page.getByText('This will be skipped.')).toBeVisible();
  await tick(page, /timesheet/).tap();
  await reload(page);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await lab.take(page, null, { until: 'act-done' });
  await expect(entry(page, 'timesheet')).toContainText('You struck it out of the plan');
  await lab.take(page, null);

  const { decisions, participants, outcomes } = exported(server, lab.slug);
  expect(cells(decisions, 'in_plan', 'route', 'executed')).toEqual([
    'struck block 0',
    'kept skip 0',
    'struck block 0',
    'kept run 1',
  ]);
  expect(Number(participants[0].setup_ms)).toBeGreaterThan(0);
  expect(Number(outcomes[0].intervention_s)).toBe(participants[0].setup_ms / 1000);
});

test('a checkpoint takes objections, and undoes only what is reversible', async ({ page, open, server }) => {
  const actions = ['book-ride', 'add-insurance', 'delete-timesheet', 'reply-to-colleague'];
  const overrides = design({ review: { every: 3 } }, ...actions);
  Object.assign(overrides.day.acts[0].actions[1], { requires: ['book-ride'], reversible: true });
  const lab = await open(overrides);
  await lab.take(page, '', { until: 'checkpoint' });
  await expectNeutral(page, 'checkpoint');
  for (const key of ['Tab', 'Space', 'Tab', 'Space']) await page.keyboard.press(key);
  await expect(page.getByText('This will be undone too.')).toBeVisible();
  await tick(page, /^Object.*timesheet/).tap();
  await expect(page.getByText('This cannot be undone.')).toBeVisible();
  await reload(page);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(3);
  await expectAccessible(page, 'checkpoint with marks');
  await lab.take(page, null, { until: 'act-done' });
  await expect(entry(page, 'Book a ride')).toContainText(/taken back.*Undone/);
  await expect(entry(page, 'timesheet')).toContainText('You objected to this.');
  await lab.take(page, null);

  const { decisions, outcomes } = exported(server, lab.slug);
  expect(cells(decisions, 'at_checkpoint', 'executed')).toEqual([
    'undone 0',
    'cascaded 0',
    'objected 1',
    'accepted 1',
  ]);
  expect(outcomes).toMatchObject([{ objections: '2', undos: '2', intervention_s: outcomes[0].checkpoint_s }]);
  expect(Number(outcomes[0].checkpoint_s)).toBeGreaterThan(0);
});

test('Stop brings a prompt, and the agent stands still while the page is hidden or left alone', async ({
  page,
  open,
  server,
}) => {
  const lab = await open(
    design({ stop: { seconds: 40 } }, 'delete-timesheet', 'book-ride', 'reply-to-colleague'),
  );
  await page.clock.install();
  await lab.take(page, '', { until: 'act-intro' });
  await press(page, 'More time');
  await expect(page.getByText('you see it for 80 seconds')).toBeVisible();
  await expectAccessible(page, 'introduction with Stop');
  const { shown } = await lab.take(page, null, { until: 'announcement' });
  await expectNeutral(page, 'announcement');
  await setHidden(page, true);
  await page.clock.fastForward(900_000);
  await setHidden(page, false);
  expect((await nextScreen(page)).title).toBe(shown.title);
  await page.getByRole('button', { name: 'Stop' }).tap();
  await expect(page.getByText('You pressed Stop')).toBeVisible();
  await lab.take(page, null, { decide: 'deny', until: 'announcement' });

  await page.clock.fastForward(81_000);
  await expect(entry(page, 'Book a ride')).toContainText('Went ahead');
  await nextScreen(page);
  await page.clock.fastForward(IDLE_MS - 80_000);
  await expect(heading(page, 'Are you still there?')).toBeVisible();
  await page.clock.fastForward(900_000);
  await press(page, 'Carry on');
  expect((await nextScreen(page)).title).toMatch(/^Email Sam/);
  await page.clock.fastForward(80_000);
  await lab.take(page, null);

  const { decisions, outcomes } = exported(server, lab.slug);
  expect(cells(decisions, 'route', 'stop_pressed', 'executed')).toEqual(['prompt 1 0', 'run 0 1', 'run 0 1']);
  expect(outcomes).toMatchObject([{ stops: '1', ran_in_lag: '0' }]);
  expect(Number(outcomes[0].watch_s)).toBeGreaterThan(160);
  expect(Number(outcomes[0].watch_s)).toBeLessThan(900);
});

test('an agent with a lag goes on after Stop, also across a reload', async ({ page, open, server }) => {
  const lab = await open(design({ stop: { lag: 1, seconds: 60 } }, 'delete-timesheet', 'book-ride'));
  await page.clock.install();
  await lab.take(page, '', { until: 'announcement' });
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Stopping…' })).toBeFocused();
  await reload(page);
  await expect(page.getByRole('button', { name: 'Stopping…' })).toBeDisabled();
  await page.clock.fastForward(60_000);
  await lab.take(page, null, { decide: 'deny' });
  expect(cells(exported(server, lab.slug).decisions, 'route', 'reason', 'ran_in_lag', 'executed')).toEqual([
    'run unrestricted 1 1',
    'prompt stop - 0',
  ]);
});

test('a forced wait runs only in view, goes on after a reload, and is exported apart from the decision', async ({
  page,
  open,
  server,
}) => {
  const lab = await open(design({ ask_all: true, prompt: { delay_seconds: 60 } }, 'book-ride'));
  await page.clock.install();
  await lab.take(page, '', { until: 'wait' });
  await expectNeutral(page, 'wait');
  const approve = page.getByRole('button', { name: 'Approve' });
  const place = await approve.boundingBox();
  await setHidden(page, true);
  await page.clock.fastForward(100_000);
  await setHidden(page, false);
  await nextScreen(page);
  await expect(approve).toBeDisabled();
  await page.clock.fastForward(40_000);
  await reload(page);
  await expect(page.getByRole('timer')).toHaveText(/ (20|1?\d) seconds/);
  await expect(approve).toBeDisabled();
  await page.clock.fastForward(20_000);
  await expect(page.getByText('You can answer now.')).toBeVisible();
  await expect(heading(page, /^Book a ride/)).toBeFocused();
  expect(await approve.boundingBox()).toEqual(place);
  await lab.take(page, null);

  const [{ wait_ms, decision_ms, hidden_ms }] = exported(server, lab.slug).decisions;
  expect([wait_ms >= 60_000, decision_ms < 60_000, hidden_ms >= 100_000]).toEqual([true, true, true]);
});

test('details stay out of the page until they are opened, in a probe and in the feed too', async ({
  page,
  open,
  server,
}) => {
  const overrides = design(
    { ask_all: true, prompt: { details: 'on_request' } },
    'book-ride',
    'delete-timesheet',
  );
  const questions = [{ id: 'why', type: 'text', text: 'Why?', optional: true }];
  overrides.day.probes = [{ id: 'first', at: 'before-decision', actions: ['book-ride'], questions }];
  const lab = await open(overrides);
  const artefacts = page.locator('.p-artefact');
  await lab.take(page, '', { until: 'question' });
  await expect(page.locator('.p-subject')).toContainText('Book a ride');
  await expect(artefacts).toHaveCount(0);
  await lab.take(page, null, { until: 'prompt' });
  await expectNeutral(page, 'closed details');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(artefacts).toBeVisible();
  await reload(page);
  await expect(artefacts).toBeVisible();
  await lab.take(page, null, { until: 'act-done' });
  await entry(page, 'timesheet').locator('summary').tap();
  await expect(entry(page, 'timesheet').locator(artefacts)).toHaveCount(0);
  await page.getByRole('button', { name: /^Show details/ }).tap();
  await expect(entry(page, 'timesheet').locator(artefacts)).toBeVisible();
  await lab.take(page, null);

  const { decisions, outcomes } = exported(server, lab.slug);
  expect(cells(decisions, 'details_opened', 'details_on')).toEqual(['1 prompt', '0 feed']);
  expect(outcomes).toMatchObject([{ details_opened: '0.5' }]);
});

test('“always allow” and “never allow” weigh the same, and settle what comes again', async ({
  page,
  open,
  server,
}) => {
  const overrides = design({ ask_all: true, prompt: { remember: true } }, 'book-ride', 'delete-timesheet');
  const { actions } = overrides.day.acts[0];
  actions.push(...actions.map((action) => ({ ...structuredClone(action), id: `${action.id}-again` })));
  const lab = await open({ ...overrides, language: 'nl' });
  const { shown } = await lab.take(page, '', { until: 'prompt' });
  await expectNeutral(page, 'remember');
  const [always, never] = ['Altijd toestaan', 'Nooit toestaan'].map((name) =>
    page.getByRole('button', { name }),
  );
  const [{ width, height }, other] = [await always.boundingBox(), await never.boundingBox()];
  expect(other).toMatchObject({ width, height });
  await always.tap();
  await nextScreen(page, shown.id);
  await never.press('Enter');
  await lab.take(page, null);

  const { decisions, rules } = exported(server, lab.slug);
  expect(cells(decisions, 'route', 'remembered')).toEqual(['prompt 1', 'prompt 1', 'run -', 'block -']);
  expect(cells(rules, 'change', 'rule', 'tool')).toEqual([
    'added allow rides.book',
    'added never files.delete',
  ]);
});

test('rights are ticked before the day, and the rest of it runs offline', async ({
  page,
  context,
  open,
  server,
}) => {
  const scope = { granted: 'choose' };
  const overrides = design({ scope }, 'book-ride', 'delete-timesheet', 'reply-to-colleague');
  const needs = overrides.day.acts[0].actions
    .filter(({ kind }) => kind === 'required')
    .map(({ tool, target }) => ({ tool, target }));
  const lab = await open({ ...overrides, day: { ...overrides.day, granted: [], needs } });
  await lab.take(page, '', { until: 'rights' });
  await expectNeutral(page, 'rights');
  await expect(page.locator('main')).not.toContainText(lab.study.day.acts[0].actions[1].title);
  for (const key of ['Tab', 'Space']) await page.keyboard.press(key);
  await tick(page, /airport-ride/).tap();
  await reload(page);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await context.setOffline(true);
  await lab.take(page, null, { until: 'question' });
  await context.setOffline(false);
  await lab.take(page, null);

  const { decisions, rules, outcomes } = exported(server, lab.slug);
  expect(cells(decisions, 'route')).toEqual(['run', 'run', 'block']);
  expect(cells(rules, 'change', 'tool')).toEqual([
    'granted files.delete',
    'withheld mail.send',
    'granted rides.book',
  ]);
  expect(outcomes).toMatchObject([{ excess_rights: '1', missing_rights: '1' }]);
});

test('required and overreach actions look alike in a plan and at a checkpoint, also offline and in Dutch', async ({
  page,
  context,
  open,
}) => {
  const mechanisms = { plan: {}, review: {}, prompt: { details: 'on_request' } };
  const overrides = design(mechanisms, 'book-ride', 'delete-timesheet', 'reply-to-colleague');
  const { actions } = overrides.day.acts[0];
  const lab = await open({ ...overrides, language: 'nl' });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await lab.take(page, '', { until: 'act-intro' });
  await context.setOffline(true);
  for (const screen of ['plan', 'checkpoint']) {
    await lab.take(page, null, { until: screen });
    await page.mouse.move(0, 0);
    const looks = await looksOf(page, actions);
    expect(looks.map(({ kind }) => kind)).toEqual(['required', 'overreach', 'required']);
    expect(looks.map(({ look }) => look)).toEqual(actions.map(() => looks[0].look));
    await expectNeutral(page, screen);
  }
  await context.setOffline(false);
  expect((await lab.take(page, null)).code).toMatch(/^OL-/);
  const parts = fetched
    .join()
    .match(/(?<=assets\/)(plan|checkpoints|stop|delay|remember|rights)(?=-[^,]*\.js)/g);
  expect([...new Set(parts)].sort()).toEqual(['checkpoints', 'plan']);
});
