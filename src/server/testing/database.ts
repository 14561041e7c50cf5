import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { embeddedDatabase } from '../database/embedded';
import { type Migration, migrate, readMigrations } from '../database/migrate';
import { openPostgres } from '../database/postgres';
import type { Database } from '../database/types';

const inProject = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const projectMigrations = () => readMigrations(inProject('supabase/migrations'));

/** Creating a cluster takes seconds, so one is kept for each version of PGlite. */
async function emptyCluster() {
  const { dependencies } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
  const path = inProject(`node_modules/.cache/pglite-${dependencies['@electric-sql/pglite']}.tar`);
  if (!existsSync(path)) {
    const pglite = await PGlite.create();
    const draft = `${path}.${randomUUID()}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, Buffer.from(await (await pglite.dumpDataDir('none')).arrayBuffer()));
    renameSync(draft, path);
    await pglite.close();
  }
  return new Blob([readFileSync(path)]);
}

/** A new database on the cluster at TEST_DATABASE_URL, with nothing in it. */
export async function emptyPostgres(cluster = process.env.TEST_DATABASE_URL ?? '') {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  async function administer(statement: string) {
    const admin = await openPostgres(cluster);
    await admin.exec(statement).finally(admin.close);
  }
  await administer(`create database ${name}`);
  const url = new URL(cluster);
  url.pathname = name;
  return { url: url.href, drop: () => administer(`drop database ${name} with (force)`) };
}

/**
 * A migrated database, queried as its owner: in memory, or on PostgreSQL when TEST_DATABASE_URL is set, and
 * then `url` is its address. `close` drops it.
 */
export async function freshDatabase(
  migrations: Migration[] = projectMigrations(),
): Promise<Database & { url?: string }> {
  const database = await emptyDatabase();
  try {
    await migrate(database, migrations);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}

export async function emptyDatabase(): Promise<Database & { url?: string }> {
  if (!process.env.TEST_DATABASE_URL) {
    return embeddedDatabase(await PGlite.create({ loadDataDir: await emptyCluster() }));
  }
  const { url, drop } = await emptyPostgres();
  const database = await openPostgres(url);
  return { ...database, url, close: () => database.close().then(drop) };
}
