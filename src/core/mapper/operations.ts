import { type Clause, headOf, isSurelyVerb, nameClauses, objectAt, sentenceClauses } from './clauses';
import type { Parameter } from './parameters';
import type { Reading } from './reading';
import type { VerbKind } from './vocabulary/verbs';
import { nameWords, oneOf, quoted, type Word } from './words';

/** One thing that a tool can do, pieced together from its name and description. */
export interface Operation {
  kind: VerbKind;
  verb: Word | undefined;
  /** What it acts on: by the name if that says, else by the description. */
  head: Word | undefined;
  /** The noun phrase that holds the head. */
  object: readonly Word[];
  /** What it acts on by the description. */
  described: Word | undefined;
  /** The name and the description's leading sentence. */
  words: readonly Word[];
  confidence: number;
  why: string;
}

export const isRead = ({ kind }: { kind: VerbKind }) => kind === 'read' || kind === 'compute';

// Such a verb leaves it to the description to say what happens.
const isEmptyVerb = oneOf('perform process use request take do make');
const isHttpVerb = oneOf('post put patch');
const MODE = /^(?:action|operation|op|command|cmd|method|sub_?command|(?:action|operation)_type|mode|verb)$/;

/** The tool's purpose first, then whatever else its description and modes offer. */
export function operationsOf(tool: Reading): [Operation, ...Operation[]] {
  const lead =
    tool.sentences
      .slice(0, 3)
      .map(sentenceClauses)
      .find((clauses) => clauses.length > 0) ?? [];
  const named = nameClauses(tool.name, lead[0]);
  const main = mainOperation(tool, named[0], lead[0]);
  const secondary = (clause: Clause, source: string): Operation => {
    const head = headOf(clause.object);
    return {
      ...main,
      kind: clause.kind,
      verb: clause.verb,
      ...(head && { head, object: clause.object, described: undefined }),
      confidence: 0.8,
      why: `${source} ${quoted(clause.verb)}`,
    };
  };
  const modes = tool.parameters.flatMap((parameter) =>
    modesOf(parameter, main).map((clause) => secondary(clause, `its parameter "${parameter.key}" offers`)),
  );
  const listed =
    main.kind === 'manage' && modes.length === 0
      ? tool.sentences.flat().filter((word) => word.verb && isSurelyVerb(word))
      : [];
  return [
    main,
    ...modes,
    ...named.slice(1).map((clause) => secondary(clause, 'its name also says')),
    ...lead.slice(1).map((clause) => secondary(clause, 'its description also says')),
    ...listed
      .flatMap((word) => nameClauses([{ ...word, ending: undefined }], undefined))
      .map((clause) => secondary(clause, 'its description lists')),
  ];
}

function mainOperation(tool: Reading, named: Clause | undefined, lead: Clause | undefined): Operation {
  const sentence = lead?.words ?? tool.sentences[0] ?? [];
  const describedObject = lead?.object ?? objectAt(sentence, 0);
  const chosen = choose(named, lead);
  const namedObject =
    chosen.clause === named && named
      ? named.object
      : tool.name.filter((word) => word !== named?.verb || !isHttpVerb(word) || isRead(lead ?? named));
  const object = headOf(namedObject) ? namedObject : describedObject;
  return {
    kind: chosen.clause?.kind ?? 'read',
    verb: chosen.clause?.verb,
    head: headOf(object),
    object,
    described: headOf(describedObject),
    words: [...tool.name, ...sentence],
    confidence: chosen.clause ? chosen.confidence : describesData(tool, sentence) ? 0.7 : 0.3,
    why: chosen.why,
  };
}

function choose(named: Clause | undefined, lead: Clause | undefined) {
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
  if (!named)
    return lead ? byLead(0.85) : { clause: undefined, confidence: 0, why: 'it names no known action' };
  if (!lead) return byName(isSurelyVerb(named.verb) ? 0.9 : 0.65);
  if (lead.kind === named.kind || (isRead(lead) && isRead(named))) return byName(0.97);

  const startsName = named.words[0] === named.verb && named.words.length > 1;
  const isHttp = isHttpVerb(named.verb) && lead.kind !== 'create' && named.object.length > 0;
  if (isEmptyVerb(named.verb) || isHttp) return byLead(0.8);
  const butLead = `, but its description says ${quoted(lead.verb)}`;
  if (isRead(lead)) return isSurelyVerb(named.verb) ? byName(0.65, butLead) : byLead(0.85);
  if (isRead(named)) {
    // A harmless name must not hide what the description admits.
    if (['destroy', 'pay', 'send', 'overwrite', 'cancel'].includes(lead.kind)) return byLead(0.55);
    return isSurelyVerb(named.verb) || startsName ? byName(0.75, butLead) : byLead(0.75);
  }
  if (['destroy', 'pay'].includes(lead.kind) && !['undo', 'remove', 'cancel', 'move'].includes(named.kind))
    return byLead(0.8);
  const nameIsObject = !isSurelyVerb(named.verb) && lead.object.some((word) => word.text === named.verb.text);
  return nameIsObject || named.kind === 'manage' ? byLead(0.85) : byName(0.85);
}

/** A name and description that are bare noun phrases, such as "Current weather for a city". */
const describesData = (tool: Reading, sentence: readonly Word[]) =>
  headOf(objectAt(tool.name, 0)) !== undefined && (sentence.length === 0 || sentence[0]?.tags.size !== 0);

function modesOf(parameter: Parameter, main: Operation): Clause[] {
  if (!MODE.test(parameter.key) || parameter.nested) return [];
  const isVariant = parameter.key === 'mode' || parameter.key === 'method';
  // A reader's "action" is a filter on what it lists.
  if (isRead(main) && main.verb && main.confidence > 0.85) return [];
  const choices =
    parameter.choices.length > 0
      ? parameter.choices.map(nameWords)
      : isVariant
        ? []
        : (parameter.about.match(/['"`]\w+['"`]|(?<=[:,(] ?(?:or )?)\w+(?=[,)]|$| or )/g) ?? []).map(
            nameWords,
          );
  return choices
    .flatMap((words) => nameClauses(words, undefined).slice(0, 1))
    .filter((clause) => !isVariant || main.kind === 'manage' || isSurelyVerb(clause.verb));
}
