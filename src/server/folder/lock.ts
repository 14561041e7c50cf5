import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  utimes,
  writeFileSync,
} from 'node:fs';
import { connect } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import type { SharedDatabase } from '../database/types';
import { listen } from '../listen';
import { ownerFileOf } from './layout';
import { shareListener } from './share';

/** The process that has a folder open. Two at once would lose writes. */
export interface Owner {
  host: string;
  pid: number;
  /** On loopback. It proves that the process lives, and lets commands use a running server's database. */
  port: number;
  key: string;
  /** Its public address, once it is a running server. */
  site?: string;
}

export interface FolderLock {
  share(database: SharedDatabase, site: string): void;
  release(): Promise<void>;
}

const HEARTBEAT_MS = 2000;
const SILENCE_MS = 20_000;

export function readOwner(folder: string): Owner | undefined {
  try {
    return JSON.parse(readFileSync(ownerFileOf(folder), 'utf8'));
  } catch (error) {
    // A power cut can leave the file empty.
    if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** On this machine the answer is immediate, and right also for a process that is suspended or busy. */
async function isAlive({ host, pid, port }: Owner, file: string) {
  if (host !== hostname()) return Date.now() - statSync(file).mtimeMs < SILENCE_MS;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return false;
  }
  // After a reboot, or in a restarted container, another process may have that number.
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      (error) => error.code !== 'ECONNREFUSED',
    )
    .finally(() => socket.destroy());
}

async function take(file: string): Promise<FolderLock> {
  const key = randomBytes(32).toString('hex');
  let shared: SharedDatabase | undefined;
  const server = await listen(
    shareListener(key, () => shared),
    0,
    '127.0.0.1',
  );
  const announce = (site?: string) => {
    const owner: Owner = {
      host: hostname(),
      pid: process.pid,
      port: server.port,
      key,
      site,
    };
    writeFileSync(`${file}.new`, JSON.stringify(owner), { mode: 0o600 });
    renameSync(`${file}.new`, file);
  };
  try {
    announce();
  } catch (error) {
    await server.close();
    throw error;
  }
  const heartbeat = setInterval(() => utimes(file, new Date(), new Date(), () => {}), HEARTBEAT_MS);
  return {
    share(database, site) {
      shared = database;
      announce(site);
    },
    async release() {
      clearInterval(heartbeat);
      rmSync(file, { force: true });
      await server.close();
    },
  };
}

/** Takes the folder, creating it if need be, or says who has it. */
export async function lockFolder(folder: string): Promise<FolderLock | Owner> {
  // People keep studies in git, and participants' data must not follow them there.
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, '.gitignore'), '*\n');
  const file = ownerFileOf(realpathSync(folder));
  // Held only while deciding, so that two processes cannot both replace a dead owner.
  const decided = await lockfile.lock(file, {
    realpath: false,
    stale: 5000,
    retries: { retries: 200, minTimeout: 50, maxTimeout: 50 },
  });
  try {
    const owner = readOwner(folder);
    return owner && (await isAlive(owner, file)) ? owner : await take(file);
  } finally {
    await decided();
  }
}
