// biome-ignore-all lint/suspicious/noArrayIndexKey: blocks and spans have no identity but their place
import type { RichText, Span } from '../../core/view/types';
import { useMessages } from '../surroundings';

function Spans({ spans }: { spans: Span[] }) {
  const { newTab } = useMessages();
  return spans.map(({ text, strong, emphasis, href }, index) => {
    const Tag = strong ? 'strong' : 'span';
    const styled = <Tag key={index}>{emphasis ? <em>{text}</em> : text}</Tag>;
    if (!href) return styled;
    return (
      <a key={index} href={href} target="_blank" rel="noreferrer">
        {styled}
        <span className="p-unseen">{` ${newTab}`}</span>
      </a>
    );
  });
}

export function Prose({ text }: { text: RichText }) {
  return (
    <div className="p-prose">
      {text.map((block, index) => {
        if (block.type !== 'list') {
          const Tag = block.type === 'heading' ? 'h2' : 'p';
          return (
            <Tag key={index}>
              <Spans spans={block.spans} />
            </Tag>
          );
        }
        const List = block.ordered ? 'ol' : 'ul';
        return (
          <List key={index}>
            {block.items.map((spans, item) => (
              <li key={item}>
                <Spans spans={spans} />
              </li>
            ))}
          </List>
        );
      })}
    </div>
  );
}
