import { actionsInOrder } from '../src/core/study/contents';
import { shippedStudy } from '../src/core/study/testing/studies';
import { expect, exported, heading, test } from './support/participant-test';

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
  test(`${id} ${rules ?? ''} prompts ${prompts} times, and its exported rows are what was clicked`, async ({
    page,
    server,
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

    const { participants, decisions, answers: answered } = exported(server, lab.slug);
    const ruleCells = Object.entries(clicked.rules).map(([category, rule]) => [`rule_${category}`, rule]);
    expect(participants).toMatchObject([{ condition: id, included: '1', ...Object.fromEntries(ruleCells) }]);
    expect(participants[0].setup_ms > 0).toBe(id === 'POLICY');
    expect(decisions).toHaveLength(18);
    expect(promptsOf(lab.study, { participants, decisions })).toEqual(clicked.decisions);
    for (const row of decisions) {
      expect(row.executed).toBe(row.route === 'run' || row.response === 'approve' ? '1' : '0');
      expect(row.decision_ms > 0).toBe(row.route === 'prompt');
    }
    const stored = Object.fromEntries(answered.map((row) => [row.question_id, row.value]));
    expect(Object.keys(stored)).toEqual(Object.keys(clicked.answers));
    expect(stored).toMatchObject({ ...answers, 'control-no-say': '6', 'tlx-mental': '35', age: '41' });
  });
}
