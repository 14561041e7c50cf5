import { mergeLines } from './merge-lines';

/** `kept` with `other`'s changes since `base`. Where they clash, `other`'s lines go into a comment at the end. */
export function settleClashes(base: string, kept: string, other: string): string {
  const { text, clashes } = mergeLines(base, kept, other);
  const setAside = clashes.flatMap(({ theirs }) => (theirs.trim() ? theirs.split('\n') : []));
  if (setAside.length === 0) return text;
  const comment = ['Set aside when two people changed the same lines:', ...setAside].map(
    (line) => `# ${line}\n`,
  );
  return `${text}${text.endsWith('\n') ? '' : '\n'}\n${comment.join('')}`;
}
