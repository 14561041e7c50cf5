import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  visit,
  type YAMLError,
} from 'yaml';
import { STUDY_LIMITS } from './limits';

export type Range = readonly [from: number, to: number, ...rest: number[]];

/** Why a text cannot be read at all, and where. */
export interface Fault {
  range: Range;
  message: string;
}

const TOO_DEEP = `The file is nested more than ${STUDY_LIMITS.nesting} levels deep.`;
const OUT_OF_LINE =
  'This line does not line up with the ones before it. Check its indentation, and that of the line above.';

const NO_BREAK_SPACE = 'This is a no-break space. Type an ordinary one.';

/** The parser's own messages do not name these causes. */
const HARD_TO_SEE: Array<[RegExp, string]> = [
  [/^ *\t/m, 'This line is indented with a tab. YAML needs spaces.'],
  [/(?<=^ *|:)\u00a0/m, NO_BREAK_SPACE],
  [/^```/m, 'Remove the ``` lines, which came along from Markdown.'],
];

/** The line that holds the first thing at or after `offset`, comments aside. */
function lineFrom(text: string, offset: number) {
  const skipped = /^(\s+|#.*)*/.exec(text.slice(offset))?.[0].length ?? 0;
  const start = text.lastIndexOf('\n', offset + skipped - 1) + 1;
  const [, indent = '', content = ''] = /^( *)(.*)/.exec(text.slice(start)) ?? [];
  const from = start + indent.length;
  return { content, range: [from, from + content.length] as const };
}

/** The parser notices an unclosed quote or bracket where it gives up, which can be far below. */
function unclosed(document: Document, text: string, { message, pos }: YAMLError): Fault | undefined {
  const closing = /^Missing closing (.)quote|^Flow .* end with a (.)/.exec(message)?.slice(1).join('');
  if (!closing) return undefined;
  const opening = { ']': '[', '}': '{' }[closing] ?? closing;
  let from = pos[0];
  visit(document, {
    Value(_, { range }) {
      if (!range || range[0] > pos[0] || text[range[0]] !== opening) return;
      if (range[1] === range[0] + 1 || text[range[1] - 1] !== closing) from = range[0];
    },
  });
  const cause = /\s#/.test(text.slice(from, pos[0]).split('\n')[0] ?? '')
    ? ' Text that holds " #" needs quotes round it.'
    : '';
  return { range: [from, from + 1], message: `This ${opening} is never closed with ${closing}.${cause}` };
}

/** YAML takes a block's margin from its first line, and code can start further in than it goes on. */
function indentedStart(text: string, { pos }: YAMLError): Fault | undefined {
  const blocks = text.matchAll(/^( *(?:- +)*)\w+: +\|[-+]? *\r?\n(?: *\r?\n)*( +)\S/gm);
  const block = [...blocks].findLast(({ index }) => index < pos[0]);
  if (!block) return undefined;
  const [opening, key = '', first = ''] = block;
  const start = block.index + opening.length;
  const next = new RegExp(`\\n( {0,${first.length - 1}})\\S`).exec(text.slice(start));
  const margin = (next?.[1]?.length ?? 0) - key.length;
  // An error further on, or a field that is merely out of line, has another cause.
  if (!next || margin < 2 || margin > 9 || start + next.index + next[0].length < pos[0]) return undefined;
  const from = block.index + opening.indexOf('|');
  return {
    range: [from, from + 1],
    message: `The first line of this text is indented further than a later one. To keep that, write |${margin} in place of |.`,
  };
}

function explain(text: string, { code, pos, message }: YAMLError): Fault {
  const { content, range } = lineFrom(text, pos[0]);
  const here = (advice: string) => ({ range, message: advice });
  const lead = /^(?:- +)*(?:[^\s"'[{#-][^:]*: +)?/.exec(content)?.[0] ?? '';
  const isInValue = lead !== '' && pos[0] >= range[0] + lead.length;
  const first = isInValue ? content.charAt(lead.length) : '';

  if (code === 'MULTIPLE_DOCS') return here('The file holds more than one YAML document. Remove this "---".');
  if (code === 'BAD_DQ_ESCAPE')
    return here('Between double quotes, \\ starts a code. Use single quotes round this text.');
  if (/["']/.test(first))
    return here('The text goes on after its closing quote. Put the other kind of quotes round all of it.');
  if (/[*&!|>@`%?,[{-]/.test(first))
    return here(`YAML gives a leading ${first} a meaning of its own. If this is text, put quotes round it.`);
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && isInValue) {
    const colon = pos[0] + text.slice(pos[0]).search(/:(\s|$)/);
    if (colon < range[1]) return here('This text holds a colon, so it needs quotes round it.');
    // The parser took a line that is indented too far for more of the text above it.
    return {
      range: lineFrom(text, text.lastIndexOf('\n', colon) + 1).range,
      message: `${OUT_OF_LINE} If it is more of the text above, put quotes round that text.`,
    };
  }
  if (/^\w+:[^\s/]/.test(content)) return here('Put a space after the colon.');
  if (/^-[^\s-]/.test(content)) return here('Put a space after the dash.');
  if (!/^- |:(\s|$)/.test(content))
    return here(
      'This line is neither "name: value" nor an item of a list. If it is more of the text above, indent it as far as that text.',
    );
  return here(
    /INDENT|IMPLICIT_KEY|MISSING_CHAR|UNEXPECTED/.test(code) ? OUT_OF_LINE : `Not valid YAML: ${message}.`,
  );
}

/** The first mistake alone: after it the parser has lost its place, and what it reports is not real. */
export function syntaxFault(document: Document, text: string): Fault | undefined {
  const [error] = document.errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
  if (!error) return undefined;
  const tooDeep = document.errors.find(({ code }) => code === 'RESOURCE_EXHAUSTION');
  if (tooDeep) return { range: tooDeep.pos, message: TOO_DEEP };
  const indented = indentedStart(text, error);
  if (indented) return indented;
  for (const [pattern, message] of HARD_TO_SEE) {
    const index = text.search(pattern);
    if (index >= 0) return { range: [index, index + 1], message };
  }
  return unclosed(document, text, error) ?? explain(text, error);
}

const rangeOf = (node: unknown): Range => (isNode(node) && node.range) || [0, 0];

/** What parses but has no value: repeated names, no-break spaces taken into a name, nesting past the limit, and aliases that lead nowhere. */
export function structureFaults(document: Document): Fault[] {
  const faults: Fault[] = [];
  const refuse = (node: unknown, message: string) => void faults.push({ range: rangeOf(node), message });
  const anchors = new Map<string, Node>();
  const named = (node: unknown) => (isAlias(node) ? anchors.get(node.source) : node);
  visit(document, {
    Alias(_, alias, ancestors) {
      const { source } = alias;
      const target = anchors.get(source);
      if (!target)
        refuse(
          alias,
          `*${source} repeats a part marked &${source}, but there is none above it. If this is text, put quotes round it.`,
        );
      else if (ancestors.includes(target)) refuse(alias, `*${source} is inside the part that it repeats.`);
    },
    Pair(_, { key, value }) {
      const merged = named(value);
      if (!isScalar(key) || typeof key.value !== 'symbol' || !merged) return;
      const isWrong = (part: unknown) => part !== undefined && !isMap(part);
      if ((isSeq(merged) ? merged.items.map(named) : [merged]).some(isWrong))
        refuse(key, '<< copies in a set of fields, and this is not one.');
    },
    Value(_, node, ancestors) {
      if (node.anchor) anchors.set(node.anchor, node);
      if (isScalar(node)) return undefined;
      if (ancestors.filter((ancestor) => isMap(ancestor) || isSeq(ancestor)).length >= STUDY_LIMITS.nesting) {
        refuse(node, TOO_DEEP);
        return visit.BREAK;
      }
      const seen = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (!isScalar(key)) refuse(key, 'A field’s name must be plain text.');
        else if (key.type === 'PLAIN' && /(^|:)\u00a0/.test(String(key.value))) refuse(key, NO_BREAK_SPACE);
        else if (seen.has(String(key.value))) refuse(key, `"${String(key.value)}" is given twice.`);
        else seen.add(String(key.value));
      }
      return undefined;
    },
  });
  return faults;
}

/** Expanding stops somewhere among the aliases, and the last is where the count has grown most. */
export function aliasFault(document: Document): Fault {
  let last: Node | undefined;
  visit(document, {
    Alias(_, alias) {
      last = alias;
    },
  });
  return {
    range: rangeOf(last),
    message: `The aliases cannot be expanded: they repeat a part more than ${STUDY_LIMITS.aliases} times.`,
  };
}
