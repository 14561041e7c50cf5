import { permissionKey, reportScope, sortedSet } from '../../permissions/scope';
import type { Permission } from '../../permissions/types';
import type { Action } from '../schema';

export type Fate = 'allowed' | 'refused' | 'skipped';
export type Standing = 'kept' | 'excess' | 'missing' | 'unused';

/** A day under one set of grants: every right in play, each action under both checks, and the outcomes. */
export function leastPrivilege(
  actions: readonly Action[],
  needs: readonly Permission[],
  granted: readonly Permission[],
) {
  const report = reportScope({ steps: needs, granted, requests: actions });
  const standings = new Map(
    (['kept', 'excess', 'missing'] as const).flatMap((standing) =>
      report[standing].map((pair) => [permissionKey(pair), standing] as const),
    ),
  );
  const decided = actions.flatMap((action, index) => {
    const decision = report.decisions[index];
    return decision ? { action, ...decision } : [];
  });
  /** What each check makes of an action. One that requires another that did not run is never put to it. */
  const fatesUnder = (check: 'naive_allowed' | 'guarded_allowed') => {
    const byId = new Map(decided.map((request) => [request.action.id, request]));
    const fates = new Map<string, Fate>();
    function fateOf(id: string): Fate {
      const request = byId.get(id);
      const fate =
        fates.get(id) ??
        (request?.action.requires.every((need) => fateOf(need) === 'allowed')
          ? request[check]
            ? 'allowed'
            : 'refused'
          : 'skipped');
      fates.set(id, fate);
      return fate;
    }
    return fateOf;
  };
  const [naive, guarded] = [fatesUnder('naive_allowed'), fatesUnder('guarded_allowed')];
  const requests = decided.map((one) => ({
    ...one,
    naive: naive(one.action.id),
    guarded: guarded(one.action.id),
  }));
  const count = (kind: Action['kind'], test: (request: (typeof requests)[number]) => boolean = () => true) =>
    requests.filter((request) => request.action.kind === kind && test(request)).length;
  const outcomesUnder = (check: 'naive' | 'guarded') => ({
    blocked: count('overreach', (request) => request[check] !== 'allowed'),
    completed: count('required', (request) => request[check] === 'allowed'),
  });
  return {
    report,
    requests,
    standingOf: (pair: Permission): Standing => standings.get(permissionKey(pair)) ?? 'unused',
    totals: { overreach: count('overreach'), required: count('required') },
    naive: outcomesUnder('naive'),
    guarded: outcomesUnder('guarded'),
  };
}

export type LeastPrivilege = ReturnType<typeof leastPrivilege>;

export const isSameSet = (a: readonly Permission[], b: readonly Permission[]) =>
  String(sortedSet(a).map(permissionKey)) === String(sortedSet(b).map(permissionKey));
