import { existsSync } from 'node:fs';
import { hostname } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { InputError } from '../../core/input-error';
import { appliedVersions, migrate, pendingMigrations, readMigrations } from '../../server/database/migrate';
import { type Database, isSqlError, type SharedDatabase } from '../../server/database/types';
import { clusterOf } from '../../server/folder/layout';
import { type FolderLock, inUse, lockFolder, type Owner } from '../../server/folder/lock';
import { sharedDatabase } from '../../server/folder/share';
import { spendReserveIfFull } from '../../server/folder/space';
import { packagePath } from '../paths';
import { describeLocation, type Location } from './options';

const WAIT_MS = 30_000;
const REOPEN_MS = 15_000;

export const shippedMigrations = () => readMigrations(packagePath('supabase/migrations'));

/** `isNew` says that opening it has made its folder's cluster. */
export type OwnDatabase = Database & { lock?: FolderLock; isNew?: boolean };

/** A database's refusal, such as a missing right, is for the operator to mend and needs no stack. */
export function explain(error: unknown): never {
  throw isSqlError(error) ? new InputError(`The database refused: ${error.message}`) : error;
}

/** Waits while the folder is locked by another command, a starting server, or a dead one in another container. */
async function lockOrServer(folder: string) {
  spendReserveIfFull(folder);
  for (const deadline = Date.now() + WAIT_MS; ; await pause(200)) {
    const found = await lockFolder(folder);
    if ('release' in found || (found.site && found.host === hostname())) return found;
    if (Date.now() > deadline) throw inUse(folder, found);
  }
}

async function openLocked(folder: string, lock: FolderLock): Promise<OwnDatabase> {
  try {
    const { openFolder } = await import('../../server/folder/open');
    const isNew = !existsSync(clusterOf(folder));
    const database = await openFolder(folder, lock, packagePath('dist/empty-cluster.zip.gz'));
    return { ...database, lock, isNew, close: () => database.close().finally(lock.release) };
  } catch (error) {
    await lock.release();
    throw error;
  }
}

/** Creates a folder that is missing, and refuses one that a server has open. */
export async function ownDatabase(location: Location): Promise<OwnDatabase> {
  if ('databaseUrl' in location) {
    return (await import('../../server/database/postgres')).openPostgres(location.databaseUrl);
  }
  const found = await lockOrServer(location.folder);
  if (!('release' in found)) throw inUse(location.folder, found);
  return openLocked(location.folder, found);
}

export async function bringUpToDate(database: Database, location: Location) {
  if ('databaseUrl' in location) return void (await migrate(database, shippedMigrations()).catch(explain));
  const { migrateFolder } = await import('../../server/folder/safety-backups');
  await migrateFolder(database, location.folder, shippedMigrations()).catch(explain);
}

/** Waits for a server whose database is reopening, as it does once a full disk has room again. */
async function throughServer(server: Owner) {
  const database = sharedDatabase(server);
  for (const deadline = Date.now() + REOPEN_MS; ; await pause(200)) {
    try {
      await database.query('select');
      return { ...database, close: async () => {} };
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function reach(location: Location): Promise<SharedDatabase & Pick<Database, 'close'>> {
  if ('databaseUrl' in location) return ownDatabase(location);
  if (!existsSync(clusterOf(location.folder))) {
    throw new InputError(
      `There is no data in ${location.folder}. Run \`serve\` once, or say where it is with --data or DATABASE_URL.`,
    );
  }
  const found = await lockOrServer(location.folder);
  return 'release' in found ? openLocked(location.folder, found) : throughServer(found);
}

/** Uses an existing database, whether or not a server has it open. It never migrates. */
export async function withDatabase<Result>(
  location: Location,
  work: (database: SharedDatabase) => Promise<Result>,
  { anyRelease = false } = {},
): Promise<Result> {
  const database = await reach(location);
  try {
    const applied = await appliedVersions(database);
    if (applied.length === 0 || (!anyRelease && pendingMigrations(applied, shippedMigrations()).length > 0)) {
      throw new InputError(
        `${describeLocation(location)} is not set up for this release. Start \`serve\` on it, or for Supabase run \`deploy\`.`,
      );
    }
    return await work(database).catch(explain);
  } finally {
    await database.close();
  }
}
