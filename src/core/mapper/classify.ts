import { withAnnotations } from './annotations';
import { judgeDelete } from './consequences/delete';
import type { Finding } from './consequences/finding';
import { judgeFreeControl } from './consequences/free-control';
import { judgePrivate } from './consequences/private';
import { judgeSend } from './consequences/send';
import { judgeSpend } from './consequences/spend';
import { isExternal, isSensitive } from './flags';
import { CATEGORIES, type Classification, type Tool, withImplied } from './labels';
import { mainActionOf } from './main-action';
import { type Operation, operationsOf } from './operations';
import { type Reading, readTool } from './reading';

// A tool that "manages" something, and does not say how.
const UNEXPLAINED = 0.4;

/** What a call to a tool can do, judged from its metadata alone. Pure, offline and deterministic. */
export function classify(tool: Tool): Classification {
  const reading = readTool(tool);
  const { main, modes, others } = operationsOf(reading);
  const ofMain = judge(main, reading);
  const ofTheRest = [...modes, ...others].flatMap((operation) =>
    judge(operation, reading).flatMap((finding) =>
      finding.holds ? { ...finding, why: `${operation.why}: ${finding.why}` } : [],
    ),
  );
  const findings = CATEGORIES.flatMap((category) => {
    const all = [...ofMain, ...ofTheRest].filter((finding) => finding.category === category);
    return all.find(({ holds }) => holds) ?? all[0] ?? [];
  });
  const categories = findings.filter(({ holds }) => holds).map(({ category }) => category);
  const action = mainActionOf(main, ofMain, modes, reading);
  const ofPurpose =
    modes.length > 0
      ? Math.max(main.confidence, 0.7)
      : main.kind === 'manage'
        ? UNEXPLAINED
        : main.confidence;
  const labels = withImplied({
    categories,
    main_action: action,
    sensitive: isSensitive(main, reading),
    external: isExternal(main, reading, categories),
    confidence: Math.round(100 * Math.min(ofPurpose, ...findings.map(({ confidence }) => confidence))) / 100,
    evidence: [
      `${action}: ${main.why}`,
      ...findings.map(({ category, holds, why }) => `${holds ? '' : 'not '}${category}: ${why}`),
    ],
  });
  return withAnnotations(labels, tool);
}

function judge(operation: Operation, tool: Reading): Finding[] {
  const free = judgeFreeControl(operation, tool);
  if (free) return free;
  const spend = judgeSpend(operation, tool);
  // A payment is spend alone, even when it is "sent".
  if (spend?.holds && spend.purpose) return [spend];
  const rest = [judgeSend, judgeDelete, judgePrivate].map((judgeOne) => judgeOne(operation, tool));
  return [spend, ...rest].filter((finding) => finding !== undefined);
}
