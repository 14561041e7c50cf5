import { type Document, isMap, isScalar, isSeq, type Scalar, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Finding, Path } from './yaml-file';

// Valid YAML whose author very likely meant something else: text that is cut short, split or joined without an error.

export interface Misread extends Finding {
  /** The text to put in quotes, to confirm that it is meant as YAML reads it. */
  node: Scalar;
  /** A field that only exists because the text was split. */
  stray?: Path;
}

const isPlain = (node: unknown): node is Scalar => isScalar(node) && (node.type ?? 'PLAIN') === 'PLAIN';
const isPlainText = (node: unknown): node is Scalar<string> =>
  isPlain(node) && typeof node.value === 'string';
const written = (node: Scalar) => node.source ?? String(node.value);
const shortened = (text: string) => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** A comment has a space after its #, or is set off by more than one before it. A number after # is text. */
function lostAfterHash(node: Scalar, text: string): string | undefined {
  const lines = [node.comment, node.commentBefore].flatMap((comment) => comment?.split('\n')[0] ?? []);
  const isSetOff = node.range && written(node) !== '' && !text.startsWith(' #', node.range[1]);
  const pattern = isSetOff || !node.comment ? /^\d/ : /^([^\s#]| \d)/;
  return lines.find((line) => pattern.test(line));
}

function misreadScalar(
  node: Scalar,
  text: string,
  aliased: Set<string>,
  isItem: boolean,
): string | undefined {
  const source = node.range ? text.slice(node.range[0], node.range[1]) : '';
  if (/^"[a-z]:\\[^\\]/i.test(source))
    return 'is between double quotes, where \\ starts a code such as a tab. Use single quotes, or write each \\ twice';
  if (!isPlain(node)) return undefined;

  const lost = lostAfterHash(node, text);
  if (lost !== undefined)
    return `loses ${shortened(`#${lost}`)}, which YAML takes for a comment. Put quotes round all that you mean as text`;
  const mark = node.tag?.startsWith('!')
    ? node.tag
    : node.anchor && !aliased.has(node.anchor) && `&${node.anchor}`;
  if (mark)
    return `loses ${shortened(mark)}, which YAML takes for a label. Put quotes round all that you mean as text`;
  if (isItem && /\n\s*- /.test(source))
    return 'takes in the next item, which is indented too far. Line the dashes up, or put quotes round the text';
  return undefined;
}

/** Whether two items in brackets read as one text with a comma in it. */
function readAsOne(first: Scalar, second: Scalar): boolean {
  const [before, after] = [written(first), written(second)];
  const isTight = first.range && second.range?.[0] === first.range[1] + 1;
  if (isTight && /\d$/.test(before) && /^\d{3}\b/.test(after)) return true;
  if (!isPlainText(first) || !isPlainText(second) || /[.!?]$/.test(before)) return false;
  return /^\p{Lu}\P{Lu}/u.test(`${before} `) && /^\p{Ll}+(\s|$)|\s.*[.!?]$/u.test(after);
}

const splitAt = (rest: Scalar) =>
  `is split at the comma before ${shortened(written(rest))}. Put quotes round each whole text`;

function splitItems({ items }: YAMLSeq, path: Path): Misread[] {
  return items.flatMap((node, index) => {
    const next = items[index + 1];
    const isSplit = isPlain(node) && isPlain(next) && readAsOne(node, next);
    return isSplit ? { node, path: [...path, index], message: splitAt(next) } : [];
  });
}

function splitFields({ items }: YAMLMap, path: Path): Misread[] {
  return items.flatMap(({ key, value: node }, index) => {
    const rest = items[index + 1];
    if (!isPlain(node) || !isPlain(rest?.key) || rest.value !== null) return [];
    return {
      node,
      path: [...path, String(key)],
      stray: [...path, String(rest.key)],
      message: splitAt(rest.key),
    };
  });
}

/** Every place that would be misread if it holds text. Which fields do is for the file's schema to say. */
export function misreadsIn(document: Document, text: string): Misread[] {
  const aliased = new Set<string>();
  visit(document, { Alias: (_, { source }) => void aliased.add(source) });

  function below(node: unknown, path: Path): Misread[] {
    if (isScalar(node)) {
      const message = misreadScalar(node, text, aliased, typeof path.at(-1) === 'number');
      return message ? [{ node, path, message }] : [];
    }
    if (isSeq(node)) {
      const inItems = node.items.flatMap((item, index) => below(item, [...path, index]));
      return node.flow ? [...splitItems(node, path), ...inItems] : inItems;
    }
    if (!isMap(node)) return [];
    const inFields = node.items.flatMap(({ key, value }) => {
      if (!isScalar(key)) return [];
      if (typeof key.value === 'symbol') return below(value, path);
      const [name, meant] = [String(key.value ?? ''), written(key)];
      const message = `is written ${shortened(meant)}, but YAML reads that as ${shortened(name.trim())}. Put quotes round the name`;
      const inValue = below(value, [...path, name]);
      return name.trim() === meant.trim() || value === null
        ? inValue
        : [{ node: key, path: [...path, name], message }, ...inValue];
    });
    return node.flow ? [...splitFields(node, path), ...inFields] : inFields;
  }
  return below(document.contents, []);
}
