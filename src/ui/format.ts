import { capitalised, nounFor } from '../core/analysis/format';

const counts = new Intl.NumberFormat('en');
const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const formatCount = (count: number) => counts.format(count);

/** `plural(2, 'session')` is "2 sessions". */
export const plural = (count: number, one: string, many?: string) =>
  `${formatCount(count)} ${nounFor(count, one, many)}`;

/** "3 to 5", or "3" where all are the same. */
export const spanOf = (counts: readonly number[]) =>
  [...new Set([Math.min(...counts), Math.max(...counts)])].map(formatCount).join(' to ');

/** In the reader's time zone. */
export const formatMoment = (iso: string) => moments.format(new Date(iso));

/** As a stopwatch shows it: 0:07, 11:42 or 1:05:00. */
export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (part: number) => String(part % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

/** `screened_out` as "Screened out". */
export const sentenceCase = (name: string) => capitalised(name.replaceAll(/[_-]/g, ' '));
