import { resolve } from 'node:path';
import { InputError } from '../../core/input-error';
import { verifyBackup } from '../../server/backup/format';
import { restoreBackup } from '../../server/backup/restore';
import { backupName, writeBackup } from '../../server/backup/write';
import { appliedVersions, pendingMigrations } from '../../server/database/migrate';
import type { Database, Sql } from '../../server/database/types';
import { backUpBefore } from '../../server/folder/safety-backups';
import { scrub } from '../../server/folder/upkeep';
import { bringUpToDate, explain, ownDatabase, shippedMigrations } from './database';
import { operatorOf } from './operator';
import { describeLocation, type Location } from './options';
import { allowSampleConsent } from './sample-consent';

export async function checkBackup(file: string) {
  const header = await verifyBackup(file);
  pendingMigrations(header.migrations, shippedMigrations(), file);
  return header;
}

/** Whether the database holds anything besides the studies that `serve` and `deploy` add by themselves. */
async function holdsWork(sql: Sql) {
  if ((await appliedVersions(sql)).length === 0) return false;
  const found = await sql.query(`
    select where exists (select from lab.members)
      or exists (select from lab.drafts where revision > 1)
      or exists (
        select from lab.studies
        where (enrolled > 0 and not synthetic) or slug not in (select slug from lab.seeded))`);
  return found.length > 0;
}

/** PostgreSQL has no data folder, so the backup goes in the current one, and nothing deletes it later. */
async function backUpHere(database: Database) {
  const path = resolve(backupName('before-restore'));
  await writeBackup(database, path);
  console.error(`Backed up to ${path}. It holds recruitment IDs, so delete it once you no longer need it.`);
}

/** Keeps this database's ban on the sample consent text, since the backup may come from a laptop that allowed it. */
async function asPublicAsBefore<Result>(database: Database, location: Location, load: () => Promise<Result>) {
  await bringUpToDate(database, location);
  const operator = await operatorOf(database);
  const { allows_sample_consent } = await operator.call('get_installation', {});
  const result = await load();
  await allowSampleConsent(operator, allows_sample_consent);
  return result;
}

export async function restoreTo(location: Location, file: string, { replace = false }) {
  const database = await ownDatabase(location);
  try {
    if (!database.isNew && (await holdsWork(database))) {
      if (!replace) {
        throw new InputError(
          `${describeLocation(location)} is in use, and restoring replaces all that it holds. To back that up and go ahead, add --replace.`,
        );
      }
      await ('folder' in location
        ? backUpBefore('restore', database, location.folder)
        : backUpHere(database));
    }
    const load = () => restoreBackup(database, file, shippedMigrations(), database.isNew).catch(explain);
    if (!('folder' in location)) return await asPublicAsBefore(database, location, load);
    const restored = await load();
    await scrub(database, location.folder);
    return restored;
  } finally {
    await database.close();
  }
}
