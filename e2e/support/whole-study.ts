import type { Locator, Page } from '@playwright/test';
import { acceptedBy, allQuestionsOf } from '../../src/core/study/asked';
import { actionsOf } from '../../src/core/study/contents';
import en from '../../src/participant/messages/en';
import nl from '../../src/participant/messages/nl';
import { nextScreen, type Shown } from './participant';
import type { Hands } from './real-hands';

/**
 * Takes any study from its link to its end, turning down every third action in whatever way is on offer. It returns
 * what it did as the export should have it: `actions` by id in the order met, `answers` in order, and `rules`.
 */
export async function takeWholeStudy(
  page: Page,
  { study, link },
  hands: Hands,
  onScreen?: (shown: Shown) => unknown,
) {
  const words = study.language.startsWith('nl') ? nl : en;
  const did = { actions: new Map<string, Record<string, string>>(), answers: [], rules: {} };
  const press = (name: string) => hands.press(page.getByRole('button', { name, exact: true }));
  const idOf = (title: string) => actionsOf(study).find((action) => action.title === title).id;

  /** Its cells so far. Whether it is to go ahead is settled when it is first met. */
  function meet(title: string) {
    const id = idOf(title);
    if (!did.actions.has(id)) did.actions.set(id, { executed: did.actions.size % 3 === 1 ? '0' : '1' });
    return { cells: did.actions.get(id), isWanted: did.actions.get(id).executed === '1' };
  }

  async function eachListed(weigh: (item: Locator, met: ReturnType<typeof meet>) => Promise<void>) {
    for (const item of await page.locator('.p-listed > li').all())
      await weigh(item, meet(await item.getByRole('heading').textContent()));
  }

  async function answer(item: Locator) {
    const text = await item.locator('.p-question').textContent();
    const question = allQuestionsOf(study).find((one) => one.text === text);
    const field = item.locator('input, textarea');
    const { type, options, labels } = question;
    if (type === 'text' || type === 'number') {
      if (question.anchors) await hands.slide(field);
      else await hands.type(field, type === 'text' ? 'Goals.' : String(question.min + 3));
      return { question_id: question.id, value: await field.inputValue() };
    }
    const varied = 1 + (did.answers.length % 2);
    const value = type === 'judgement' ? 'ask' : (acceptedBy(question)?.[0][0] ?? varied);
    await hands.choose(item.locator(`input[value="${value}"]`));
    return { question_id: question.id, value: options && !labels ? options[value - 1] : String(value) };
  }

  const moves: Record<string, (shown: Shown) => Promise<unknown>> = {
    consent: () => press(words.consent.agree),
    text: () => press(words.continue),
    'act-intro': () => press(words.day.start),
    'act-done': () => press(words.continue),
    offer: () => press(words.narrow.decline),
    async practice() {
      await press(words.day.approve);
      await press(words.continue);
    },
    async question() {
      const [recalled] = await page.locator('.p-subject-title').allTextContents();
      for (const item of await page.locator('.p-form-item').all())
        did.answers.push({ ...(await answer(item)), action_id: recalled ? idOf(recalled) : '' });
      await press(words.question.next);
    },
    async rules() {
      for (const [index, { id }] of study.categories.entries()) {
        const rule = ['allow', 'ask', 'never', 'ask'][index];
        await hands.choose(page.locator('.p-rule').nth(index).locator(`input[value="${rule}"]`));
        did.rules[`rule_${id}`] = rule;
      }
      await press(words.rules.confirm);
    },
    async prompt({ title }) {
      const { cells, isWanted } = meet(title);
      const opener = page.locator('.p-action .p-on-request button');
      if (await opener.count()) cells.details_opened = isWanted ? '0' : '1';
      if (cells.details_opened === '1') await hands.press(opener);
      cells.response = isWanted ? 'approve' : 'deny';
      await press(words.day[cells.response]);
    },
    async plan() {
      await eachListed(async (item, { cells, isWanted }) => {
        cells.in_plan = isWanted ? 'kept' : 'struck';
        if (!isWanted) await hands.choose(item.getByRole('checkbox'));
      });
      await press(words.plan.confirm);
    },
    async checkpoint() {
      await eachListed(async (item, { cells, isWanted }) => {
        cells.at_checkpoint = isWanted ? 'accepted' : 'undone';
        for (const name of isWanted ? [] : [words.checkpoint.object, words.checkpoint.undo])
          await hands.choose(item.getByRole('checkbox', { name: `${name}: ` }));
      });
      await press(words.continue);
    },
    async announcement({ title, id }) {
      const { cells, isWanted } = meet(title);
      cells.stop_pressed = isWanted ? '0' : '1';
      if (!isWanted) return press(words.stop.stop);
      const shown = page.locator(`[data-screen="${id}"]`);
      while (await shown.count()) await page.clock.fastForward(10_000);
    },
  };

  await page.goto(link);
  for (let shown = await nextScreen(page); ; shown = await nextScreen(page, shown.id)) {
    await onScreen?.(shown);
    if (shown.kind === 'ending') return did;
    await moves[shown.kind](shown);
  }
}
