import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../testing/cli';
import { appliedVersions, migrate } from '../database/migrate';
import { functionsOf } from '../rest/functions';
import { projectMigrations } from '../testing/database';
import { clusterOf, ownerFileOf } from './layout';
import { lockFolder, readOwner } from './lock';
import { openFolder } from './open';
import { expireBackups, migrateFolder } from './safety-backups';
import { sharedDatabase } from './share';
import { embeddedUpkeep } from './upkeep';

const first = {
  version: '1',
  name: 'notes',
  sql: `create schema lab; create table lab.notes (body text);
    create table lab.unscrubbed (id serial, relation text);
    create function note(body text) returns void language sql security definer
      as 'insert into lab.notes values (body)'`,
};

const folder = scratchFolder();
const lock = await lockFolder(folder.path);
const database = await openFolder(folder.path, lock, 'dist/empty-cluster.zip.gz');
const packed = await appliedVersions(database);
const keys = await database.query('select from gateway.secret union all select from lab.studies');
await database.exec('drop schema lab, lab_api, supabase_migrations cascade');
await migrate(database, [first]);
const call = await functionsOf(database);
const note = (body) => call('note', JSON.stringify({ body }), { role: 'anon' });
afterAll(() => database.close().then(lock.release).then(folder.remove));
afterEach(() => vi.restoreAllMocks());

const logFolder = join(clusterOf(folder.path), 'pg_wal');
const logFiles = () =>
  fs.readdirSync(logFolder).flatMap((name) => (/^[0-9A-F]{24}$/.test(name) ? [join(logFolder, name)] : []));
const logFileOf = (descriptor) =>
  logFiles().find((path) => fs.statSync(path).ino === fs.fstatSync(descriptor).ino);

/** What a power cut would leave of the log: its bytes at the last fsync. */
function watchDisk() {
  const disk = { log: Buffer.alloc(0), flushes: 0 };
  const fsync = fs.fsyncSync;
  vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    fsync(descriptor);
    const path = logFileOf(descriptor);
    if (path) Object.assign(disk, { log: fs.readFileSync(path), flushes: disk.flushes + 1 });
  });
  return disk;
}

test('a new folder has every migration, and no key that another installation would share', () => {
  expect(packed).toEqual(projectMigrations().map(({ version }) => version));
  expect(keys).toEqual([]);
});

test('a write is flushed to the disk before it is acknowledged', async () => {
  const disk = watchDisk();
  for (const body of ['first-call', 'second-call']) {
    await note(body);
    expect(disk.log.includes(body)).toBe(true);
  }
  await database.query('insert into lab.notes values ($1)', ['plain-query']);
  expect(disk.log.includes('plain-query')).toBe(true);
});

test('calls that arrive together share a flush, and none is answered before it', async () => {
  const disk = watchDisk();
  // With the clock stopped, a slow machine cannot end the group early.
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const bodies = Array.from({ length: 30 }, (_, index) => `<${index}>`);
  const flushed = await Promise.all(bodies.map((body) => note(body).then(() => disk.log.includes(body))));
  expect(flushed).toEqual(bodies.map(() => true));
  expect(disk.flushes).toBe(1);
});

test('an SQL error is no crash', async () => {
  await expect(database.query('select 1 / 0')).rejects.toMatchObject({ code: '22012' });
  await note('after an error');
  expect(process.exitCode ?? 0).toBe(0);
});

test.each(['writeSync', 'fsyncSync'])(
  'when %s finds the disk full, it refuses and later reopens',
  async (name) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    await note(`before ${name}`);
    const real = fs[name];
    const failing = vi.spyOn(fs, name).mockImplementation((descriptor, ...rest) => {
      if (logFileOf(descriptor)) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      return real(descriptor, ...rest);
    });
    await expect(note('refused')).rejects.toThrow(/No space left/);
    await expect(database.query('select')).rejects.toThrow();
    expect(logged).toHaveBeenCalledWith(expect.stringContaining('No space left'));
    failing.mockRestore();

    await vi.waitFor(() => note(`after ${name}`), { timeout: 50_000 });
    const kept = await database.query('select body from lab.notes where body like $1', [`% ${name}`]);
    expect(kept).toEqual([{ body: `before ${name}` }, { body: `after ${name}` }]);
  },
);

const clusterFiles = () =>
  fs
    .readdirSync(clusterOf(folder.path), { recursive: true })
    .map((name) => join(clusterOf(folder.path), name))
    .filter((path) => fs.statSync(path).isFile());

test('once all is quiet, upkeep removes an erased value from every file', async () => {
  const isOnDisk = () => clusterFiles().some((path) => fs.readFileSync(path).includes('to-be-erased'));
  await note('to-be-erased');
  await database.exec('alter table lab.notes alter body set statistics 0; checkpoint');
  await database.exec(
    `delete from lab.notes where body like 'to-be-%'; insert into lab.unscrubbed values (1, 'notes')`,
  );
  expect(isOnDisk()).toBe(true);
  const round = embeddedUpkeep(database, folder.path);
  await round();
  await round();
  expect(isOnDisk()).toBe(false);
  expect(await database.query('select from lab.unscrubbed')).toEqual([]);
});

test('once another process has the folder, it writes nothing until the folder is free again', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const stamps = () => clusterFiles().map((path) => [path, fs.statSync(path).mtimeMs]);
  await note('held, before');
  const before = stamps();
  fs.writeFileSync(ownerFileOf(folder.path), JSON.stringify({ host: 'another machine', pid: 1 }));
  await expect(note('held, never')).rejects.toThrow('owner.json was deleted or replaced');
  await vi.waitFor(
    () => expect(console.error).toHaveBeenCalledWith(expect.stringContaining('another machine')),
    50_000,
  );
  expect(stamps()).toEqual(before);

  fs.rmSync(ownerFileOf(folder.path));
  await vi.waitFor(() => note('held, after'), 50_000);
  expect(await database.query(`select body from lab.notes where body like 'held%'`)).toEqual([
    { body: 'held, before' },
    { body: 'held, after' },
  ]);
});

test('a backup through the server holds one moment, and one that is cut off leaves nothing there', async () => {
  lock.share(database, 'http://localhost');
  const owner = readOwner(folder.path);
  const cursors = () => database.query(`select from pg_cursors where name like 'snapshot%'`);
  const read = await sharedDatabase(owner).snapshot(
    [`select from lab.notes where body = 'later'`],
    async ([next]) => {
      await note('later');
      return next(10);
    },
  );
  expect(read).toEqual([]);
  await vi.waitFor(async () => expect(await cursors()).toEqual([]), 50_000);

  const stuck = `import { sharedDatabase } from ${JSON.stringify(new URL('share.ts', import.meta.url))};
    sharedDatabase(${JSON.stringify(owner)}).snapshot(['select from lab.notes'], () => new Promise(() => {}))`;
  const command = spawn(process.execPath, ['--import', 'tsx', '--input-type', 'module', '--eval', stuck]);
  await vi
    .waitFor(async () => expect(await cursors()).toHaveLength(1), 50_000)
    .finally(() => command.kill('SIGKILL'));
  await vi.waitFor(async () => expect(await cursors()).toEqual([]), 50_000);
});

test('it backs up before it migrates, and that backup expires', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const backups = join(folder.path, 'backups');
  await migrateFolder(database, folder.path, [first]);
  expect(fs.existsSync(backups)).toBe(false);
  await migrateFolder(database, folder.path, [first, { version: '2', name: 'more', sql: 'select' }]);
  fs.writeFileSync(join(backups, 'mine.jsonl.gz'), '');

  const afterDays = (days) => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + days * 86_400_000);
    expireBackups(folder.path);
    now.mockRestore();
    return fs.readdirSync(backups).sort();
  };
  expect(afterDays(12)).toEqual([expect.stringMatching(/^before-migration-.*\.gz$/), 'mine.jsonl.gz']);
  expect(afterDays(14)).toEqual(['mine.jsonl.gz']);
});

test('a folder from another major version of PostgreSQL is refused', async () => {
  const other = join(folder.path, 'other');
  fs.mkdirSync(clusterOf(other), { recursive: true });
  fs.writeFileSync(join(clusterOf(other), 'PG_VERSION'), '17\n');
  await expect(openFolder(other, lock)).rejects.toThrow(/holds PostgreSQL 17.*`backup`/);
});
