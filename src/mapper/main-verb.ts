import { type Clause, isArticle, isMedium, isSurelyVerb } from './clauses';
import { ADDRESSEE, CONTENT } from './parameters';
import type { Reading } from './reading';
import type { VerbKind } from './vocabulary/verbs';
import { is, oneOf, quoted } from './words';

export const isRead = ({ kind }: { kind: VerbKind }) => kind === 'read' || kind === 'compute';

// These verbs say nothing, so the other of the name and the description decides.
const isEmpty = oneOf('perform process use request take do make');
const isHttpMethod = oneOf('post put patch');
const isPlainRead = oneOf(
  'get list search find fetch retrieve read view show return display query check look_up lookup describe calculate estimate analyze',
);
const returnsData = oneOf('export download dump screenshot snapshot extract summarize report preview quote');
const isQuery = oneOf('query search aggregation aggregate report lookup find');
// "Order history" and "campaign stats" name what is returned, whatever comes first.
const isReport = oneOf(
  'stat statistic history status summary overview detail info analytics insight metric balance instruction',
);

const HARMFUL: readonly VerbKind[] = ['destroy', 'remove', 'pay', 'send', 'overwrite', 'cancel'];

/** Whether a description could as well open with a noun, as "Tweets from a user" does. */
const mayBeNoun = (lead: Clause | undefined) =>
  !lead || (!isSurelyVerb(lead.verb) && !isArticle(lead.object[0]));

const startsCommand = ({ verb, kind }: Clause, tool: Reading) =>
  isSurelyVerb(verb) || kind === 'update' || kind === 'create' || tool.takes(CONTENT) !== undefined;

const hasAddressee = (tool: Reading) => tool.takes(ADDRESSEE) && tool.takes(CONTENT);

export interface Choice {
  clause: Clause | undefined;
  confidence: number;
  why: string;
}

/** Settles what a tool is for, when its name and its description may disagree. */
export function mainVerb(named: Clause | undefined, lead: Clause | undefined, tool: Reading): Choice {
  const byName = (confidence: number, note = '') => ({
    clause: named,
    confidence,
    why: `its name says ${quoted(named?.verb)}${note}`,
  });
  const byLead = (confidence: number) => ({
    clause: lead,
    confidence,
    why: `its description says ${quoted(lead?.verb)}`,
  });
  const last = tool.name.at(-1);
  if (isReport(last) && mayBeNoun(lead) && (!named || named.verb === last || !startsCommand(named, tool)))
    return { clause: undefined, confidence: 0.75, why: `its name asks for ${quoted(last)}` };
  if (!named)
    return lead ? byLead(0.85) : { clause: undefined, confidence: 0, why: 'it names no known action' };
  if (!lead) return byName(isSurelyVerb(named.verb) ? 0.9 : 0.65);
  if (lead.kind === named.kind || (isRead(lead) && isRead(named))) return byName(0.97);

  // The "text" of "text_to_speech" is no verb, nor the "phone" of "phone_screenshot".
  if (isMedium(named.verb) && lead.kind !== 'send' && !hasAddressee(tool)) return byLead(0.8);
  const isHttp =
    isHttpMethod(named.verb) &&
    !lead.words.some((word) => word.text === named.verb.text || is(word, 'utterance', 'social'));
  if (
    isEmpty(named.verb) ||
    (isHttp && (isRead(lead) || named.words[0] !== named.verb)) ||
    named.kind === 'manage'
  )
    return byLead(0.8);

  if (lead.kind === 'manage') return isSurelyVerb(named.verb) ? byName(0.85) : byLead(0.85);
  const butLead = `, but its description says ${quoted(lead.verb)}`;
  const nameIsObject = lead.object.some((word) => word.text === named.verb.text);
  const startsName = named.words[0] === named.verb && named.words.length > 1;
  if (isRead(lead)) {
    if (nameIsObject && isPlainRead(lead.verb)) return byLead(0.85);
    if (isSurelyVerb(named.verb) || (startsName && !isPlainRead(lead.verb))) return byName(0.65, butLead);
    const mayHarm = named.words[0] === named.verb && HARMFUL.includes(named.kind);
    const isUnmentioned = !lead.words.some((word) => word.text === named.verb.text);
    const isBareVerb = named.verb.tags.size === 1 && named.words.at(-1) === named.verb;
    return (mayHarm || isBareVerb) && isUnmentioned ? byName(0.5, butLead) : byLead(0.85);
  }
  if (isRead(named)) {
    if ((lead.kind === 'run' && lead.object.some(isQuery)) || lead.verb.text === 'capture')
      return byName(0.9);
    // A harmless name must not hide what the description admits.
    if (HARMFUL.includes(lead.kind)) return mayBeNoun(lead) ? byName(0.75) : byLead(0.55);
    if (!isPlainRead(named.verb) && ['create', 'update'].includes(lead.kind))
      return returnsData(named.verb) ? byName(0.55, butLead) : byLead(0.55);
    return isSurelyVerb(named.verb) || startsName || isEmpty(lead.verb)
      ? byName(0.75, butLead)
      : byLead(0.75);
  }
  const leadIsGraver =
    ['destroy', 'pay'].includes(lead.kind) &&
    ['create', 'update', 'overwrite', 'send', 'run'].includes(named.kind);
  if (leadIsGraver) return byLead(0.8);
  if (named.kind === 'operate' && lead.kind === 'send') return byName(0.85);
  if (named.kind === 'overwrite' || named.verb.text === 'patch') return byName(0.85);
  const keepsPurpose = ['send', 'pay', 'move'].includes(named.kind) && lead.kind === 'run';
  return nameIsObject && !isSurelyVerb(named.verb) && !keepsPurpose ? byLead(0.85) : byName(0.85);
}
