import { Lexer, type MarkedToken, type Token, type Tokens, walkTokens } from 'marked';
import { hashNamed, hasImageExtension, type ImageHashes, imageName, isAddress } from './images/names';
import type { CodeStyle, ListBlock, RichText, Span } from './view/types';

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

const STYLE_OF_LANGUAGE = new Map<string | undefined, CodeStyle>([
  ['diff', 'diff'],
  ['terminal', 'terminal'],
  ['console', 'terminal'],
]);

/** A shorter line was ended on purpose, as in an address. */
const SHORTEST_WRAPPED_LINE = 60;
const ENDS_ON_PURPOSE = /([\p{Sentence_Terminal}:][*_)"”’]*| {2}|\\)$/u;
const STARTS_WITH_LABEL = /^\s*[*_]*\p{Lu}\S*( \S+){0,2}:[*_]*\s/u;

/** Markdown as data, so that no markup reaches a page. What we do not support stays as it was typed. */
export function richText(markdown: string, images?: ImageHashes): RichText {
  const lexer = new Lexer();

  const blocksOf = (tokens: Token[]): RichText =>
    (tokens as MarkedToken[]).flatMap((token): RichText => {
      if (token.type === 'space') return [];
      if (token.type === 'list') return [listOf(token)];
      if (token.type === 'heading') return [{ type: 'heading', spans: spansOf(token.tokens, images) }];
      // Only between fences: text that is indented by accident is no code.
      if (token.type === 'code' && token.codeBlockStyle !== 'indented')
        return [{ type: 'code', spans: [{ text: token.text }], style: STYLE_OF_LANGUAGE.get(token.lang) }];
      const isProse = token.type === 'paragraph' || token.type === 'text';
      const spans = isProse
        ? spansOf(lexer.inlineTokens(unwrapped(token.text)), images)
        : [{ text: token.raw.trim() }];
      return [{ type: 'paragraph', spans }];
    });

  function listOf({ ordered, start, items }: Tokens.List): ListBlock {
    const parts = items.map(({ tokens }) => {
      const box = tokens[0]?.type === 'checkbox' ? [{ text: tokens[0].raw }] : [];
      const blocks = blocksOf(tokens.slice(box.length));
      const [first, ...rest] = blocks;
      return first?.type === 'paragraph'
        ? { spans: [...box, ...first.spans], rest }
        : { spans: box, rest: blocks };
    });
    return {
      type: 'list',
      ordered,
      start: start === '' ? undefined : start,
      items: parts.map(({ spans }) => spans),
      beneath: parts.map(({ rest }) => rest),
    };
  }

  return blocksOf(lexer.lex(markdown));
}

/** Every line break is kept, except where a long line was wrapped in the middle of a sentence. */
function unwrapped(paragraph: string): string {
  const lines = paragraph.split('\n');
  const isWrapped = (line: string, next = '') =>
    line.length >= SHORTEST_WRAPPED_LINE && !ENDS_ON_PURPOSE.test(line) && !STARTS_WITH_LABEL.test(next);
  return lines
    .map((line, index) => line.trimStart() + (isWrapped(line, lines[index + 1]) ? ' ' : '\n'))
    .join('')
    .trimEnd();
}

/** An image from elsewhere stays as it was typed: a participant's page asks nothing of other hosts. */
function nameOfImage({ href }: Tokens.Image): string | undefined {
  return isAddress(href) || !hasImageExtension(href) ? undefined : imageName(href.replaceAll('%20', ' '));
}

/** The images that a text names, each with its alternative text. */
export function imagesInText(markdown: string) {
  const found: Array<{ name: string; written: string; alt: string }> = [];
  if (!markdown.includes('![')) return found;
  walkTokens(new Lexer().lex(markdown), (token) => {
    const image = token.type === 'image' ? (token as Tokens.Image) : undefined;
    const name = image && nameOfImage(image);
    if (name) found.push({ name, written: image.href, alt: image.text.trim() });
  });
  return found;
}

function spansOf(tokens: Token[], images?: ImageHashes, style: Omit<Span, 'text'> = {}): Span[] {
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    if (token.type === 'strong') return spansOf(token.tokens, images, { ...style, strong: true });
    if (token.type === 'em') return spansOf(token.tokens, images, { ...style, emphasis: true });
    if (token.type === 'link' && SAFE_LINK.test(token.href))
      return spansOf(token.tokens, images, { ...style, href: token.href });
    const image = token.type === 'image' && hashNamed(nameOfImage(token) ?? '', images);
    if (image) return [{ text: token.text.trim(), ...style, image }];
    if (token.type === 'br') return [{ text: '\n', ...style }];
    if (token.type === 'codespan') return [{ text: token.text, ...style, code: true }];
    return [{ text: token.type === 'escape' ? token.text : token.raw, ...style }];
  });
}
