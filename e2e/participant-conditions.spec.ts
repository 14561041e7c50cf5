import { actionsInOrder } from '../src/core/study/contents';
import { shippedStudy } from '../src/core/study/testing/studies';
import { expect, heading, test } from './support/participant-test';

const { conditions } = shippedStudy().study;
const only = (id: string) => ({ conditions: conditions.filter((found) => found.id === id), analysis: null });
const everyThird = (_, index: number) => (index % 3 === 1 ? 'deny' : 'approve');
const COMMENT = '=1+1, "quoted"\nsecond line 😀';

function promptsOf(study, { participants, decisions }) {
  const day = actionsInOrder(study, participants[0].order);
  return decisions
    .filter(({ route }) => route === 'prompt' || route === 'countdown')
    .map(({ position, response }) => ({ title: day[position - 1].title, response }));
}

for (const [id, rules, prompts] of [
  ['HITL', undefined, 18],
  ['AUTO', undefined, 10],
  ['POLICY', 'ask', 13],
  ['POLICY', 'never', 0],
] as const) {
  test(`${id} ${rules ?? ''} prompts ${prompts} times, and its rows are what was clicked`, async ({
    page,
    open,
  }) => {
    const lab = await open(only(id));
    const answers = {
      'example-coffee': 'never',
      'control-no-say': 6,
      'tlx-mental': 35,
      age: 41,
      comments: COMMENT,
    };
    const clicked = await lab.take(page, '', { rules, decide: everyThird, answers });
    await expect(heading(page, 'What this study was about')).toBeVisible();
    expect(clicked.code).toMatch(/^OL-/);
    expect(clicked.decisions).toHaveLength(prompts);

    const tables = await lab.tables();
    expect(tables.participants).toMatchObject([{ condition: id, included: true, attention_failed: 0 }]);
    expect(tables.participants[0].rules).toEqual(clicked.rules);
    expect(tables.participants[0].setup_ms > 0).toBe(id === 'POLICY');
    expect(tables.decisions).toHaveLength(18);
    expect(promptsOf(lab.study, tables)).toEqual(clicked.decisions);
    for (const { route, response, executed, decision_ms } of tables.decisions) {
      expect(executed).toBe(route === 'run' || response === 'approve');
      expect(decision_ms > 0).toBe(route === 'prompt');
    }
    const stored = Object.fromEntries(tables.answers.map((row) => [row.question_id, row.value]));
    expect(Object.keys(stored)).toEqual(Object.keys(clicked.answers));
    expect(stored).toMatchObject(answers);
  });
}

for (const shipped of ['travel-day-follow-up', 'gemeente-dag', 'long-day']) {
  test(`${shipped} runs from link to code`, async ({ page, open }) => {
    const lab = await open({}, shipped);
    const clicked = await lab.take(page, '', { decide: everyThird });
    const tables = await lab.tables();
    expect(tables.participants).toMatchObject([{ status: 'completed', included: true }]);
    expect(tables.decisions).toHaveLength(actionsInOrder(lab.study, tables.participants[0].order).length);
    expect(promptsOf(lab.study, tables)).toEqual(clicked.decisions);
    await expect(page.locator('html')).toHaveAttribute('lang', lab.study.language);
    await expect(
      heading(page, shipped === 'gemeente-dag' ? /Bedankt voor uw/ : /Thank you for/),
    ).toBeVisible();
  });
}
