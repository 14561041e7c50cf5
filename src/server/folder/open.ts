import { existsSync, mkdirSync, readFileSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { InputError } from '../../core/input-error';
import { embeddedDatabase } from '../database/embedded';
import type { Database } from '../database/types';
import { moveIntoPlace } from '../disk';
import { openDurable } from './durable-pglite';
import { clusterOf } from './layout';

/** The major version inside the pinned PGlite. It cannot read another's files. */
const POSTGRES_VERSION = '19';
/** Room to recover in: two log files, and the pages that they change. */
const NEEDED_MB = 48;
const RETRY_MS = 1000;

function requireSpace(folder: string, megabytes: number) {
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize >= megabytes * 1e6) return;
  throw new InputError(`The disk that holds ${folder} is full. Free at least ${megabytes} MB.`);
}

async function createCluster(folder: string) {
  requireSpace(folder, 2 * NEEDED_MB);
  const draft = join(folder, 'database.new');
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  await (await PGlite.create(draft)).close();
  moveIntoPlace(draft, clusterOf(folder));
}

/** The database in a folder whose lock we hold. After a crash it reopens by itself, as soon as it can. */
export async function openFolder(folder: string): Promise<Database> {
  const cluster = clusterOf(folder);
  if (!existsSync(cluster)) await createCluster(folder);
  const version = readFileSync(join(cluster, 'PG_VERSION'), 'utf8').trim();
  if (version !== POSTGRES_VERSION) {
    throw new InputError(
      `${folder} holds PostgreSQL ${version} and this release reads ${POSTGRES_VERSION}. Run \`backup\` with the release that made it, and \`restore\` into a new folder with this one.`,
    );
  }

  let state: Database | Error;
  let recovery = Promise.resolve();
  let isClosed = false;

  async function open() {
    requireSpace(folder, NEEDED_MB);
    const pglite = await openDurable(cluster, (error) => {
      state = error;
      if (!isClosed) recovery = recover(error);
    });
    return embeddedDatabase(pglite);
  }

  async function recover(cause: Error) {
    console.error(`${cause.message}. Nothing that was acknowledged is lost. Reopening…`);
    while (state instanceof Error) {
      await pause(RETRY_MS);
      if (isClosed) return;
      state = await open().catch((error: Error) => error);
    }
    console.error('The database is open again.');
  }

  function current() {
    if (state instanceof Error) throw state;
    return state;
  }

  state = await open().catch((error: Error) => {
    throw new InputError(`Cannot open ${folder}. ${error.message}`);
  });
  return {
    query: async (text, params) => current().query(text, params),
    exec: async (text) => current().exec(text),
    call: async (call) => current().call(call),
    transaction: async (work) => current().transaction(work),
    connection: async (work) => current().connection(work),
    async close() {
      isClosed = true;
      await recovery;
      if (!(state instanceof Error)) await state.close();
    },
  };
}
