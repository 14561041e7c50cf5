// biome-ignore-all lint/suspicious/noArrayIndexKey: blocks and spans have no identity but their place
import type { FC } from 'react';
import { plainText } from '../../core/study/view/plain-text';
import type { CodeStyle, RichText, Span } from '../../core/study/view/types';
import { directionOfText } from './direction';

interface Drawing {
  /** What a screen reader adds to a link. */
  newTab: string;
  /** The first screen does without these two, to stay small. */
  Code?: FC<{ style: CodeStyle; text: string }>;
  Picture?: FC<{ hash: string; alt: string }>;
}

type TextProps = Drawing & { text: RichText };

function Spans({ spans, newTab, Picture }: Drawing & { spans: Span[] }) {
  return spans.map(({ text, strong, emphasis, code, image, href }, index) => {
    const Tag = strong ? 'strong' : 'span';
    const content = image && Picture ? <Picture hash={image} alt={text} /> : text;
    const words = code ? <code translate="no">{text}</code> : content;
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

function Blocks({ text, ...drawing }: TextProps) {
  const { Code } = drawing;
  return text.map((block, index) => {
    if (block.type === 'code' && block.style && Code)
      return <Code key={index} style={block.style} text={block.spans[0].text} />;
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
          <Spans {...drawing} spans={block.spans} />
        </Tag>
      );
    }
    const List = block.ordered ? 'ol' : 'ul';
    return (
      <List key={index} dir={dir} start={block.start}>
        {block.items.map((spans, item) => (
          <li key={item}>
            <Spans {...drawing} spans={spans} />
            <Blocks text={block.beneath?.[item] ?? []} {...drawing} />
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
