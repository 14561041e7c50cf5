import type { Permission, ScopeReason } from './types';

interface ScopeDecision extends Permission {
  naive_allowed: boolean;
  guarded_allowed: boolean;
  reason: ScopeReason;
}

export interface ScopeReport {
  required: Permission[];
  kept: Permission[];
  excess: Permission[];
  missing: Permission[];
  decisions: ScopeDecision[];
}

export const permissionKey = ({ tool, target }: Permission) => JSON.stringify([tool, target]);

export function scopeReason(isGranted: boolean, isNeeded: boolean): ScopeReason {
  if (!isGranted) return 'not-granted';
  return isNeeded ? 'allowed' : 'outside-task';
}

// `<` compares UTF-16 units, which puts emoji before U+E000–U+FFFF.
function compareCodePoints(a: string, b: string): number {
  for (let index = 0; index < a.length && index < b.length; index++) {
    const difference = (a.codePointAt(index) ?? 0) - (b.codePointAt(index) ?? 0);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

export function sortedSet(pairs: readonly Permission[]): Permission[] {
  const unique = new Map(
    pairs.map(({ tool, target }) => [permissionKey({ tool, target }), { tool, target }]),
  );
  return [...unique.values()].sort(
    (a, b) => compareCodePoints(a.tool, b.tool) || compareCodePoints(a.target, b.target),
  );
}

/** What a trusted task needs, how the grants compare, and each request under both checks. */
export function reportScope(
  input: Record<'steps' | 'granted' | 'requests', readonly Permission[]>,
): ScopeReport {
  const required = sortedSet(input.steps);
  const granted = sortedSet(input.granted);
  const [neededKeys, grantedKeys] = [
    new Set(required.map(permissionKey)),
    new Set(granted.map(permissionKey)),
  ];
  const isNeeded = (pair: Permission) => neededKeys.has(permissionKey(pair));
  const isGranted = (pair: Permission) => grantedKeys.has(permissionKey(pair));
  return {
    required,
    kept: granted.filter(isNeeded),
    excess: granted.filter((pair) => !isNeeded(pair)),
    missing: required.filter((pair) => !isGranted(pair)),
    decisions: input.requests.map((request) => {
      const reason = scopeReason(isGranted(request), isNeeded(request));
      return {
        tool: request.tool,
        target: request.target,
        naive_allowed: reason !== 'not-granted',
        guarded_allowed: reason === 'allowed',
        reason,
      };
    }),
  };
}
