import { diffArrays, diffChars } from 'diff';

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

const HYPHEN_AS_MINUS = /(?<![\p{L}\p{N}])[-–](?=\p{N})/gu;
const plain = (text: string) =>
  text.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(HYPHEN_AS_MINUS, '−');

/** Signs, currencies and emoji count as words: a scale's labels can be made of nothing else. */
const wordsOf = (text: string) =>
  [...segmenter.segment(plain(text))]
    .filter(({ isWordLike, segment }) => isWordLike || /[\p{Sc}\p{Sm}\p{So}%]/u.test(segment))
    .map(({ segment }) => segment);

/** Changing one of these can reverse a text's meaning, however long the text is. */
const DECISIVE = /[\p{Number}\p{Sc}−%<>≤≥]|n't$|^(no|not|never|cannot|always|niet|geen|nooit|altijd)$/u;

/** Whether two words differ only by a typo or two. A prefix is not a typo: "likely" and "unlikely" differ. */
function isRespelling(a: string, b: string): boolean {
  if (a === b) return true;
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  if (longer.length < 4 || DECISIVE.test(a) || DECISIVE.test(b)) return false;
  if (longer.length - shorter.length > 1 && longer.endsWith(shorter)) return false;
  return diffChars(a, b, { maxEditLength: 2 }) !== undefined;
}

/**
 * Whether one text only corrects another: its punctuation, capitals and spelling, and up to `share` of its words,
 * but no number, sign or negation.
 */
export function isCorrection(before: string, after: string, share: number): boolean {
  const [was, is] = [wordsOf(before), wordsOf(after)];
  const allowed = share === 0 ? 0 : Math.max(1, Math.floor(share * was.length));
  const parts = diffArrays(was, is, { comparator: isRespelling, maxEditLength: 2 * allowed });
  if (!parts) return false;
  const removed = parts.flatMap(({ removed, value }) => (removed ? value : []));
  const added = parts.flatMap(({ added, value }) => (added ? value : []));
  return (
    Math.max(removed.length, added.length) <= allowed &&
    ![...removed, ...added].some((word) => DECISIVE.test(word))
  );
}
