import type { VerbKind } from './vocabulary/verbs';
import { is, oneOf, type Word } from './words';

/** A verb and what it acts on. */
export interface Clause {
  verb: Word;
  kind: VerbKind;
  /** The noun phrase that the verb takes. */
  object: Word[];
  /** The whole phrase that the clause was found in. */
  words: readonly Word[];
}

const isOf = oneOf('of about for on from');
const isArticle = oneOf('a an the all any one my your new');
const isJoiner = oneOf('and or then / &');
const isBreak = oneOf(': - )');
const isEnd = oneOf('( : -');
const isNoun = (word: Word) =>
  word.tags.size > 0 &&
  !is(word, 'vague', 'opener', 'own', 'conjunction', 'preposition') &&
  !(word.tags.size === 1 && is(word, 'alsoNoun'));

/** The last noun that says something: "message" in "unread message details". */
export const headOf = (object: readonly Word[]) => object.findLast(isNoun);

/** Up to the first preposition, but on through "a list of" and "details for". */
export function objectAt(words: readonly Word[], start: number): Word[] {
  const object: Word[] = [];
  for (const word of words.slice(start, start + 16)) {
    const named = object.some(isNoun);
    if (is(word, 'preposition') && (named || !isOf(word))) break;
    if (named && (is(word, 'conjunction') || isEnd(word))) break;
    object.push(word);
  }
  return object;
}

function clauseAt(words: readonly Word[], index: number): Clause[] {
  const verb = words[index];
  return verb?.verb ? [{ verb, kind: verb.verb, object: objectAt(words, index + 1), words }] : [];
}

/** The verbs that follow the first in "create, update or delete". */
function coordinated(words: readonly Word[], first: number): Clause[] {
  const clauses: Clause[] = [];
  const inflection = words[first]?.ending;
  for (let index = first + 2; index < words.length; index++) {
    const word = words[index];
    const before = words[words[index - 1]?.text.endsWith('ly') ? index - 2 : index - 1];
    if (!word?.verb || !is(before, 'conjunction') || word.ending !== inflection) continue;
    const followsVerb = words[index - 2] === (clauses.at(-1)?.verb ?? words[first]);
    const takesObject = isArticle(words[index + 1]) || words[index + 1]?.text === 'it';
    if (!is(word, 'alsoNoun') || followsVerb || (takesObject && isJoiner(before)))
      clauses.push(...clauseAt(words, index));
  }
  return clauses;
}

/** What a sentence says that the tool does, main verb first. */
export function sentenceClauses(words: readonly Word[]): Clause[] {
  let open = true;
  for (const [index, word] of words.slice(0, 14).entries()) {
    const isOpener =
      is(word, 'opener') && !(word.text === 'call' && index === 0 && words[1]?.text !== 'this');
    if (open && word.verb && !isOpener) return [...clauseAt(words, index), ...coordinated(words, index)];
    open =
      (open && (isOpener || word.text.endsWith('ly')) && !(isArticle(word) && words[index + 1]?.verb)) ||
      isBreak(word) ||
      (word.text === 'to' && is(words[index - 1], 'opener'));
  }
  return [];
}

/** What a name says that the tool does. The description's verb settles which word of "order_list" is the verb. */
export function nameClauses(words: readonly Word[], described: Clause | undefined): Clause[] {
  let best = { index: -1, score: 0 };
  for (const [index, word] of words.entries()) {
    if (!word.verb || word.ending) continue;
    const agreement = described?.verb.text === word.text ? 2.5 : described?.kind === word.verb ? 1.5 : 0;
    const isCommon = oneOfCommon(word);
    const score =
      (is(word, 'alsoNoun') && !isCommon ? 1 : 3) +
      agreement -
      index / 20 -
      (is(words[index - 1], 'preposition', 'conjunction') ? 2.5 : 0) -
      (best.score > 2 ? 2 : 0);
    if (score > best.score) best = { index, score };
  }
  const [clause] = clauseAt(words, best.index);
  if (!clause) return [];
  // Noun-first names, such as "calendar_event_delete".
  const object = headOf(clause.object) ? clause.object : [...words.slice(0, best.index), ...clause.object];
  const others = words.flatMap((word, index) =>
    index > best.index && isJoiner(words[index - 1]) && !word.ending ? clauseAt(words, index) : [],
  );
  return [{ ...clause, object }, ...others];
}

const oneOfCommon = oneOf('list search update download upload');
export const isSurelyVerb = (word: Word) => !is(word, 'alsoNoun') || oneOfCommon(word);
