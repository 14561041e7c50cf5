import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../testing/cli';
import { ownerFileOf } from './layout';
import { lockFolder, readOwner } from './lock';
import { sharedDatabase } from './share';

function newFolder() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return join(path, 'data');
}

async function isFree(folder) {
  const found = await lockFolder(folder);
  await found.release?.();
  return 'release' in found;
}

test('of several that ask at once, one gets the folder', async () => {
  const folder = newFolder();
  const found = await Promise.all(Array.from({ length: 6 }, () => lockFolder(folder)));
  const locks = found.filter((one) => 'release' in one);
  expect(locks).toHaveLength(1);
  expect(readFileSync(join(folder, '.gitignore'), 'utf8')).toBe('*\n');
  await locks[0].release();
  expect(await isFree(folder)).toBe(true);
});

test('a live owner keeps the folder however long it is silent, and a reused process number does not', async () => {
  const folder = newFolder();
  const lock = await lockFolder(folder);
  const owner = readOwner(folder);
  utimesSync(ownerFileOf(folder), 0, 0);
  expect(await isFree(folder)).toBe(false);
  await lock.release();
  writeFileSync(ownerFileOf(folder), JSON.stringify(owner));
  expect(await isFree(folder)).toBe(true);
  writeFileSync(ownerFileOf(folder), '');
  expect(await isFree(folder)).toBe(true);
});

test('an owner on another machine keeps the folder until its heartbeat stops', async () => {
  const folder = newFolder();
  await isFree(folder);
  writeFileSync(ownerFileOf(folder), JSON.stringify({ host: 'another machine', pid: 1 }));
  expect(await isFree(folder)).toBe(false);
  utimesSync(ownerFileOf(folder), 0, 0);
  expect(await isFree(folder)).toBe(true);
});

test('the database is shared only with those who can read the key', async () => {
  const folder = newFolder();
  const lock = await lockFolder(folder);
  onTestFinished(lock.release);
  lock.share({ query: async (text) => [text] }, 'http://localhost');
  const owner = readOwner(folder);
  expect(await sharedDatabase(owner).query('select')).toEqual(['select']);
  await expect(sharedDatabase({ ...owner, key: 'wrong' }).query('select')).rejects.toThrow();
});
