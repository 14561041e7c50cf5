import type { CodeStyle } from '../../core/study/view/types';

export interface CodeLine {
  kind: 'added' | 'removed' | 'same' | 'file' | 'hunk' | 'command' | 'output';
  /** What a diff has in its first column. */
  sign: string;
  indent: string;
  rest: string;
}

const SIGNS: Record<string, CodeLine['kind']> = { '+': 'added', '-': 'removed' };
const GIT_HEADER = /^(diff -|index \w+\.\.|(new|deleted) file mode |(old|new) mode |rename (from|to) )/;
const PROMPT = /^([\w@.:~/-]*\$|PS [^>]*>) /;

function kindInDiff(line: string, index: number, lines: string[]): CodeLine['kind'] {
  // Elsewhere, three dashes are a removed line that began with two.
  const startsPair = (at: number) => lines[at]?.startsWith('--- ') && lines[at + 1]?.startsWith('+++ ');
  const namesFile = startsPair(index) || startsPair(index - 1) || (index === 0 && line.startsWith('+++ '));
  if (namesFile || GIT_HEADER.test(line)) return 'file';
  return line.startsWith('@@') ? 'hunk' : (SIGNS[line.charAt(0)] ?? 'same');
}

function kindInTerminal(_: string, index: number, lines: string[]): CodeLine['kind'] {
  let first = index;
  while (lines[first - 1]?.endsWith('\\')) first--;
  return PROMPT.test(lines[first] ?? '') ? 'command' : 'output';
}

/** Every character is in one of the parts, but for the line break that ends a YAML block. */
export function codeLines(style: CodeStyle, text: string): CodeLine[] {
  return text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line, index, lines) => {
      const kind = (style === 'diff' ? kindInDiff : kindInTerminal)(line, index, lines);
      const hasSign = kind === 'added' || kind === 'removed' || (kind === 'same' && line.startsWith(' '));
      const code = line.slice(hasSign ? 1 : 0);
      const start = code.search(/[^ \t]|$/);
      return {
        kind,
        sign: hasSign ? line.charAt(0) : '',
        indent: code.slice(0, start),
        rest: code.slice(start),
      };
    });
}
