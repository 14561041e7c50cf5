import { SHIPPED, shippedStudy } from '../src/core/study/testing/studies';
import { click, confirm, expect, test } from './support/console';
import { expectAccessible } from './support/participant-test';

test('the gallery shows each study’s question and demo, and starts a study from one', async ({
  admin,
  server,
}) => {
  await admin.setViewportSize({ width: 360, height: 740 });
  await admin.goto('/admin/new');
  const questions = admin.getByRole('list', { name: 'Shipped studies' }).getByRole('heading');
  await expect(questions).toHaveCount(SHIPPED.length);
  expect((await questions.allTextContents()).sort()).toEqual(
    SHIPPED.map((id) => shippedStudy(id).study.analysis.question).sort(),
  );
  await expectAccessible(admin, 'the gallery');

  const { study } = shippedStudy('long-day');
  await admin.getByRole('link', { name: `Synthetic demo of ${study.id}` }).click();
  await expect(admin.getByText('These sessions were generated')).toBeVisible();
  await expect(admin.getByText(study.analysis.hypotheses[0].text).first()).toBeVisible();

  await admin.getByRole('link', { name: 'All shipped studies' }).click();
  await click(admin, `Use this study: ${study.id}`);
  await admin.getByRole('textbox', { name: 'ID' }).fill('from-the-gallery');
  await confirm(admin, 'Create study');
  const { source } = await server.operator.call('get_draft', { slug: 'from-the-gallery' });
  expect(source).toContain(study.analysis.question);

  await admin.goto('/admin/demos/no-such-study');
  await expect(admin.getByText('No shipped study is called "no-such-study".')).toBeVisible();
});
