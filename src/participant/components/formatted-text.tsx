// biome-ignore-all lint/suspicious/noArrayIndexKey: blocks and spans have no identity but their place
import type { ReactNode } from 'react';
import { plainText } from '../../core/study/view/plain-text';
import type { RichText, Span } from '../../core/study/view/types';
import { directionOfText } from './direction';

interface TextProps {
  text: RichText;
  /** What a screen reader adds to a link. */
  newTab: string;
  /** Draws a block in a richer way than the first screen has the code for. */
  draw?(block: RichText[number], key: number): ReactNode;
}

function Spans({ spans, newTab }: { spans: Span[]; newTab: string }) {
  return spans.map(({ text, strong, emphasis, code, href }, index) => {
    const Tag = strong ? 'strong' : 'span';
    const words = code ? <code translate="no">{text}</code> : text;
    const styled = <Tag key={index}>{emphasis ? <em>{words}</em> : words}</Tag>;
    if (!href) return styled;
    return (
      <a key={index} href={href} target="_blank" rel="noreferrer">
        {styled}
        <span className="p-unseen">{` ${newTab}`}</span>
      </a>
    );
  });
}

function Blocks({ text, newTab, draw }: TextProps) {
  return text.map((block, index) => {
    const drawn = draw?.(block, index);
    if (drawn) return drawn;
    if (block.type === 'code')
      return (
        <pre key={index} className="p-fenced" dir="ltr" translate="no">
          <code>{block.spans[0].text}</code>
        </pre>
      );
    const dir = directionOfText(plainText([block]));
    if (block.type !== 'list') {
      const Tag = block.type === 'heading' ? 'h2' : 'p';
      return (
        <Tag key={index} dir={dir}>
          <Spans newTab={newTab} spans={block.spans} />
        </Tag>
      );
    }
    const List = block.ordered ? 'ol' : 'ul';
    return (
      <List key={index} dir={dir} start={block.start}>
        {block.items.map((spans, item) => (
          <li key={item}>
            <Spans newTab={newTab} spans={spans} />
            <Blocks text={block.beneath?.[item] ?? []} newTab={newTab} draw={draw} />
          </li>
        ))}
      </List>
    );
  });
}

export const FormattedText = (props: TextProps) => (
  <div className="p-prose">
    <Blocks {...props} />
  </div>
);
