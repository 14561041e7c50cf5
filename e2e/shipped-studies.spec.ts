import { designOf } from '../src/core/study/design/design';
import { SHIPPED, shippedStudy } from '../src/core/study/testing/studies';
import en from '../src/participant/messages/en';
import { expect, exported, heading, test } from './support/participant-test';
import { finger, keys } from './support/real-hands';
import { takeWholeStudy } from './support/whole-study';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DONE_BY_HAND = ['response', 'in_plan', 'at_checkpoint', 'stop_pressed', 'details_opened'];

/** On a busy computer, an announcement must not run out before Stop is pressed. The test moves the clock on itself. */
const withLongAnnouncements = (id: string) => ({
  conditions: shippedStudy(id).study.conditions.map((one) => ({ ...one, stop: one.stop && { seconds: 40 } })),
});

function expectRows({ participants, decisions, answers }, did, { study, group }) {
  expect(participants).toMatchObject([{ status: 'completed', included: '1', ...did.rules }]);
  expect(participants[0].condition.split('|')).toContain(group.cells[0].levels.condition);
  expect(decisions).toHaveLength(study.day.acts.flatMap(({ actions }) => actions).length);
  const byHand = decisions.flatMap((row) => {
    const cells = DONE_BY_HAND.filter((column) => row[column]).map((column) => [column, row[column]]);
    return cells.length > 0
      ? [[row.action_id, { executed: row.executed, ...Object.fromEntries(cells) }]]
      : [];
  });
  expect(byHand).toEqual([...did.actions]);
  expect(answers).toMatchObject(did.answers);
  if (!study.bonus) return;
  const errors = decisions.filter(({ kind, executed }) => (kind === 'required') !== (executed === '1'));
  expect(Number(participants[0].bonus)).toBe(Math.max(0, 10 - errors.length) / 10);
}

// Most of a finger's time is spent between taps, so the studies are taken side by side.
for (const [way, handsOn, device, groupAt] of [
  ['touch', finger, PHONE, -1],
  ['keyboard', keys, {}, 0],
] as const) {
  test(`every shipped study runs from link to export by ${way}`, async ({ browser, server, open }) => {
    test.setTimeout(400_000);
    async function take(id: string) {
      const lab = await open(withLongAnnouncements(id), id);
      const { study } = lab;
      const group = designOf(study).groups.at(groupAt);
      await lab.call('start_wave', { name: '', target: 1, ratios: { [group.id]: 1 } });
      const page = await browser.newPage(device);
      if (group.cells.some(({ stop }) => stop)) await page.clock.install();
      const did = await takeWholeStudy(page, lab, handsOn(page), async ({ kind, title }) => {
        const { text, fits } = await page.evaluate(() => ({
          text: document.body.textContent,
          fits: document.documentElement.scrollWidth <= document.documentElement.clientWidth,
        }));
        expect(fits, `${kind}: ${title}`).toBe(true);
        for (const giveaway of Object.values(en.reason.scope)) expect(text).not.toContain(giveaway);
      });
      await expect(heading(page, study.pages.debrief.title)).toBeVisible();
      await expect(page.locator('.p-code code')).toHaveText(/^OL-/);
      await expect(page.locator('html')).toHaveAttribute('lang', study.language);
      await page.close();
      return { id, did, study, group };
    }
    for (const { id, did, ...taken } of await Promise.all(SHIPPED.map((id) => test.step(id, () => take(id)))))
      await test.step(`the export of ${id}`, () => expectRows(exported(server, taken.study.id), did, taken));
  });
}
