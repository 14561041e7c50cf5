import { InputError } from '../core/input-error';
import { PROXY_LIMITS } from './limits';

/**
 * The members of a valid JSON object, as the text that they were written in, so that a number too long for
 * JavaScript is passed on unharmed. A repeated key at any depth is refused: parsers disagree on which one counts.
 */
export function membersOf(json: string): Map<string, string> {
  const members = new Map<string, string>();
  const open: Array<Set<string> | undefined> = [];
  const structure = /["{}[\],:]/g;
  let [textStart, textEnd, valueStart] = [0, 0, 0];
  let member: string | undefined;
  while (structure.test(json)) {
    const at = structure.lastIndex - 1;
    const mark = json[at];
    if (mark === '"') {
      [textStart, textEnd] = [at, endOfText(json, at)];
      structure.lastIndex = textEnd;
    } else if (mark === '{' || mark === '[') {
      open.push(mark === '{' ? new Set() : undefined);
      if (open.length > PROXY_LIMITS.nesting)
        throw new InputError(`it is nested more than ${PROXY_LIMITS.nesting} levels deep`);
    } else if (mark === ':') {
      const key: string = JSON.parse(json.slice(textStart, textEnd));
      if (open.at(-1)?.has(key))
        throw new InputError(`it gives the key ${JSON.stringify(key.slice(0, 80))} twice`);
      open.at(-1)?.add(key);
      if (open.length === 1) [member, valueStart] = [key, at + 1];
    } else {
      if (open.length === 1 && member !== undefined) members.set(member, json.slice(valueStart, at).trim());
      if (mark !== ',') open.pop();
    }
  }
  return members;
}

/** The items of a valid JSON list, as they were written. */
export function itemsOf(json: string): string[] {
  const items: string[] = [];
  const structure = /["{}[\],]/g;
  let [depth, start] = [0, json.indexOf('[') + 1];
  while (structure.test(json)) {
    const at = structure.lastIndex - 1;
    const mark = json[at];
    if (mark === '"') structure.lastIndex = endOfText(json, at);
    else if (mark === '{' || mark === '[') depth++;
    else {
      if (depth === 1) {
        items.push(json.slice(start, at).trim());
        start = at + 1;
      }
      if (mark !== ',') depth--;
    }
  }
  return items.filter((item) => item !== '');
}

export function endOfText(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); quote > 0; quote = json.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (json[before] === '\\') before--;
    if ((quote - before) % 2 === 1) return quote + 1;
  }
  return json.length;
}

export const objectOf = (members: Iterable<readonly [string, string]>) =>
  `{${Array.from(members, ([key, value]) => `${JSON.stringify(key)}:${value}`).join(',')}}`;
