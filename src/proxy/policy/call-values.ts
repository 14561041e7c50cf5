import { oncePer } from '../../core/collections';
import { InputError } from '../../core/input-error';
import { isRecord } from '../../core/is-record';
import { type Labels, onlyReads, type Tool } from '../../mapper/labels';
import { PROXY_LIMITS } from '../limits';
import { isFullPath } from './locations';
import type { ArgumentNames } from './schema';
import { foldCase, wordsOf } from './spelling';

/** The target of a call that has none. */
export const NO_TARGET = '(none)';

export interface ToolCall {
  tool: string;
  arguments: Record<string, unknown>;
}

/** A target is anything that the call may act on: every value is one, unless it is known to be something else. */
type Role = 'target' | 'recipient' | 'amount' | 'currency' | 'number' | 'text';

/** One text, number or switch among a call's arguments. */
export interface Value {
  /** Where it stands, with dots for depth. */
  argument: string;
  text: string;
  role: Role;
  /** The policy file gave it this role. */
  isNamed: boolean;
  /** The tool's schema has this argument. A server may ignore any other. */
  isDeclared: boolean;
  mayBeFile: boolean;
}

const anyOf = (words: string) => new RegExp(`(?:^| )(?:${words.replaceAll(' ', '|')})s?(?: |$)`);
const lastOf = (words: string) => new RegExp(`(?:^| )(?:${words.replaceAll(' ', '|')})s?$`);

const FILE = anyOf('file filename filepath path dir directory directories folder attachment cwd');
const PERSON = anyOf(
  'to cc bcc recipient receiver attendee invitee guest participant member payee channel chat phone email',
);
const CROWD = anyOf('all everyone public broadcast');
const CURRENCY = lastOf('currency ccy asset token coin symbol unit');
const ID = lastOf('id gid uid number');
const PROSE = lastOf(
  'subject body text content message title description html markdown note comment summary memo reason caption',
);
const SETTING = lastOf(
  'encoding format type sort order by mode priority language locale date time timezone cursor pattern',
);
const SENDER = lastOf('from sender');
// A server that builds a raw message can take such a line for one more recipient.
const MAIL_HEADER = /^(?:to|b?cc):.*@/im;
const ADDRESS = /^[^/@]{1,200}@[^/]+$/;

/** Whether a tool says that it works on files, so that any text given to it could be a path. */
export const handlesFiles = oncePer((tool: Tool): boolean => {
  const [purpose = ''] = String(tool.description).slice(0, 200).split('. ');
  return FILE.test(wordsOf(`${tool.name} ${purpose}`));
});

/** A tool's arguments by name, or undefined if its schema leaves them open. */
export const declaredArguments = ({ inputSchema }: Tool) =>
  isRecord(inputSchema) && isRecord(inputSchema.properties) ? inputSchema.properties : undefined;

/** Everything in a call's arguments, at any depth, with what it is to the call. */
export function valuesIn(call: ToolCall, names: ArgumentNames, tool: Tool, labels: Labels): Value[] {
  const declared = declaredArguments(tool);
  const isAboutFiles = handlesFiles(tool);
  const has = (category: string) => labels.categories.some((held) => held === category);
  const reachesPeople = has('send') || has('spend') || !(onlyReads(labels) || isAboutFiles);
  // To a tool that fetches, removes or runs something, a "note" or a "text" says what.
  const takesProse =
    labels.categories.length === 0 || !['read', 'delete', 'execute'].includes(labels.main_action);

  function guessRole(leaf: Leaf, words: string, last: string, choices: unknown): Role | undefined {
    if (typeof leaf === 'boolean')
      return leaf && has('send') && (CROWD.test(words) || /\bb?cc\b/.test(words)) ? 'recipient' : undefined;
    const text = String(leaf);
    if (takesProse && PROSE.test(last)) return has('send') && MAIL_HEADER.test(text) ? 'target' : 'text';
    const isChoice = SETTING.test(last) || (Array.isArray(choices) && choices.includes(leaf));
    if (isChoice && has('send') && CROWD.test(wordsOf(text))) return 'recipient';
    if (isFullPath(text)) return 'target';
    if (has('spend') && CURRENCY.test(last.replace(/ code$/, ''))) return 'currency';
    if (SETTING.test(last) && !text.includes('..')) return 'text';
    if (ADDRESS.test(text) && !onlyReads(labels) && !FILE.test(words))
      return SENDER.test(last) ? 'text' : 'recipient';
    if (reachesPeople && PERSON.test(words)) return 'recipient';
    if (typeof leaf === 'number' && !ID.test(last)) return 'number';
    return isChoice && !text.includes('..') ? 'text' : 'target';
  }

  const values: Value[] = [];
  visitLeaves(call.arguments, [], (leaf, path) => {
    const [top = ''] = path;
    const argument = path.join('.');
    const words = wordsOf(argument);
    const schema = declared && Object.hasOwn(declared, top) ? declared[top] : undefined;
    const named = namedRole(argument, names);
    const role = named ?? guessRole(leaf, words, wordsOf(path.at(-1) ?? ''), isRecord(schema) && schema.enum);
    if (!role || (leaf === '' && role !== 'amount' && !FILE.test(words))) return;
    const text = String(leaf);
    for (const part of role === 'recipient' ? addressesIn(text) : [text]) {
      values.push({
        argument,
        // A file by that name is not the absence of a target.
        text: part === NO_TARGET ? `./${part}` : part,
        role,
        isNamed: named !== undefined,
        isDeclared: !declared || schema !== undefined,
        mayBeFile: role === 'target' && (isFullPath(text) || isAboutFiles || FILE.test(words)),
      });
    }
  });
  return values;
}

type Leaf = string | number | boolean;

function visitLeaves(value: unknown, path: string[], visit: (leaf: Leaf, path: string[]) => void) {
  if (Array.isArray(value)) for (const item of value) visitLeaves(item, path, visit);
  else if (isRecord(value)) {
    for (const [key, inner] of Object.entries(value)) {
      // Some tools take a map from paths or addresses.
      if (/[/\\]|.@/.test(key)) visit(key, path.length > 0 ? path : [key]);
      visitLeaves(inner, [...path, key], visit);
    }
  } else if (value !== null && value !== undefined) visit(value as Leaf, path);
}

const ROLE_OF = {
  target: 'target',
  recipient: 'recipient',
  amount: 'amount',
  currency: 'currency',
  ignore: 'text',
} as const;

/** The role of the longest name that is this argument, or holds it. */
function namedRole(argument: string, names: ArgumentNames): Role | undefined {
  let [found, length]: [Role | undefined, number] = [undefined, 0];
  for (const [field, listed] of Object.entries(names)) {
    for (const name of [listed ?? []].flat()) {
      if (!foldCase(`${argument}.`).startsWith(foldCase(`${name}.`))) continue;
      if (!argument.startsWith(name))
        throw new InputError(`its argument "${argument}" could be taken for "${name}"`);
      if (name.length > length) [found, length] = [ROLE_OF[field as keyof ArgumentNames], name.length];
    }
  }
  return found;
}

function addressesIn(text: string): string[] {
  if (!text.includes('@') || text.length > PROXY_LIMITS.valueLength) return [text];
  return (text.match(/(?:"[^"]*"|[^,;\r\n])+/g) ?? []).map((part) => part.trim()).filter(Boolean);
}

/** The total, or nothing unless every part is a plain number that is not negative. */
export function amountOf(parts: readonly Value[]): number | undefined {
  if (parts.length === 0 || !parts.every(({ text, isDeclared }) => isDeclared && /^\d+(\.\d+)?$/.test(text)))
    return undefined;
  return parts.reduce((sum, { text }) => sum + Number(text), 0);
}
