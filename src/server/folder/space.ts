import { randomBytes } from 'node:crypto';
import { existsSync, rmSync, statfsSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { InputError } from '../../core/input-error';
import { reserveOf } from './layout';

/** Room to recover in: two log files, and the pages that they change. */
export const NEEDED_MB = 48;
const RESERVE_MB = 64;

export function hasSpace(folder: string, megabytes: number) {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize >= megabytes * 1e6;
}

export function requireSpace(folder: string, megabytes: number) {
  if (hasSpace(folder, megabytes)) return;
  throw new InputError(`The disk that holds ${folder} is full. Free at least ${Math.ceil(megabytes)} MB.`);
}

/** Sets room aside. Even reading takes some, since the database must recover, and an export is logged. */
export async function keepReserve(folder: string) {
  if (statSync(reserveOf(folder), { throwIfNoEntry: false })?.size === RESERVE_MB * 1e6) return;
  if (!hasSpace(folder, RESERVE_MB + NEEDED_MB)) return;
  // Zeros would take no room on a disk that compresses.
  await writeFile(reserveOf(folder), Array(RESERVE_MB).fill(randomBytes(1e6)));
}

/** Deletes the reserve if the disk is full, so that a command can still get the data out. */
export function spendReserveIfFull(folder: string) {
  if (!existsSync(reserveOf(folder)) || hasSpace(folder, NEEDED_MB)) return;
  rmSync(reserveOf(folder));
  console.error(
    `The disk that holds ${folder} is full, so its reserve of ${RESERVE_MB} MB is now in use. Free some space.`,
  );
}
