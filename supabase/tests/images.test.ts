import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { fetchImages, uploadImages } from '../../src/api/images';
import { imageFile } from '../../src/core/study/images/image-file';
import { requireStudy } from '../../src/core/study/load';
import { publish } from '../../src/core/study/publish';
import { IMAGES, picturedStudy, png, sha256 } from '../../src/core/study/testing/images';
import { hex, refusal, useLab } from './testing/lab';
import { consented } from './testing/person';

const lab = useLab();

async function drafted() {
  const slug = `study-${hex(4)}`;
  const { study, source, images } = requireStudy(stringify(picturedStudy(slug)), slug, undefined, (name) =>
    imageFile(name, IMAGES[name]),
  );
  const call = (name, args = {}) => lab.service.call(name, { slug, ...args });
  await call('create_study', { title: study.title, source });
  const put = (bytes) => call('put_image', { type: 'image/png', data: bytes.toString('base64') });
  return { slug, call, put, images, publication: publish(study, source) };
}

async function opened() {
  const study = await drafted();
  await uploadImages(lab.service, study.slug, study.images);
  await study.call('publish_version', { publication: study.publication });
  await study.call('set_status', { status: 'open' });
  return study;
}

/** The names of the images that this person can fetch whole. */
async function shownTo(person) {
  const names = [];
  for (const [name, bytes] of Object.entries(IMAGES)) {
    const fetchPart = (part) => person.call('get_image_part', { hash: sha256(bytes), part });
    const { parts = 0 } = (await fetchPart(0)) ?? {};
    const all = await Promise.all(Array.from({ length: parts }, (_, part) => fetchPart(part)));
    if (parts === 0) continue;
    expect(all.map(({ data }) => data).join('')).toBe(bytes.toString('base64'));
    names.push(name);
  }
  return names;
}

test('a participant gets an image only once they have been sent the screen that shows it', async () => {
  const study = await opened();
  const charts = [];
  for (const person of [await consented(lab, study), await consented(lab, study)]) {
    expect(await shownTo(person)).toEqual(['agent.svg']);
    await person.assign();
    const [chart, ...rest] = await shownTo(person);
    expect(rest).toEqual(['agent.svg']);
    expect(sha256(IMAGES[chart])).toBe(person.arm.actions[0].details.image);
    await person.finish();
    expect(await shownTo(person)).toEqual([chart, 'agent.svg', 'thanks.png']);
    charts.push(chart);
  }
  expect(new Set(charts).size).toBe(2);
  const stranger = lab.anon.call('get_image_part', {
    token: hex(),
    hash: sha256(IMAGES['agent.svg']),
    part: 0,
  });
  expect(await refusal(stranger)).toBe('404 unknown-session');
});

test('a version is not published without its images, even if another study has them', async () => {
  await opened();
  const { slug, call, publication, images } = await drafted();
  await uploadImages(lab.service, slug, images.slice(0, -1));
  await call('publish_version', { publication, rehearse: true });
  await expect(call('publish_version', { publication })).rejects.toThrow(/first: thanks\.png\.$/);
  expect(await call('list_versions')).toEqual([]);
});

test('an image, and a version’s together, have their limits', async () => {
  const { call, put, publication } = await drafted();
  expect(await refusal(put(Buffer.alloc(2_000_001)))).toBe('413 too-large');
  expect(await refusal(call('put_image', { type: 'text/html', data: 'AAAA' }))).toBe('400 bad-input');
  const images = {};
  for (let n = 0; n < 11; n++) images[`${n}.png`] = await put(Buffer.alloc(2_000_000, n));
  const large = { ...publication, study: { ...publication.study, images } };
  expect(await refusal(call('publish_version', { publication: large }))).toBe('413 too-large');
});

test('an image stays while a version or the draft has it, and goes with its study', async () => {
  const { slug, call, put, publication } = await opened();
  const [drafts, dropped] = [await put(png(1, 1)), await put(png(2, 2))];
  await call('save_draft', { source: `images: { a.png: ${drafts} }`, revision: 1 });
  await put(png(3, 3));
  expect(await call('list_images')).toContain(dropped);
  await lab.sql(`update lab.images set uploaded_at = now() - interval '8 days'`);
  const latest = await put(png(4, 4));
  expect(await call('list_images')).toEqual(
    [...Object.values(publication.study.images), drafts, latest].sort(),
  );
  const fetched = await fetchImages(lab.service, slug, publication.study.images);
  expect(fetched.map(({ bytes }) => sha256(bytes))).toEqual(Object.values(publication.study.images));

  await call('delete_study');
  expect(await lab.sql('select from lab.images where hash = $1', [latest])).toEqual([]);
});
