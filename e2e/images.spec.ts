import { randomUUID } from 'node:crypto';
import { unzipSync } from 'fflate';
import { stringify } from 'yaml';
import { fetchRecords } from '../src/api/fetch-records';
import { pushStudy } from '../src/cli/backend/push';
import { requireStudyFile } from '../src/cli/study-file';
import { imageFile } from '../src/core/study/images/image-file';
import { IMAGES, picturedStudy, png, sha256, writePictured } from '../src/core/study/testing/images';
import { scratchFolder } from '../src/testing/cli';
import { click, confirm, downloaded, expect, expectAccessible, goTo, test } from './support/console';
import { expectSaved, field, formsOf, openTab, unfold } from './support/editor';
import { press, takeStudy } from './support/participant';

const ALT = 'Sales rose in each quarter.';
const newId = () => `test-${randomUUID().slice(0, 8)}`;
const chosen = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });
const widthOf = (image) => image.evaluate(({ naturalWidth }) => naturalWidth);

async function pushed(server) {
  const folder = scratchFolder();
  const study = picturedStudy(newId());
  const file = requireStudyFile(writePictured(folder.path, study));
  folder.remove();
  await pushStudy(server.operator, file, { open: true });
  return { study: file.study, slug: file.study.id };
}

test('an image is there with its screen: after a dropped request, offline, and after a reload', async ({
  page,
  context,
  server,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { study, slug } = await pushed(server);
  await page.addInitScript(() => {
    window.wereReady = [];
    const seen = new WeakSet();
    new MutationObserver(() => {
      for (const one of document.querySelectorAll('.p-picture'))
        if (!seen.has(one) && seen.add(one)) window.wereReady.push(one.complete && one.naturalWidth > 0);
    }).observe(document, { childList: true, subtree: true });
  });
  const hosts = new Set();
  page.on(
    'request',
    (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).origin),
  );
  let asked = 0;
  await page.route('**/rpc/get_image_part', (route) => (++asked % 2 ? route.abort() : route.continue()));

  await takeStudy(page, `/s/${slug}`, { study, until: 'text' });
  await expect(page.getByRole('img', { name: 'A green disc' })).toBeVisible();
  await takeStudy(page, null, { study, until: 'act-intro' });
  await page.unroute('**/rpc/get_image_part');
  expect(await page.evaluate(() => window.wereReady)).toEqual([true]);

  await page.reload();
  await takeStudy(page, null, { study, until: 'act-intro' });
  await context.setOffline(true);
  await press(page, 'Start');
  const chart = page.locator('.p-action').getByRole('img', { name: ALT });
  await expect(chart).toBeVisible();
  expect((await chart.boundingBox()).width).toBeLessThan(320);
  expect(await page.evaluate(() => window.wereReady.at(-1))).toBe(true);

  await context.setOffline(false);
  await expectAccessible(page);
  await takeStudy(page, null, { study });
  await expect(page.getByRole('img', { name: 'A thank-you card' })).toBeVisible();
  expect([...hosts]).toEqual([server.url]);
});

test('an image is uploaded in the editor, and shows in the preview, Materials and replay', async ({
  admin: page,
  server,
  browser,
}) => {
  const { study, slug } = await pushed(server);
  const participant = await browser.newPage();
  await takeStudy(participant, `${server.url}/s/${slug}`, { study });
  await participant.close();

  await page.goto(`/admin/studies/${slug}/write`);
  await expect(formsOf(page).getByText('Shown in 1 place')).toHaveCount(4);
  await openTab(page, 'Day');
  await unfold(page, 'Add a chart');
  const upload = field(page, 'Replace the image').first();
  const [jpeg, webp] = await page
    .evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 222, height: 111 });
      return ['jpeg', 'webp'].map((type) => canvas.toDataURL(`image/${type}`).split(',')[1]);
    })
    .then((all) => all.map((data) => Buffer.from(data, 'base64')));
  expect(imageFile('a.webp', webp).type).toBe('image/webp');
  for (const [name, bytes] of Object.entries({ 'cut.jpg': jpeg, 'cut.webp': webp })) {
    await upload.setInputFiles(chosen(name, bytes.subarray(0, -10)));
    await expect(formsOf(page).getByText(`${name} is damaged`)).toBeVisible();
  }
  await upload.setInputFiles(chosen('photo.jpg', jpeg));
  await expect(field(page, 'Image file').first()).toHaveValue('photo.jpg');
  await expect.poll(() => widthOf(page.locator('.p-box').getByRole('img', { name: ALT }))).toBe(222);
  await expectSaved(page);
  await expectAccessible(page);

  const zip = await downloaded(page, () => click(page, 'Download the study file'));
  expect(sha256(unzipSync(zip.bytes)['photo.jpg'])).toBe(sha256(jpeg));

  await goTo(page, 'Materials');
  const widths = () =>
    page.locator('.materials img').evaluateAll((all) => all.map((one) => one.naturalWidth));
  await expect.poll(widths).toEqual(expect.arrayContaining([120, 222, 300, 40]));

  await goTo(page, 'Publish');
  await click(page, 'Publish version 2');
  await expect(page.getByRole('dialog')).toContainText('change of design');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Publish/ })
    .click();
  await expect(page.getByRole('dialog')).toBeHidden();

  // The session keeps the image of its own version.
  const [{ participant_id }] = (await fetchRecords(server.operator, slug)).records;
  await page.goto(`/admin/studies/${slug}/sessions/${participant_id}`);
  await page
    .getByRole('button', { name: /Approved/ })
    .first()
    .click();
  expect([800, 300]).toContain(await widthOf(page.locator('.p-box .p-action img')));
});

test('a new study takes the images that come with its file, and a copy keeps them', async ({
  admin: page,
  server,
}) => {
  const [slug, copy] = [newId(), newId()];
  const images = Object.entries(IMAGES).map(([name, bytes]) => chosen(name.replace('figures/', ''), bytes));
  await page.goto('/admin/new');
  await page
    .getByLabel('Upload a study file')
    .setInputFiles([
      chosen('study.yaml', Buffer.from(stringify(picturedStudy(slug)))),
      ...images.slice(0, -1),
    ]);
  await confirm(page, 'Create study');
  await expect(formsOf(page).getByText('but not uploaded')).toHaveCount(1);
  await field(page, 'Upload images').setInputFiles(chosen('thanks.png', png()));
  await expect(formsOf(page).getByText('but not uploaded')).toHaveCount(0);
  await expect
    .poll(async () => (await server.operator.call('get_draft', { slug })).source)
    .toContain(sha256(png()));

  await page.goto('/admin/new');
  await click(page, `Copy ${slug}`);
  await page.getByLabel('ID', { exact: true }).fill(copy);
  await confirm(page, 'Create study');
  await server.operator.call('delete_study', { slug });
  expect(await server.operator.call('list_images', { slug: copy })).toEqual(
    Object.values(IMAGES).map(sha256).sort(),
  );
  await goTo(page, 'Publish');
  await expect(page.getByRole('button', { name: 'Publish version 1' })).toBeVisible();
});
