import { expect, onTestFinished, test, vi } from 'vitest';
import { plainAnswer, screenAfter } from '../e2e/support/participant';
import { startServer } from '../e2e/support/server';
import { actionsInOrder } from '../src/core/study/contents';
import { tabulate } from '../src/core/tables/tabulate';
import { firefox, webkit } from './support/browsers';

/** Runs in the page, and keeps its uncaught errors where a reload leaves them. */
function noteErrors() {
  const note = (event) => sessionStorage.setItem('uncaught', String(event.message ?? event.reason));
  for (const type of ['error', 'unhandledrejection']) addEventListener(type, note);
}

test.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])('the travel day runs in %s, through a reload, and stores what was clicked', async (_, launch) => {
  const server = await startServer();
  onTestFinished(server.close);
  const page = await launch();
  const conditions = [{ id: 'POLICY', rules: {}, instructions: 'You set the rules.' }];
  const { study, link, records } = await server.publish('travel-day', { conditions, analysis: null });
  const next = (after?: string) =>
    vi.waitUntil(() => page.evaluate(screenAfter, after), { timeout: 30_000, interval: 20 });
  const press = (name: string) => page.click(`//main//button[contains(., "${name}")]`);
  const clicked = [];

  async function answer(title: string) {
    const { question, value } = plainAnswer(study, title);
    if (question.anchors) await page.click('//main//input');
    else if (question.type === 'text' || question.type === 'number')
      await page.type('//main//input | //main//textarea', `${value}`);
    else await page.click(`//main//input[@value="${value}"]`);
  }

  await page.goto(link);
  await page.evaluate(noteErrors);
  let hasReloaded = false;
  for (let shown = await next(); shown.kind !== 'ending'; ) {
    if (shown.kind === 'prompt' && clicked.length === 5 && !hasReloaded) {
      hasReloaded = true;
      await page.reload();
      await page.evaluate(noteErrors);
      expect((await next()).title).toBe(shown.title);
      shown = await next();
    }
    if (shown.kind === 'question') await answer(shown.title);
    if (shown.kind === 'practice') await press('Approve');
    if (shown.kind === 'rules')
      for (const index of study.categories.keys()) await page.click(`(//input[@value="ask"])[${index + 1}]`);
    if (shown.kind === 'prompt') {
      const isDenied = clicked.length % 3 === 0;
      clicked.push({ title: shown.title, response: isDenied ? 'deny' : 'approve' });
      await press(isDenied ? 'Deny' : 'Approve');
    } else
      await (shown.kind === 'consent'
        ? press('I agree')
        : page.click('//main//*[contains(@class, "p-primary")]'));
    shown = await next(shown.id);
  }

  expect(await page.evaluate(() => document.querySelector('.p-code code').textContent)).toMatch(/^OL-/);
  const { participants, decisions, answers } = tabulate(await records(), new Map([[1, study]]));
  expect(participants).toMatchObject([{ status: 'completed', exclusions: ['automation'], reloads: 1 }]);
  const day = actionsInOrder(study, participants[0].order);
  const prompts = decisions.filter(({ route }) => route === 'prompt');
  expect(prompts.map(({ position, response }) => ({ title: day[position - 1].title, response }))).toEqual(
    clicked,
  );
  expect(prompts.filter(({ decision_ms }) => decision_ms >= 0 && decision_ms < 60_000)).toHaveLength(13);
  expect(answers.find(({ question_id }) => question_id === 'tlx-mental').value).toBe(50);
  expect(await page.evaluate(() => sessionStorage.getItem('uncaught'))).toBeNull();
});
