// Creating a PostgreSQL cluster takes seconds and 800 MB. So the build does it once, and a new data folder is a copy.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { zipSync } from 'fflate';

const cluster = mkdtempSync(join(tmpdir(), 'oversight-lab-cluster-'));
try {
  const pglite = await PGlite.create(cluster);
  // They are two thirds of the files, and serve only to create further databases.
  for (const template of ['template0', 'template1']) {
    await pglite.exec(`alter database ${template} is_template false`);
    await pglite.exec(`drop database ${template}`);
  }
  await pglite.close();
  const entries = readdirSync(cluster, { recursive: true }).map((entry) => {
    const path = join(cluster, entry);
    return [entry.replaceAll(sep, '/'), statSync(path).isDirectory() ? {} : readFileSync(path)];
  });
  // Compressed as a whole, because Node's own zlib undoes that several times faster than fflate does.
  writeFileSync(process.argv[2], gzipSync(zipSync(Object.fromEntries(entries), { level: 0 })));
} finally {
  rmSync(cluster, { recursive: true, force: true });
}
