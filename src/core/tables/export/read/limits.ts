import { InputError } from '../../../input-error';
import type { RowPlace } from '../../read-table';

/** A file that is read only if it is needed. `name` may hold folders. */
export interface LazyFile {
  name: string;
  size: number;
  bytes(): Uint8Array | Promise<Uint8Array>;
}

/** Well above the largest study that can be published, and low enough to keep the models small. */
export const READ_LIMITS = {
  fileBytes: 500_000_000,
  zipBytes: 1_000_000_000,
  smallFileBytes: 20_000_000,
  entries: 10_000,
  participants: 500_000,
  conditions: 50,
  orders: 100,
  versions: 1_000,
  actions: 500,
  /** A probe's question counts once for each action and period that it can be asked about. */
  questions: 50_000,
} as const;

export function refuseLarge({ name, size }: LazyFile, maxBytes: number) {
  if (size > maxBytes) throw new InputError(`${name} is larger than the limit of ${maxBytes / 1e6} MB.`);
}

/** Returns a check that counts the distinct values of a column, and refuses one too many. */
export function limitTo<Row>(limit: number, what: string, of: (row: Row) => unknown) {
  const seen = new Set<unknown>();
  return (row: Row, place: RowPlace) => {
    if (seen.add(of(row)).size > limit) place.fail(`there are more than ${limit} ${what}`);
  };
}
