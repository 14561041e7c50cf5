import type { Estimate, Share } from '../stats/estimate';
import type { Unit } from './measures';

/** Stands where there is no number. */
export const NO_VALUE = '–';

/** `points` is a difference between shares. A slope is often small, and gets one more digit. */
export type Format = Unit | 'points' | 'ratio' | `${Unit} slope`;

const FORMATS: Record<Format, { scale: number; digits: number; suffix: string }> = {
  share: { scale: 100, digits: 1, suffix: '%' },
  points: { scale: 100, digits: 1, suffix: ' points' },
  seconds: { scale: 1, digits: 1, suffix: ' s' },
  count: { scale: 1, digits: 1, suffix: '' },
  score: { scale: 1, digits: 2, suffix: '' },
  ratio: { scale: 1, digits: 3, suffix: '' },
  'share slope': { scale: 100, digits: 2, suffix: ' points' },
  'seconds slope': { scale: 1, digits: 2, suffix: ' s' },
  'count slope': { scale: 1, digits: 2, suffix: '' },
  'score slope': { scale: 1, digits: 3, suffix: '' },
};

/** The format of a difference between two values in this unit. */
export const differenceIn = (unit: Unit): Format => (unit === 'share' ? 'points' : unit);

/** Rounded to 12 digits first, so that noise in the last few cannot tip a tie such as 0.25. */
const fixed = (value: number, digits: number) => Number(value.toPrecision(12)).toFixed(digits);

/** With a true minus sign, and none on a value that rounds to zero. No unit. */
export function formatNumber(value: number, format: Format, { signed = false } = {}): string {
  const { scale, digits } = FORMATS[format];
  const size = fixed(Math.abs(value * scale), digits);
  if (Number(size) === 0) return size;
  return value < 0 ? `−${size}` : `${signed ? '+' : ''}${size}`;
}

/** `59.7%`, `−20.1 points`, `142.1 s`. */
export const formatValue = (value: number | null, format: Format, options?: { signed?: boolean }) =>
  value === null ? NO_VALUE : formatNumber(value, format, options) + FORMATS[format].suffix;

/** `[−32.1, −8.1]`. */
export const formatInterval = (value: Estimate, format: Format) =>
  value.reason === null
    ? `[${formatNumber(value.ci_low, format)}, ${formatNumber(value.ci_high, format)}]`
    : NO_VALUE;

/** `59.7% [51.2, 68.1]`, or the value alone where it has no interval. */
export function formatEstimate(value: Estimate, format: Format, options?: { signed?: boolean }): string {
  const shown = formatValue(value.estimate, format, options);
  return value.reason === null ? `${shown} ${formatInterval(value, format)}` : shown;
}

/** `133/199, 66.8% [58.9, 73.9]`. */
export const formatShare = (share: Share) =>
  share.total === 0 ? NO_VALUE : `${share.count}/${share.total}, ${formatEstimate(share, 'share')}`;

/** `.016`, `< .001` or `> .999`. */
export function formatP(p: number | null): string {
  if (p === null) return NO_VALUE;
  if (p < 0.001) return '< .001';
  return p > 0.999 ? '> .999' : fixed(p, 3).slice(1);
}

/** `p = .016` or `p < .001`. */
export const statedP = (p: number) => `p ${formatP(p).replace(/^\./, '= .')}`;

export const nounFor = (count: number, noun: string, nouns = `${noun}s`) => (count === 1 ? noun : nouns);

export const plural = (count: number, noun: string, nouns?: string) =>
  `${count} ${nounFor(count, noun, nouns)}`;

export const people = (count: number) => plural(count, 'person', 'people');

export const utcMinute = (iso: string) => new Date(iso).toISOString().slice(0, 16).replace('T', ' at ');

/** `a`, `a and b`, `a, b and c`. */
export const listed = (items: ReadonlyArray<string | number>) =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

/** `wave 2`, or `waves 1 and 2`. */
export const named = (noun: string, items: ReadonlyArray<string | number>) =>
  `${nounFor(items.length, noun)} ${listed(items)}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const FIELDS_NAMED = 3;

export function someOf(fields: readonly string[]): string {
  const distinct = [...new Set(fields)];
  const more = distinct.length - FIELDS_NAMED;
  return listed(more > 0 ? [...distinct.slice(0, FIELDS_NAMED), `${more} more`] : distinct);
}
