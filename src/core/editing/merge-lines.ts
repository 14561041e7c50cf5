import { diffArrays } from 'diff';

/** Lines `start` to `end` of the base become `lines`. */
interface Hunk {
  side: 'mine' | 'theirs';
  start: number;
  end: number;
  lines: string[];
}

/** Diffing is quadratic in the lines that differ. Past this, the texts count as different throughout. */
const MOST_CHANGED_LINES = 3_000;

function hunksOf(base: string[], text: string, side: Hunk['side']): Hunk[] {
  const lines = text.split('\n');
  const changes = diffArrays(base, lines, { maxEditLength: MOST_CHANGED_LINES });
  if (!changes) return [{ side, start: 0, end: base.length, lines }];
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of changes) {
    if ((added || removed) && hunks.at(-1)?.end !== at) hunks.push({ side, start: at, end: at, lines: [] });
    if (!added) at += value.length;
    const hunk = hunks.at(-1);
    if (hunk && added) hunk.lines = hunk.lines.concat(value);
    if (hunk && removed) hunk.end = at;
  }
  // Lines that were each changed in place are separate changes.
  return hunks.flatMap((hunk) =>
    hunk.lines.length === hunk.end - hunk.start
      ? hunk.lines.map((line, n) => ({ side, start: hunk.start + n, end: hunk.start + n + 1, lines: [line] }))
      : hunk,
  );
}

function overlapping(hunks: Hunk[]) {
  const groups: Array<{ start: number; end: number; hunks: Hunk[] }> = [];
  for (const hunk of hunks.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = groups.at(-1);
    if (last && (hunk.start < last.end || hunk.end === last.start)) {
      last.end = Math.max(last.end, hunk.end);
      last.hunks.push(hunk);
    } else groups.push({ start: hunk.start, end: hunk.end, hunks: [hunk] });
  }
  return groups;
}

function patched(base: string[], from: number, to: number, hunks: Array<Omit<Hunk, 'side'>>): string[] {
  const parts = hunks.map(({ start, lines }, n) =>
    base.slice(hunks[n - 1]?.end ?? from, start).concat(lines),
  );
  return parts.flat().concat(base.slice(hunks.at(-1)?.end ?? from, to));
}

export interface Clash {
  mine: string;
  theirs: string;
}

/** Two sets of changes to one text, together. Where both changed the same lines, `mine` is used and a clash listed. */
export function mergeLines(base: string, mine: string, theirs: string): { text: string; clashes: Clash[] } {
  const lines = base.split('\n');
  const clashes: Clash[] = [];
  const all = [...hunksOf(lines, mine, 'mine'), ...hunksOf(lines, theirs, 'theirs')];
  const merged = overlapping(all).map(({ start, end, hunks }) => {
    const own = hunks.filter(({ side }) => side === 'mine');
    const other = hunks.filter(({ side }) => side === 'theirs');
    const [kept, lost] = [patched(lines, start, end, own), patched(lines, start, end, other)];
    const clash = { mine: kept.join('\n'), theirs: lost.join('\n') };
    if (own.length > 0 && other.length > 0 && clash.mine !== clash.theirs) clashes.push(clash);
    return { start, end, lines: own.length > 0 ? kept : lost };
  });
  return { text: patched(lines, 0, lines.length, merged).join('\n'), clashes };
}
