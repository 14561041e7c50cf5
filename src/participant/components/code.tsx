// biome-ignore-all lint/suspicious/noArrayIndexKey: lines have no identity but their place
import type { CSSProperties } from 'react';
import type { CodeStyle } from '../../core/study/view/types';
import { useMessages } from '../surroundings';
import { type CodeLine, codeLines } from './code-lines';

const TAB = '    ';
/** In characters. Deeper, a wrapped line would have no room on a phone. */
const DEEPEST_HANG = 12;

function Line({ kind, sign, indent, rest }: CodeLine) {
  const { changes } = useMessages();
  const Tag = kind === 'added' ? 'ins' : kind === 'removed' ? 'del' : 'span';
  const depth = Math.min(indent.replaceAll('\t', TAB).length, DEEPEST_HANG);
  return (
    <Tag
      className={`p-line p-line-${kind}`}
      // Screen readers skip `ins`, `del` and a lone sign, so the style sheet has this read out.
      data-said={kind === 'added' || kind === 'removed' ? changes[kind] : undefined}
      style={{ '--depth': depth } as CSSProperties}
    >
      <span className="p-sign" aria-hidden>
        {sign}
      </span>
      {indent && <span className="p-indent">{indent}</span>}
      {`${rest}\n`}
    </Tag>
  );
}

/** Long lines wrap, because what is scrolled out of sight could be the very thing to catch. */
export const Code = ({ style, text }: { style: CodeStyle; text: string }) => (
  <pre className={`p-lines p-lines-${style}`} dir="ltr" translate="no">
    <code>
      {codeLines(style, text).map((line, index) => (
        <Line key={index} {...line} />
      ))}
    </code>
  </pre>
);
