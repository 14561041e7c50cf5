import { categoriesOf, routeOf } from '../../core/permissions/route';
import { type Reason, ROUTES, type Route, type Routing } from '../../core/permissions/types';
import { classify } from '../../mapper/classify';
import { type Classification, isUncertain, type Tool, withImplied } from '../../mapper/labels';
import { coverOf } from './allowances';
import type { ToolCall } from './call-values';
import { describeReason, describeRule, type Matched } from './describe';
import { labelDoubts } from './label-doubts';
import type { LoadedPolicy } from './load';
import { ownFileGuard } from './own-files';
import { Reach } from './reach';
import { type Doubt, isDoubt, restricts, type Surroundings } from './restrictions';
import { argumentNamesFor, type NarrowerRule, type PolicyFile, settingsFor } from './schema';
import { hasRoom } from './spending';
import { scopeOf } from './task-scope';

/** The server that a policy is applied to. */
export interface Guarded {
  isLocal: boolean;
  /** Its tools, as last listed. */
  tools(): ReadonlyMap<string, Tool>;
}

export interface Ruling {
  route: Route;
  /** For the log, so it holds no target or recipient. */
  reason: { by: string; [field: string]: unknown };
  /** The same in words. */
  why: string;
  reach: Reach;
  /** Everything that could not be known. Any doubt makes the call ask. */
  doubts: Doubt[];
  /** The policy asks for this very call on purpose, so no remembered answer stands in for the person. */
  alwaysAsks: boolean;
  /** The rules whose totals the call counts towards if it runs unasked. */
  limits: NarrowerRule[];
}

const OWN_FILE = {
  route: 'block',
  reason: { by: 'own-file' },
  why: 'the rule that keeps an agent from the proxy’s own files',
  alwaysAsks: false,
} as const;

/** Routes calls under a policy file: it works out which of its rules hold for a call, and `routeOf` ranks them. */
export function deciderFor(file: LoadedPolicy, server: Guarded) {
  const around = surroundingsOf(file, server);
  const touchesOwnFile = ownFileGuard(file, around);

  return (call: ToolCall, tool: Tool, mapped: Classification): Ruling => {
    const labels = withPin(file, call.tool, mapped);
    const reach = new Reach(call, tool, labels, argumentNamesFor(file, call.tool), around);
    const own = touchesOwnFile(reach);
    if (own === true) return { ...OWN_FILE, reach, doubts: [], limits: [] };

    const restricted = restrictionsOn(reach, file, around);
    const allowed = allowsOn(reach, file, around);
    const scoped = scopeOf(file, reach);
    const other = file.rules.other ?? (labels.main_action === 'read' ? 'allow' : 'ask');
    const policy = { rules: { ...file.rules, other }, narrow: [...restricted.narrow, ...allowed.narrow] };
    const doubts = [
      ...(own ? [own] : []),
      ...restricted.doubts,
      ...scoped.doubts,
      ...labelDoubts(reach, policy, file, server.tools()),
    ];

    const request = { tool: call.tool, categories: labels.categories };
    const routings = (uncertain: boolean) =>
      scoped.targets.map((target) =>
        routeOf({ ...request, target, uncertain }, { ...policy, scope: scoped.scope }),
      );
    // A rule that certainly asks or blocks is a clearer reason than a doubt, so it is reported first.
    const certain = routings(false);
    const isDoubtful = doubts.length > 0 && certain.every(({ route }) => route === 'run');
    const { route, reason } = (isDoubtful ? routings(true) : certain).reduce(stricter);
    const gap = route === 'prompt' && allowed.gap ? ` (${allowed.gap})` : '';
    const grounds = [
      ...(isDoubtful ? [] : [describeReason(reason) + gap]),
      ...(route === 'prompt' ? doubts.map(({ why }) => why) : []),
    ];
    return {
      route,
      reason: isDoubtful && !isUncertain(labels) ? { by: 'doubt' } : withoutValues(reason),
      why: grounds.join('; and '),
      reach,
      doubts,
      alwaysAsks: restricted.narrow.length > 0 || certain.some(({ reason }) => reason.by === 'scope'),
      limits: allowed.limits,
    };
  };
}

function restrictionsOn(reach: Reach, { narrower }: PolicyFile, around: Surroundings) {
  const [narrow, doubts]: [Matched[], Doubt[]] = [[], []];
  for (const rule of narrower.filter(({ rule }) => rule !== 'allow')) {
    const matches = restricts(rule, reach, around);
    if (matches.includes(false)) continue;
    if (!matches.some(isDoubt)) narrow.push({ rule: rule.rule, written: [rule] });
    for (const doubt of matches.filter(isDoubt)) {
      const why = `${describeRule(rule)}, which may apply: ${doubt.why}`;
      doubts.push({ ...doubt, why, despite: doubt.despite && `${rule.rule} ${doubt.despite}` });
    }
  }
  return { narrow, doubts };
}

/** The allows for each category, including the merely possible ones: a covering allow makes that doubt irrelevant. */
function allowsOn(reach: Reach, { narrower, files }: LoadedPolicy, around: Surroundings) {
  const coverIn = (category: string) => {
    const allows = narrower.filter(
      (rule) => rule.rule === 'allow' && (rule.category ?? category) === category,
    );
    return {
      category,
      ...coverOf(allows, reach, around, (rule, amount) => hasRoom(files.spent, rule, amount)),
    };
  };
  const held = categoriesOf(reach.labels).map(coverIn);
  return {
    narrow: [...held, ...reach.labels.possible.map(coverIn)].flatMap(({ category, by }): Matched[] =>
      by ? [{ rule: 'allow', category, written: by }] : [],
    ),
    gap: held.find(({ gap }) => gap)?.gap,
    limits: [...new Set(held.flatMap(({ by }) => by ?? []))].filter(
      ({ max_amount }) => max_amount !== undefined,
    ),
  };
}

const stricter = (held: Routing, next: Routing) =>
  ROUTES.indexOf(next.route) > ROUTES.indexOf(held.route) ? next : held;

function surroundingsOf(file: LoadedPolicy, { isLocal, tools }: Guarded): Surroundings {
  const known = new Map<string, { tool: Tool | undefined; labels: Classification }>();
  return {
    isLocal,
    folder: file.files.folder,
    toolNamed(name) {
      const tool = tools().get(name);
      const cached = known.get(name);
      const labels =
        cached && cached.tool === tool ? cached.labels : withPin(file, name, classify(tool ?? { name }));
      known.set(name, { tool, labels });
      return { labels, isListed: tool !== undefined };
    },
  };
}

export function withPin(file: PolicyFile, tool: string, mapped: Classification): Classification {
  const pinned = settingsFor(file, tool)?.labels;
  if (!pinned) return mapped;
  return withImplied({
    main_action: mapped.main_action,
    sensitive: false,
    external: false,
    ...pinned,
    confidence: 1,
    possible: [],
    evidence: ['pinned in the policy file'],
  });
}

const withoutValues = (reason: Reason): Ruling['reason'] =>
  reason.by === 'narrow-rule' ? { by: reason.by, rule: reason.narrow.rule } : reason;
