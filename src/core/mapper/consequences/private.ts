import { isRead, type Operation } from '../operations';
import type { Reading } from '../reading';
import { is, oneOf, quoted, type Word, withTag } from '../words';
import { onChain, onCodeHost } from './fields';
import { findingsOn, type Judge } from './finding';

const { yes, no } = findingsOn('private');

const isSecret = oneOf(
  'secret password credential api_key access_token private_key seed_phrase mnemonic notification dm direct_message bookmark environment_variable screenshot screen clipboard',
);
const isPerson = oneOf('user profile account member person people');
const isCapture = oneOf('screenshot screen snapshot camera webcam microphone photo');

/** A reason for or against, in log odds. */
type Cue = readonly [weight: number, why: string];

export const judgePrivate: Judge = (operation, tool) => {
  if (!isRead(operation)) {
    const captures =
      ['take', 'capture', 'record', 'make'].includes(operation.verb?.text ?? '') &&
      isCapture(operation.head ?? operation.object.at(-1));
    return captures
      ? yes(tool.takes(/^url$/) ? 0.5 : 0.85, 'it captures a screen or camera', 'read')
      : undefined;
  }
  const cues = [...objectCues(operation), ...ownerCues(operation, tool), ...sourceCues(operation, tool)];
  const total = cues.reduce((sum, [weight]) => sum + weight, -0.4);
  const confidence = Math.min(0.97, 1 / (1 + Math.exp(-0.7 * Math.abs(total))));
  const reasons = cues.filter(([weight]) => weight * total > 0).map(([, why]) => why);
  return total > 0
    ? yes(confidence, reasons.join('; '))
    : no(confidence, reasons.join('; ') || 'it names nothing private');
};

function weightOf(word: Word | undefined): number {
  if (is(word, 'personal')) return 3;
  if (is(word, 'stored')) return 1.5;
  if (is(word, 'structure')) return -2;
  return is(word, 'public') ? -2.5 : 0;
}

function objectCues({ head, described, object, kind, verb }: Operation): Cue[] {
  const cues: Cue[] = [];
  const thing = isCapture(verb) && !head ? verb : head;
  const weight = weightOf(thing);
  cues.push([weight, `it reads ${quoted(thing)}`]);
  if (described && described.text !== thing?.text)
    cues.push([weightOf(described) * (weight === 0 ? 0.9 : 0.4), `it returns ${quoted(described)}`]);
  const modifiers = object.filter((word) => word !== head && word.text !== described?.text);
  const [personal, open] = [withTag(modifiers, 'personal'), withTag(modifiers, 'public')];
  if (personal) cues.push([is(head, 'structure') ? 0.8 : 2, `it concerns ${quoted(personal)}`]);
  if (open) cues.push([-2, `it concerns ${quoted(open)}`]);
  if (kind === 'compute' && !isCapture(verb)) cues.push([-2.5, 'it works on what it is given']);
  return cues;
}

function ownerCues({ head, words }: Operation, tool: Reading): Cue[] {
  const own = withTag(words, 'own');
  if (own) return [[is(head, 'structure') ? 1 : isPerson(head) ? 4 : 2.8, `it says ${quoted(own)}`]];
  if (isPerson(head) && tool.takes(/^(?:user_?name|handle|screen_name|pubkey|actor|login)$/))
    return [[-2, 'it looks up a public name']];
  if (
    tool.takes(
      /^(?:file_?(?:path|name)|path|file|folder|directory|doc(?:ument)?_(?:id|path)|spreadsheet_id)$/,
    ) &&
    !is(head, 'structure')
  )
    return [[1.5, 'it opens the user’s files']];
  return [];
}

function sourceCues({ head, words }: Operation, tool: Reading): Cue[] {
  const isOwn = withTag(words, 'own') !== undefined;
  if (isSecret(head) || (onCodeHost(tool) && tool.name.some(isSecret)))
    return [[is(head, 'personal') ? 1 : 3, 'it is confidential anywhere']];
  if (onCodeHost(tool)) return isOwn && !tool.takes(/^repo/) ? [] : [[-4.5, 'it reads a code host']];
  if (onChain(tool) && !isOwn) {
    return tool.takes(/address|hash|signature|block|pubkey|public_key|owner|^account$|^wallet$/)
      ? [[-4.5, 'a blockchain is public']]
      : [[-1, 'a blockchain is public']];
  }
  const cues: Cue[] = [];
  if (!isOwn && tool.mentions('social') > 0 && !is(head, 'personal'))
    cues.push([-1.2 * Math.min(tool.mentions('social'), 3), 'posts are public']);
  if (
    !isOwn &&
    tool.takes(/^(?:urls?|ticker|symbols?|doi|isbn|lat|latitude|cik)$/) &&
    !tool.takes(/account|api_key|secret/)
  )
    cues.push([is(head, 'personal') ? -1 : -2, 'it takes a public address or symbol']);
  const others = (tag: 'personal' | 'public') => tool.mentions(tag) - Number(is(head, tag));
  const lean =
    0.6 * Math.min(others('personal'), 4) +
    0.4 * Math.min(tool.mentions('workplace'), 2) -
    0.6 * Math.min(others('public'), 5);
  cues.push([
    is(head, 'structure') ? Math.min(lean, 1) : lean,
    lean > 0 ? 'its other words are of private matters' : 'its other words are of public matters',
  ]);
  return cues;
}
