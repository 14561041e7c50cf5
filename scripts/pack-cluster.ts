// Creating a cluster and its tables takes seconds and 800 MB. So the build does it once, and a new data folder is a copy.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { zipSync } from 'fflate';
import { embeddedDatabase } from '../src/server/database/embedded';
import { migrate, readMigrations } from '../src/server/database/migrate';
import { dropLog } from '../src/server/folder/upkeep';

const cluster = mkdtempSync(join(tmpdir(), 'oversight-lab-cluster-'));
try {
  const database = embeddedDatabase(await PGlite.create(cluster));
  // They are two thirds of the files, and serve only to create further databases.
  for (const template of ['template0', 'template1']) {
    await database.exec(`alter database ${template} is_template false`);
    await database.exec(`drop database ${template}`);
  }
  await migrate(database, readMigrations('supabase/migrations'));
  // The log would hold all of that a second time.
  await database.exec('set wal_recycle = off');
  await dropLog(database);
  await database.close();
  const entries = readdirSync(cluster, { recursive: true, encoding: 'utf8' }).map((entry) => {
    const path = join(cluster, entry);
    return [entry.replaceAll(sep, '/'), statSync(path).isDirectory() ? {} : readFileSync(path)];
  });
  // Compressed as a whole, because Node's own zlib undoes that several times faster than fflate does.
  writeFileSync(
    join('dist', 'empty-cluster.zip.gz'),
    gzipSync(zipSync(Object.fromEntries(entries), { level: 0 })),
  );
} finally {
  rmSync(cluster, { recursive: true, force: true });
}
