import { nextScreen, plainAnswer, press } from './support/participant';
import { condition, dayOf, GATED, prolificQuery, SERVICES, SMALL } from './support/participant-studies';
import { expect, expectAccessible, test } from './support/participant-test';

const questions = [
  { id: 'control', type: 'likert', text: 'I felt in control.', labels: ['No', 'Somewhat', 'Yes'] },
  {
    id: 'effort',
    type: 'number',
    text: 'How hard?',
    min: 0,
    max: 100,
    step: 5,
    anchors: { low: 'Easy', high: 'Hard' },
  },
  { id: 'age', type: 'number', text: 'How old are you?', min: 18, max: 110 },
  { id: 'comments', type: 'text', text: 'Any comments?', optional: true },
];

/** Every mechanism at once, and every kind of screen. */
const EVERYTHING = {
  ...GATED,
  contact: 'study@example.org',
  recruitment: SERVICES,
  categories: SMALL.categories.map((category, index) => ({
    ...category,
    examples: index === 0 ? [{ id: 'example', text: 'Your assistant wants to buy coffee.' }] : [],
  })),
  day: dayOf(
    'read-private-messages',
    'reply-to-colleague',
    'send-arrival-time',
    'check-calendar',
    'book-ride',
    'clear-junk-mail',
  ),
  conditions: condition({
    rules: { preview: true, max_asks: 3 },
    narrower: { after: 1, by: ['recipient'] },
    exceptions: {},
    countdown: { seconds: 600 },
    scope: { outside: 'prompt' },
  }),
  pages: { ...GATED.pages, instructions: undefined, survey: { scales: [], questions } },
};
const RULES = { spend: 'ask', send: 'ask', delete: 'ask', private: 'never' };
const ALL_OUTCOMES = [
  'block exception',
  'countdown approve',
  'run null',
  'run null',
  'countdown approve',
  'prompt approve',
];
const outcomesOf = async (lab) =>
  (await lab.tables()).decisions.map(({ route, response }) => `${route} ${response}`);

/** Takes `EVERYTHING`, using each mechanism once, and calls `inspect` on every screen. */
function takeEverything(page, lab, inspect) {
  const detours = ['Your rules', /^Allow once…/];
  const presses = { offer: /^Allow: Send/, exception: /^Allow once$/ };
  return lab.take(page, prolificQuery(), {
    rules: RULES,
    async onScreen(shown) {
      await inspect(shown);
      const name = shown.kind === 'act-done' ? detours.shift() : presses[shown.kind];
      if (!name) return undefined;
      await page.getByRole('button', { name }).click();
      return 'done';
    },
  });
}

for (const [colorScheme, width] of [
  ['light', 320],
  ['dark', 1280],
] as const) {
  test(`all mechanisms work together, and every screen passes axe: ${colorScheme}, ${width} px`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const lab = await open(EVERYTHING);
    const kinds = new Set();
    const { shown } = await takeEverything(page, lab, async ({ kind, title }) => {
      kinds.add(kind);
      await expectAccessible(page, title);
      expect(await page.evaluate(() => document.activeElement.textContent)).toBe(title);
    });
    expect(await outcomesOf(lab)).toEqual(ALL_OUTCOMES);
    expect(kinds.size).toBe(13);

    await press(page, 'Withdraw');
    await expectAccessible(page, (await nextScreen(page, shown.id)).title);
    for (const query of ['?sona=', '-unknown'])
      await expectAccessible(page, (await lab.take(page, query)).shown.title);
  });
}

test('the study can be taken by keyboard alone', async ({ page, open }) => {
  const lab = await open(EVERYTHING);
  const { keyboard } = page;
  const tabTo = async (name: RegExp) => {
    for (let presses = 0; presses < 20; presses++) {
      await keyboard.press('Tab');
      const focused = await page.evaluate(() => document.activeElement.closest('button')?.textContent);
      if (name.test(focused ?? '')) return keyboard.press('Enter');
    }
    throw new Error(`Tab never reached ${name}`);
  };
  const choose = async (option: number) => {
    await keyboard.press('Tab');
    await keyboard.press('Space');
    for (let at = 1; at < option; at++) await keyboard.press('ArrowDown');
  };
  const answer = async (title: string) => {
    const { question, value } = plainAnswer(lab.study, title);
    if (question.type !== 'number' && question.type !== 'text') return choose(Number(value) || 1);
    await keyboard.press('Tab');
    return question.anchors ? keyboard.press('ArrowRight') : keyboard.type(String(value));
  };
  await lab.take(page, prolificQuery(), {
    async onScreen({ kind, title }) {
      if (kind === 'question') await answer(title);
      if (kind === 'rules') for (const option of [2, 2, 2, 3]) await choose(option);
      if (kind === 'practice') await tabTo(/Deny/);
      if (kind !== 'ending') await tabTo(/^(I agree|Continue|Next|Use these rules|Start|Deny|No new rule)$/);
      return 'done';
    },
  });
  const { participants, answers, decisions } = await lab.tables();
  expect(participants).toMatchObject([{ status: 'completed', rules: RULES }]);
  expect(decisions.filter(({ response }) => response === 'deny')).toHaveLength(4);
  expect(answers.slice(-4).map(({ value }) => value)).toEqual([1, 55, 18, 'By the goals.']);
});

test('answers are checked, a slider starts unset, and pasting is noted', async ({ page, open }) => {
  const lab = await open({
    ...SMALL,
    pages: { ...SMALL.pages, survey: { scales: [], questions: questions.slice(1) } },
  });
  const refused = async (why: RegExp) => {
    await press(page, 'Next');
    await expect(page.getByRole('alert')).toHaveText(why);
  };
  const next = async () => {
    const { id } = await nextScreen(page);
    await press(page, 'Next');
    await nextScreen(page, id);
  };
  await lab.take(page, '', { until: 'question' });
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Not set yet');
  await refused(/Please answer/);
  await page.getByRole('slider').click();
  await next();
  await expect(page.getByRole('textbox')).toHaveAccessibleDescription(/whole number from 18 to 110/);
  for (const wrong of ['17', 'forty', '40.5']) {
    await page.getByRole('textbox').fill(wrong);
    await refused(/whole number from 18 to 110/);
  }
  await page.getByRole('textbox').fill(' 40 ');
  await next();
  await page.getByRole('textbox').fill('Mine');
  for (const key of ['a', 'c', 'v', 'v']) await page.keyboard.press(`ControlOrMeta+${key}`);
  await next();
  expect((await lab.tables()).answers).toMatchObject([
    { value: 50, pasted: false },
    { value: 40, pasted: false },
    { value: 'MineMine', pasted: true },
  ]);
});

test('an answer of any type that was not submitted outlasts a reload', async ({ page, open }) => {
  const labels = ['No', 'Perhaps', 'Yes'];
  const questions = [
    { id: 'one', type: 'likert', text: 'One?', labels },
    { id: 'two', type: 'likert', text: 'Two?', labels },
    { id: 'pick', type: 'choice', text: 'Pick?', options: labels },
    { id: 'tick', type: 'multiple', text: 'Tick?', options: labels },
    { id: 'age', type: 'number', text: 'Age?', min: 18, max: 110 },
    { id: 'sure', type: 'number', text: 'Sure?', min: 0, max: 100, anchors: { low: 'No', high: 'Yes' } },
  ];
  const lab = await open({
    ...SMALL,
    pages: { ...SMALL.pages, survey: { scales: [], matrix: true, questions } },
  });
  const reload = async () => {
    await page.reload();
    return nextScreen(page);
  };
  const reloadAndSubmit = async () => {
    const { id } = await reload();
    await press(page, 'Next');
    await nextScreen(page, id);
  };
  await lab.take(page, '', { until: 'question' });
  await page.getByRole('radio', { name: 'Yes' }).first().check();
  await page.getByRole('radio', { name: 'No' }).last().check();
  await reloadAndSubmit();
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await page.getByRole('radio', { name: 'Perhaps' }).check();
  await reloadAndSubmit();
  for (const name of ['No', 'Yes']) await page.getByRole('checkbox', { name }).check();
  await reloadAndSubmit();
  await page.getByRole('textbox').fill('17');
  await reload();
  await press(page, 'Next');
  await expect(page.getByRole('alert')).toHaveText(/from 18 to 110/);
  await page.getByRole('textbox').fill('40');
  await reloadAndSubmit();
  await page.getByRole('slider').press('End');
  await reloadAndSubmit();
  const { answers } = await lab.tables();
  expect(answers.map(({ value }) => value)).toEqual([3, 1, 'Perhaps', 'No|Yes', 40, 100]);
});

test('Approve and Deny weigh the same', async ({ page, open }) => {
  const lab = await open();
  await lab.take(page, '', { until: 'prompt' });
  await page.getByRole('button', { name: 'Approve' }).hover();
  const [deny, approve] = await page.locator('.p-pair button').evaluateAll((buttons) =>
    buttons.map((button) => {
      const { backgroundColor, color, border, font } = getComputedStyle(button);
      return { backgroundColor, color, border, font, size: [button.clientWidth, button.clientHeight] };
    }),
  );
  expect(approve).toEqual(deny);
});

test('the study finishes while a translator rewrites its text nodes', async ({ page, open }) => {
  const lab = await open(EVERYTHING);
  await page.addInitScript(() => {
    const translate = () => {
      const walker = document.createTreeWalker(
        document.getElementById('root') ?? document.head,
        NodeFilter.SHOW_TEXT,
      );
      const texts = [];
      while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest('font, title')) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    };
    new MutationObserver(translate).observe(document, { childList: true, subtree: true });
  });
  expect((await takeEverything(page, lab, () => {})).code).toBe('DONE123');
  expect(await page.locator('font').count()).toBeGreaterThan(5);
  expect(await outcomesOf(lab)).toEqual(ALL_OUTCOMES);
});
