import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { backupName, writeBackup } from '../backup/write';
import { appliedVersions, type Migration, migrate, pendingMigrations } from '../database/migrate';
import type { Database } from '../database/types';
import { backupsOf } from './layout';

/** These backups hold data that has since been erased, so they must expire. */
const KEEP_DAYS = 14;
const NAME = /^before-(?:migration|restore)-(\d{4}-\d\d-\d\d)T[\d-]+Z\.jsonl\.gz(?:\.partial)?$/;

export async function backUpBefore(step: 'migration' | 'restore', database: Database, folder: string) {
  mkdirSync(backupsOf(folder), { recursive: true, mode: 0o700 });
  const path = join(backupsOf(folder), backupName(`before-${step}`));
  await writeBackup(database, path);
  console.error(`Backed up to ${path}, which is kept for ${KEEP_DAYS} days.`);
}

/** Goes by the name, which copying the folder does not change, and leaves every other file alone. */
export function expireBackups(folder: string) {
  if (!existsSync(backupsOf(folder))) return;
  for (const file of readdirSync(backupsOf(folder))) {
    const day = NAME.exec(file)?.[1];
    if (day && Date.now() - Date.parse(day) > KEEP_DAYS * 86_400_000) rmSync(join(backupsOf(folder), file));
  }
}

export async function migrateFolder(database: Database, folder: string, migrations: Migration[]) {
  const applied = await appliedVersions(database);
  if (applied.length > 0 && pendingMigrations(applied, migrations).length > 0) {
    await backUpBefore('migration', database, folder);
  }
  await migrate(database, migrations);
  expireBackups(folder);
}
