import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { exportedName } from '../core/study/images/names';
import { IMAGES, picturedStudy, png, sha256, writePictured } from '../core/study/testing/images';
import { scratchFolder } from '../testing/cli';
import { runCommand, startServe } from './backend/testing/server-process';
import { imagePath } from './image-files';
import { loadStudyFile } from './study-file';

const folder = scratchFolder();
const cwd = folder.path;
afterAll(folder.remove);

const run = (args: string) => runCommand(args.split(' '), { cwd });
const bytesAt = (...path) => readFileSync(join(cwd, ...path));

test('a file that is missing or damaged, or that a link takes out of the folder, is named', () => {
  const file = writePictured(join(cwd, 'bad'), picturedStudy(), { 'thanks.png': 'Thanks' });
  writePictured(join(cwd, 'elsewhere'));
  symlinkSync(join(cwd, 'elsewhere/figures'), join(cwd, 'bad/figures'));
  const messages = () => loadStudyFile(file).problems.map(({ message }) => message);
  expect(messages()).toEqual([
    expect.stringMatching(/^figures\/true chart.png is a link/),
    expect.stringMatching(/^figures\/false.png is a link/),
    'agent.svg was not found beside the study file',
    expect.stringMatching(/^thanks.png is damaged/),
  ]);
  mkdirSync(join(cwd, 'bad/agent.svg'));
  expect(messages()[2]).toBe('agent.svg is not a file');
  for (const name of ['figures/new/a.png', '../a.png'])
    expect(() => imagePath(join(cwd, 'bad'), name)).toThrow(/folder/);
});

test('images travel from a folder through push, a backup, pull and an export', async () => {
  const server = await startServe([], { cwd });
  onTestFinished(() => server.stop());
  writePictured(join(cwd, 'own'));
  expect((await run('push own/study.yaml')).stdout).toContain('Published version 1');
  const redrawn = png(50, 50);
  writeFileSync(join(cwd, 'own/thanks.png'), redrawn);
  expect((await run('push own/study.yaml')).stdout).toContain('Published version 2');

  await run('backup backup.jsonl.gz');
  expect(await run('restore backup.jsonl.gz --data new')).toMatchObject({ status: 0 });

  expect((await run('pull pictured --data new --version 1 --out pulled/study.yaml')).stdout).toContain(
    '4 images',
  );
  expect(String(bytesAt('pulled/study.yaml'))).toBe(String(bytesAt('own/study.yaml')));
  for (const [name, bytes] of Object.entries(IMAGES))
    expect(sha256(bytesAt('pulled', name))).toBe(sha256(bytes));
  expect((await run('pull pictured --out pulled/study.yaml')).stderr).toMatch(
    /thanks.png exists and differs/,
  );
  const original = Buffer.concat([redrawn, Buffer.from('Taken at home')]);
  writeFileSync(join(cwd, 'own/thanks.png'), original);
  expect((await run('pull pictured --out own/study.yaml')).stdout).toContain('4 images');
  expect(bytesAt('own/thanks.png')).toEqual(original);

  await run('export pictured --out all.zip');
  const files = unzipSync(bytesAt('all.zip'));
  for (const [name, bytes] of [...Object.entries(IMAGES), ['thanks.png', redrawn]])
    expect(sha256(files[exportedName(name, sha256(bytes))])).toBe(sha256(bytes));
}, 120_000);

test('a simulation’s export holds the images, and its study file is whole there', async () => {
  const file = writePictured(join(cwd, 'simulated'));
  expect(await run('simulate simulated/study.yaml --n 4 --out synthetic')).toMatchObject({ status: 0 });
  expect(loadStudyFile(join(cwd, 'synthetic/study-v1.yaml'))).toMatchObject({
    problems: [],
    study: loadStudyFile(file).study,
  });
});
