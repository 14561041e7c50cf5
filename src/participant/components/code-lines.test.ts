import { expect, test } from 'vitest';
import { codeLines } from './code-lines';

const kinds = (style, text) =>
  codeLines(style, text)
    .map(({ kind }) => kind)
    .join(' ');

test('a diff’s headers are told from changed lines that look like them', () => {
  const diff =
    'diff --git a/q b/q\n--- a/q\n+++ b/q\n@@ -1 +1 @@\n--- a comment\n+select\n - item\n\n+++i;\n';
  expect(kinds('diff', diff)).toBe('file file file hunk removed added same same added');
});

test('a command goes on over a backslash, and a terminal has no changed lines', () => {
  expect(kinds('terminal', '$ rm \\\n  -r \\\n  build\n- gone\nme@box:~$ ls')).toBe(
    'command command command output command',
  );
});
