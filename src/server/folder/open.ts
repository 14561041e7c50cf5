import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { InputError } from '../../core/input-error';
import { embeddedDatabase } from '../database/embedded';
import type { Database } from '../database/types';
import { moveIntoPlace } from '../disk';
import { faultLog } from '../fault-log';
import { openDurable } from './durable-pglite';
import { clusterOf } from './layout';
import { type FolderLock, inUse } from './lock';
import { NEEDED_MB, requireSpace } from './space';

/** The major version inside the pinned PGlite. It cannot read another's files. */
const POSTGRES_VERSION = '19';
const RETRY_MS = 1000;
const WATCH_MS = 200;

function createCluster(folder: string, emptyCluster: string) {
  requireSpace(folder, 2 * NEEDED_MB);
  const draft = join(folder, 'database.new');
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  for (const [name, bytes] of Object.entries(unzipSync(gunzipSync(readFileSync(emptyCluster))))) {
    if (name.endsWith('/')) mkdirSync(join(draft, name), { recursive: true, mode: 0o700 });
    else writeFileSync(join(draft, name), bytes, { mode: 0o600 });
  }
  moveIntoPlace(draft, clusterOf(folder));
}

function requireReadable(folder: string) {
  const version = readFileSync(join(clusterOf(folder), 'PG_VERSION'), 'utf8').trim();
  if (version === POSTGRES_VERSION) return;
  throw new InputError(
    `${folder} holds PostgreSQL ${version} and this release reads ${POSTGRES_VERSION}. Run \`backup\` with the release that made it, and \`restore\` into a new folder with this one.`,
  );
}

/**
 * The database in a folder whose lock we hold. If it crashes or loses the lock, it forgets all that it had in memory,
 * and reopens from the disk as soon as it can. A new folder starts from the archive at `emptyCluster`.
 */
export async function openFolder(folder: string, lock: FolderLock, emptyCluster: string): Promise<Database> {
  const cluster = clusterOf(folder);
  if (!existsSync(cluster)) createCluster(folder, emptyCluster);

  let state: (Database & { checkLock(): void }) | Error;
  let recovery = Promise.resolve();
  let isClosed = false;

  async function open() {
    const other = await lock.regain();
    if (other) throw inUse(folder, other);
    requireReadable(folder);
    // PGlite never clears these away after a crash, and a backup's hold a copy of everything.
    rmSync(join(cluster, 'base', 'pgsql_tmp'), { recursive: true, force: true });
    requireSpace(folder, NEEDED_MB);
    const { pglite, checkLock } = await openDurable(cluster, lock.isHeld, (error) => {
      state = error;
      if (!isClosed) recovery = recover(error);
    });
    return { ...embeddedDatabase(pglite), checkLock };
  }

  async function recover(cause: Error) {
    console.error(`${cause.message}. Nothing that was acknowledged is lost. Reopening…`);
    const report = faultLog('Cannot reopen yet');
    // At once, so that no other process finds the folder free.
    await lock.regain().catch(report);
    while (state instanceof Error) {
      await pause(RETRY_MS);
      if (isClosed) return;
      state = await open().catch((error: Error) => error);
      if (state instanceof Error) report(state);
    }
    console.error('The database is open again.');
  }

  const checkLock = () => state instanceof Error || state.checkLock();

  function current() {
    if (state instanceof Error) throw state;
    return state;
  }

  state = await open().catch((error: Error) => {
    throw new InputError(`Cannot open ${folder}. ${error.message}`);
  });
  const watch = setInterval(checkLock, WATCH_MS);
  return {
    query: async (text, params) => current().query(text, params),
    exec: async (text) => current().exec(text),
    call: async (call) => current().call(call),
    transaction: async (work) => current().transaction(work),
    snapshot: async (selects, read) => current().snapshot(selects, read),
    async close() {
      isClosed = true;
      clearInterval(watch);
      await recovery;
      checkLock();
      if (!(state instanceof Error)) await state.close();
    },
  };
}
