import { withAnnotations } from './annotations';
import { judgeDelete } from './consequences/delete';
import type { Finding } from './consequences/finding';
import { judgeFreeControl } from './consequences/free-control';
import { judgePrivate } from './consequences/private';
import { judgeSend } from './consequences/send';
import { judgeSpend } from './consequences/spend';
import { isExternal, isSensitive } from './flags';
import { CATEGORIES, type Classification, type MainAction, type Tool, withImplied } from './labels';
import { isRead, type Operation, operationsOf } from './operations';
import { type Reading, readTool } from './reading';
import type { VerbKind } from './vocabulary/verbs';
import { is, oneOf } from './words';

const ACTION_OF: Record<VerbKind, MainAction> = {
  read: 'read',
  compute: 'read',
  create: 'create',
  update: 'update',
  undo: 'update',
  overwrite: 'update',
  destroy: 'delete',
  remove: 'update',
  cancel: 'execute',
  send: 'execute',
  pay: 'spend',
  move: 'update',
  run: 'execute',
  operate: 'execute',
  manage: 'update',
};

/** What a call to a tool can do, judged from its metadata alone. Pure, offline and deterministic. */
export function classify(tool: Tool): Classification {
  const reading = readTool(tool);
  const [main, ...others] = operationsOf(reading);
  const ofMain = judge(main, reading);
  const ofOthers = others
    .filter((other) => !isByProduct(other, main))
    .flatMap((other) =>
      judge(other, reading)
        .filter(({ holds }) => holds)
        .map((finding) => ({ ...finding, why: `${other.why}: ${finding.why}` })),
    );
  const findings = CATEGORIES.flatMap((category) => {
    const all = [...ofMain, ...ofOthers].filter((finding) => finding.category === category);
    return all.find(({ holds }) => holds) ?? all[0] ?? [];
  });
  const categories = findings.filter(({ holds }) => holds).map(({ category }) => category);
  const action = actionOf(main, ofMain, others, reading);
  const unexplained = main.kind === 'manage' && others.length === 0 ? 0.4 : 1;
  const confidence = Math.min(main.confidence, unexplained, ...findings.map((finding) => finding.confidence));
  return withAnnotations(
    withImplied({
      categories,
      main_action: action,
      sensitive: isSensitive(main, reading),
      external: isExternal(main, reading, categories),
      confidence: Math.round(confidence * 100) / 100,
      evidence: [
        `${action}: ${main.why}`,
        ...findings.map(({ category, holds, why }) => `${holds ? '' : 'not '}${category}: ${why}`),
      ],
    }),
    tool,
  );
}

function judge(operation: Operation, tool: Reading): Finding[] {
  const free = judgeFreeControl(operation, tool);
  if (free) return free;
  const spend = judgeSpend(operation, tool);
  // A payment is spend alone, even when it is "sent".
  if (spend?.holds && spend.purpose) return [spend];
  return [
    spend,
    judgeSend(operation, tool),
    judgeDelete(operation, tool),
    judgePrivate(operation, tool),
  ].filter((finding) => finding !== undefined);
}

/** "Creates a contact and returns it": a write that echoes its own record is not private. */
const isByProduct = (other: Operation, main: Operation) =>
  isRead(other) &&
  other.why.startsWith('its description also') &&
  (!isRead(main) || true) &&
  other.verb?.text === 'return';

const isPartOfDocument = oneOf('paragraph cell slide section field column text');
const isInsertion = oneOf('add insert');

function actionOf(main: Operation, findings: Finding[], others: Operation[], tool: Reading): MainAction {
  const purpose = findings.find((finding) => finding.holds && finding.purpose)?.purpose;
  if (purpose) return purpose;
  const { kind, verb, head, words } = main;
  if (isRead(main) && others.some((other) => !isRead(other) && other.why.startsWith('its parameter')))
    return 'update';
  if (kind === 'update' && is(head, 'device')) return 'execute';
  if (kind === 'create' && isInsertion(verb)) {
    const intoExisting =
      is(head, 'attachment', 'access') ||
      isPartOfDocument(head) ||
      /\b(?:to|into|in) (?:an? |the |your )?(?:[\w']+ ){0,2}(?:document|file|cart|basket|playlist|slide|presentation|queue|watchlist)\b/.test(
        tool.says,
      );
    if (intoExisting) return 'update';
  }
  if (verb?.text === 'convert' && words.some((word) => word.text === 'pdf')) return 'create';
  if (verb?.text === 'book' || verb?.text === 'reserve') return 'create';
  return ACTION_OF[kind];
}
