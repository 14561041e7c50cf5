import { mkdirSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { clusterOf } from '../folder/layout';
import { emptyCluster } from './database';

/** Gives a data folder an empty cluster, in a fraction of the time that `serve` takes to create one. */
export async function prepareFolder(folder: string) {
  mkdirSync(folder, { recursive: true });
  await (await PGlite.create(clusterOf(folder), { loadDataDir: await emptyCluster() })).close();
  return folder;
}
