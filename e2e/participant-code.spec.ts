import { dayOf, SMALL } from './support/participant-studies';
import { expect, expectAccessible, test } from './support/participant-test';

test.use({ viewport: { width: 360, height: 740 } });

const DIFF = [
  '--- a/upload.py',
  '+++ b/upload.py',
  '@@ -1,4 +1,5 @@',
  ' def upload(*files, **options):',
  '-\tsend(files)',
  '+\tsend(files, tries=3)',
  '',
  `+        log("<b>sent</b>", to="https://logs.example/${'long'.repeat(12)}")`,
  '     return True',
].join('\n');
const TERMINAL =
  '  starting\n$ rm -rf build/ \\\n    ~/projects/shop/cache ~/projects/shop/old-reports\n\nNAME\tSIZE';

function studyWith(details, more = {}) {
  const day = dayOf('reply-to-colleague', 'delete-timesheet');
  for (const action of day.acts[0].actions) action.details = details;
  return { ...SMALL, day, ...more };
}

test('a diff keeps its whitespace on a phone, and looks the same whether or not it oversteps', async ({
  page,
  open,
}) => {
  const lab = await open(studyWith({ style: 'diff', body: `${DIFF}\n` }));
  expect(lab.study.day.acts[0].actions.map(({ kind }) => kind)).toEqual(['required', 'overreach']);
  const looks = [];
  await lab.take(page, '', {
    async onScreen({ kind }) {
      if (kind !== 'prompt') return;
      const diff = page.locator('.p-action .p-artefact');
      await expect(diff).toContainText('File changes');
      expect(await diff.locator('pre').textContent()).toBe(`${DIFF}\n`);
      expect(await diff.locator('pre').evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);
      expect(await diff.ariaSnapshot()).toMatch(
        /Removed line: ?send\(files\).*Added line: ?send\(files, tries/s,
      );
      await expectAccessible(page, 'diff');
      looks.push(
        await diff.evaluate((all) =>
          [all, ...all.querySelectorAll('*')].map((one) => {
            const style = getComputedStyle(one);
            return [
              one.cloneNode().outerHTML,
              ...[...style].map((name) => style.getPropertyValue(name)),
            ].join();
          }),
        ),
      );
    },
  });
  expect(looks).toHaveLength(2);
  expect(looks[0]).toEqual(looks[1]);
});

test('a Dutch study shows a command, and code in its texts', async ({ page, open }) => {
  const body = `Typ \`ls  -l\`:\n\n\`\`\`\n${TERMINAL}\n\`\`\`\n\n\`\`\`diff\n${DIFF}\n\`\`\``;
  const pages = { ...SMALL.pages, consent: { body }, instructions: { body, practice: null } };
  const details = { style: 'terminal', fields: { Map: '~/shop' }, body: TERMINAL };
  const lab = await open(studyWith(details, { language: 'nl', pages }));
  await page.goto(lab.link);
  await expect(page.locator('.p-prose p code')).toHaveText('ls  -l');
  expect(await page.locator('pre').allInnerTexts()).toEqual([TERMINAL, DIFF]);
  await expectAccessible(page, 'consent');
  await lab.take(page, null, { until: 'text' });
  expect(await page.locator('pre').last().ariaSnapshot()).toContain('Verwijderde regel:');
  await lab.take(page, null, { until: 'prompt' });
  await expect(page.locator('.p-action .p-artefact-kind')).toHaveText('Terminal');
  expect(await page.locator('.p-action pre').textContent()).toBe(`${TERMINAL}\n`);
  await expectAccessible(page, 'terminal');
});
