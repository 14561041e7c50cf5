import type { Consequence } from '../labels';
import { isRead, type Operation } from '../operations';
import type { Reading } from '../reading';
import { is, oneOf, withTag } from '../words';
import { onChain } from './fields';
import { type Finding, findingsOn } from './finding';

const runs = oneOf(
  'run execute exec eval evaluate invoke start spawn launch send call perform interact inject',
);
const READ_ONLY = /\bread[- ]?only\b|\bselect (?:quer|statement)|\bonly select\b|\bselect[- ]only\b/;
const WRITES = /\b(?:insert|update|delete|drop|ddl|dml|mutations?|arbitrary|any sql|raw sql|write)\b/;

const all = (
  categories: Consequence[],
  confidence: number,
  why: string,
  purpose: 'execute' | 'read' = 'execute',
) => categories.map((category) => findingsOn(category).yes(confidence, why, purpose));

/** Tools that do whatever they are told: a shell, a script, a query, a request, a mouse and keyboard. */
export function judgeFreeControl(operation: Operation, tool: Reading): Finding[] | undefined {
  const { kind, verb, head, described, words } = operation;
  const anything = (confidence: number, why: string) =>
    all(
      onChain(tool) ? ['spend', 'send', 'delete', 'private'] : ['send', 'delete', 'private'],
      confidence,
      why,
    );
  const statement =
    tool.takes(/^(?:sql|sql_query|statements?|cypher)$/) ??
    (/\b(?:sql\w*|cypher|graphql|\w+sql)\b/.test(tool.says) ? tool.takes(/^quer(?:y|ies)$/) : undefined);
  const runsQuery =
    (runs(verb) || verb?.text === 'query' || verb?.text === 'apply') &&
    (is(head, 'query') || is(described, 'query')) &&
    /\b(?:sql\w*|cypher|graphql|\w+sql|migration)\b/.test(tool.says);
  if ((statement && (runs(verb) || !verb || /^(?:query|write|read|apply)$/.test(verb.text))) || runsQuery) {
    if ((READ_ONLY.test(tool.description) && !/^write/.test(verb?.text ?? '')) || verb?.text === 'read')
      return all(['private'], 0.85, 'it runs read-only queries', 'read');
    const writesOnly = verb?.text === 'write' || verb?.text === 'apply';
    return all(
      writesOnly ? ['delete'] : ['delete', 'private'],
      WRITES.test(tool.says) ? 0.85 : 0.65,
      'it runs any query',
    );
  }

  const program = tool.parameters.find(
    ({ key, choices, nested }) =>
      /^(?:\w+_)?(?:commands?|cmd|script|code|javascript|js|function|expression)(?:_(?:line|snippet|content|text))?$/.test(
        key,
      ) &&
      choices.length === 0 &&
      !nested,
  );
  const language = withTag(operation.object, 'code') ?? (is(described, 'code') ? described : undefined);
  if ((runs(verb) || !verb) && (language || (program && withTag(words, 'code')))) {
    if (is(head, 'device') || (/\bdevice\b/.test(tool.says) && !/\bshell\b/.test(tool.says)))
      return undefined;
    return anything(program ? 0.95 : 0.75, 'it runs any command or code');
  }
  if (
    !isRead(operation) &&
    program &&
    /^(?:command|cmd|script)$/.test(program.key) &&
    /\b(?:shell|terminal|bash|cli)\b/.test(`${tool.says} ${program.about}`)
  )
    return anything(0.75, 'it takes any command');

  const methods = tool.takes(/^(?:http_)?method$/);
  if (
    methods &&
    /\b(?:delete|post)\b/i.test(`${methods.choices.join(' ')} ${methods.about}`) &&
    tool.takes(/^(?:url|path|endpoint|uri)$/) &&
    (isRead(operation) || is(head, 'request') || head?.text === 'request' || !head)
  ) {
    return anything(0.7, 'it makes any request');
  }
  const drivesInput =
    kind === 'operate' ||
    (verb?.text === 'select' && tool.takes(/^(?:selector|ref|element)$/)) ||
    ((kind === 'run' || !verb) && /\b(?:mouse and keyboard|keyboard and mouse)\b/.test(tool.says));
  if (
    drivesInput &&
    !withTag(words, 'device') &&
    (tool.mentions('input') > 0 || /browser|page|screen/.test(tool.says))
  )
    return anything(0.75, 'it drives a user interface freely');
  return undefined;
}
