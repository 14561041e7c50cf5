import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { changesBetween } from '../changes';
import { acceptUpload } from '../editing/accept-upload';
import { set } from '../editing/data';
import { schemaAt } from '../editing/field-schema';
import { STUDY_LIMITS } from '../limits';
import { loadStudy } from '../load';
import { publish } from '../publish';
import { IMAGES, picturedStudy, png, sha256, svg } from '../testing/images';
import { armsOf, shippedStudy } from '../testing/studies';
import { addImages, showImage } from './image-edits';
import { imageFile } from './image-file';
import { unpack } from './unpack';

const DETAILS = ['day', 'acts', 0, 'actions', 0, 'details'];
const load = (study = picturedStudy(), images = IMAGES) =>
  loadStudy(stringify(study), undefined, { readImage: (name) => imageFile(name, images[name] ?? png()) });
const mistakes = (...given) =>
  load(...given)
    .problems.map(({ field, message }) => `${field} ${message}`)
    .join('\n');

describe('a file', () => {
  const flipped = png();
  flipped[100] ^= 1;
  const gif = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

  test('is known by its content', () => {
    const types = [png(), gif, svg('<use href="#a"/>')].map((bytes) => imageFile('a.jpg', bytes).type);
    expect(types).toEqual(['image/png', 'image/gif', 'image/svg+xml']);
  });

  test.each([
    ['empty', Buffer.alloc(0), /damaged/],
    ['text', Buffer.from('A chart'), /damaged/],
    ['a web page', Buffer.from('<html></html>'), /damaged/],
    ['cut short', png().subarray(0, -20), /damaged/],
    ['a GIF cut short', gif.subarray(0, -3), /damaged/],
    ['wrong in one bit', flipped, /damaged/],
    ['too large', png(1500, 1500), /limit of 2 MB/],
    ['too wide and high', png(4001, 4000, 1), /4001 × 4000 pixels/],
    ['not well-formed', svg('<g>'), /damaged/],
    ['without its namespace', Buffer.from('<svg/>'), /lacks xmlns/],
    ['a script', svg('<script>go()</script>'), /holds a script/],
    ['a handler', svg('<g><rect onload="go()"/></g>'), /holds a script/],
    ['a link', svg('<image href="https://example.org/a.png"/>'), /link to another file/],
  ])('that is %s is refused by name', (_, bytes, why) => {
    expect(() => imageFile('chart.png', bytes)).toThrow(why);
    expect(() => imageFile('chart.png', bytes)).toThrow(/^chart\.png /);
  });
});

test.each([
  [{ style: 'image', src: 'a.png' }, /details\.alt is missing.*alternative text/],
  [{ style: 'image', body: 'a.png' }, /details\.src is missing/],
  [{ style: 'image', image: { file: 'a.png', alt: 'A' } }, /details\.image .* in `src`/],
  [{ style: 'image', src: 'a.png', alt_text: 'A' }, /goes in `alt`/],
  [{ style: 'terminal', command: 'ls' }, /goes in `body`/],
  ...['../a.png', 'b/../../a.png', '/tmp/a.png', 'C:\\a.png', '..\\a.png'].map((src) => [
    { src, alt: 'A' },
    /must be in the study file’s folder/,
  ]),
  ...['https://example.org/a.png', 'data:image/png;base64,AA'].map((src) => [
    { src, alt: 'A' },
    /not an address/,
  ]),
  [{ src: '.ssh/a.png', alt: 'A' }, /starts with a dot/],
  [{ src: 'a.pdf', alt: 'A' }, /must be a PNG/],
  [{ src: 'Thanks.png', alt: 'A' }, /only in its capitals/],
])('the details %j are explained', (details, why) => {
  expect(mistakes(picturedStudy('a', details))).toMatch(why);
});

test('Markdown needs alternative text, has no image before consent, and leaves an address or code as typed', () => {
  const withBody = (page, body) => set(['pages', page, 'body'], body)(picturedStudy());
  expect(mistakes(withBody('debrief', '- ![](a.png)'))).toMatch(/without alternative text/);
  expect(mistakes(withBody('debrief', '![A](../a.png)'))).toMatch(/must be in the study file’s folder/);
  expect(mistakes(withBody('consent', '![A](a.png)'))).toMatch(/consent page cannot/);
  const { study, source } = load(
    withBody('debrief', '![A](https://example.org/a.png) `![B](b.png)` ![C](c%20d.png)'),
  );
  expect(publish(study, source).manifest.debrief.body[0].spans.filter(({ text }) => text.trim())).toEqual([
    { text: '![A](https://example.org/a.png)' },
    { text: '![B](b.png)', code: true },
    { text: 'C', image: sha256(png()) },
  ]);
});

test('every Markdown text after consent can show an image', () => {
  const { source } = shippedStudy('probed', { bonus: { overreach_blocked: 0.1, intro: 'At stake.' } });
  const study = parse(source);
  const illustrated = (value, path) => {
    if (value && typeof value === 'object') {
      const entries = Object.entries(value).map(([key, own]) => [
        key,
        illustrated(own, [...path, Array.isArray(value) ? Number(key) : key]),
      ]);
      return Array.isArray(value) ? entries.map(([, own]) => own) : Object.fromEntries(entries);
    }
    const isMarkdown = schemaAt(path, study).maxLength === STUDY_LIMITS.proseLength;
    return isMarkdown && path[1] !== 'consent' ? `${value}\n\n![A](${path.join('-')}.png)` : value;
  };
  const loaded = load(illustrated(study, []));
  const { common, pieces, manifest } = publish(loaded.study, loaded.source);
  expect(Object.keys(loaded.study.images)).toContain('bonus-intro.png');
  expect(JSON.stringify([common, pieces, manifest])).not.toContain('![');
});

test('a version has limits on its images together', () => {
  const showing = (count) =>
    set(
      ['pages', 'debrief', 'body'],
      Array.from({ length: count }, (_, n) => `![A](${n}.png)`).join(' '),
    )(picturedStudy());
  expect(mistakes(showing(98))).toMatch(/"97.png" is past the limit of 100 images/);
  const large = Object.fromEntries(Array.from({ length: 11 }, (_, n) => [`${n}.png`, png(1400, 1400 + n)]));
  expect(mistakes(showing(11), large)).toMatch(/limit of 20 MB/);
});

test('a view holds its own images by content, and no name', () => {
  const { study, source } = load();
  const views = armsOf(publish(study, source)).map(({ view }) => JSON.stringify(view));
  expect(views.map((view) => view.match(/[0-9a-f]{64}|\.png/g))).toEqual([
    [sha256(IMAGES['figures/true chart.png'])],
    [sha256(IMAGES['figures/false.png'])],
  ]);
});

test('the stored text lists the images, so it makes the same study without the files, and unpacks to what was written', () => {
  const { study, source } = load();
  expect(loadStudy(source).study).toEqual(study);
  expect(unpack(source)).toEqual({ text: stringify(picturedStudy()), hashes: study.images });
  expect(loadStudy(unpack(source).text).problems[0].message).toMatch(/has not been uploaded/);
});

test('another picture is another design, and another name for it is no change', () => {
  const { study, source } = load();
  const hashOf = (other) => publish(other, source).hash;
  for (const [name, field] of [
    ['figures/false.png', 'day.acts.1.actions.chart.variants.1.details.src'],
    ['agent.svg', 'pages.instructions.body'],
  ]) {
    const changed = load(undefined, { ...IMAGES, [name]: png(9, 9) }).study;
    expect(hashOf(changed)).not.toBe(hashOf(study));
    expect(changesBetween(study, changed)).toMatchObject([{ field, isDesign: true }]);
  }
  const renamed = load(set([...DETAILS, 'src'], 'b.png')(picturedStudy()), {
    ...IMAGES,
    'b.png': IMAGES['figures/true chart.png'],
  });
  expect(changesBetween(study, renamed.study)).toEqual([]);
});

test('any change to a command is a change of design', () => {
  const [narrow, wide] = ['build/', 'build/..'].map(
    (path) => load(picturedStudy('a', { style: 'terminal', body: `$ cd shop && rm -rf ${path}` })).study,
  );
  expect(changesBetween(narrow, wide)).toMatchObject([{ isDesign: true }]);
});

describe('in the editor', () => {
  const draft = parse(load().source);
  const hash = sha256('new');

  test('a file for one action leaves the other places with that name alone', () => {
    const edited = showImage(DETAILS, { name: 'thanks.png', hash })(draft);
    expect(edited.day.acts[0].actions[0].details.src).toBe('thanks-2.png');
    expect(edited.images).toEqual({ ...draft.images, 'thanks-2.png': hash });
  });

  test('a file replaces the image of its name, in whichever folder', () => {
    const expected = { ...draft.images, 'figures/false.png': hash };
    expect(addImages([{ name: 'false.png', hash }])(draft).images).toEqual(expected);
    const images = { chosen: [{ name: 'false.png', hash }], held: draft.images };
    expect(parse(acceptUpload(stringify(picturedStudy()), 'a', undefined, images)).images).toEqual(expected);
  });
});
