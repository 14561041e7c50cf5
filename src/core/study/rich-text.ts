import { Lexer, type MarkedToken, type Token } from 'marked';
import type { RichText, Span } from '../view/types';

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

/** Markdown as data, so that no markup reaches a page. What we do not support stays as it was typed. */
export function richText(markdown: string): RichText {
  return (Lexer.lex(markdown) as MarkedToken[]).flatMap((token): RichText => {
    if (token.type === 'space') return [];
    if (token.type === 'list') {
      return [
        { type: 'list', ordered: token.ordered, items: token.items.map((item) => spansOf(item.tokens)) },
      ];
    }
    if (token.type === 'heading' || token.type === 'paragraph')
      return [{ type: token.type, spans: spansOf(token.tokens) }];
    return [{ type: 'paragraph', spans: [{ text: token.raw.trim() }] }];
  });
}

function spansOf(tokens: Token[], style: Omit<Span, 'text'> = {}): Span[] {
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    if (token.type === 'strong') return spansOf(token.tokens, { ...style, strong: true });
    if (token.type === 'em') return spansOf(token.tokens, { ...style, emphasis: true });
    if (token.type === 'link' && SAFE_LINK.test(token.href))
      return spansOf(token.tokens, { ...style, href: token.href });
    if ((token.type === 'text' || token.type === 'paragraph') && token.tokens)
      return spansOf(token.tokens, style);
    const text = token.type === 'escape' || token.type === 'codespan' ? token.text : token.raw;
    return [{ text: text.replace(/\s*\n\s*/g, ' '), ...style }];
  });
}
