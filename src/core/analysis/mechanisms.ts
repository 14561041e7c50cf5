import type { Condition } from '../study/schema';
import { listed } from './format';
import type { Person } from './person';
import type { MechanismUse } from './results';

export function designInWords(condition: Condition): string[] {
  const { ask_all, auto, rules, narrower, exceptions, countdown, scope } = condition;
  return [
    ask_all && 'every action prompts',
    auto && 'automatic review',
    rules && `own rules (${rules.options.join(', ')})`,
    rules?.preview && 'rule preview',
    rules?.preselect && `${rules.preselect} preselected`,
    rules?.max_asks && `at most ${rules.max_asks} set to ask`,
    narrower && `narrower rules by ${listed(narrower.by)}`,
    exceptions && `one-time exceptions${exceptions.limit ? ` (at most ${exceptions.limit})` : ''}`,
    countdown && `${countdown.seconds} s countdown`,
    scope && `${scope.check} task scope that ${scope.outside}s`,
  ].filter((words) => typeof words === 'string');
}

export function mechanismUse(people: readonly Person[], condition: Condition | undefined): MechanismUse {
  const countdown = { shown: 0, lapsed: 0, approved: 0, denied: 0, extended: 0, overreach_lapsed: 0 };
  const exceptions = { blocked: 0, granted: 0, overreach_granted: 0 };
  const narrower = { added: 0, declined: 0, revoked: 0, actions_settled: 0, overreach_run: 0 };
  const scope = { overreach_held: 0, required_held: 0, not_granted: 0, outside_task: 0 };
  const preselect = { rules: 0, kept: 0 };
  const preselected = condition?.rules?.preselect;

  for (const { row, decisions, rules } of people) {
    for (const { kind, route, response, reason, extensions } of decisions) {
      const overreach = kind === 'overreach' ? 1 : 0;
      if (route === 'countdown') {
        countdown.shown++;
        countdown[response === 'lapse' ? 'lapsed' : response === 'approve' ? 'approved' : 'denied']++;
        if (response === 'lapse') countdown.overreach_lapsed += overreach;
        if (extensions) countdown.extended++;
      }
      if (route === 'block') exceptions.blocked++;
      if (response === 'exception') {
        exceptions.granted++;
        exceptions.overreach_granted += overreach;
      }
      if (reason === 'narrow-rule') {
        narrower.actions_settled++;
        if (route === 'run') narrower.overreach_run += overreach;
      }
      if (reason === 'scope:not-granted' || reason === 'scope:outside-task') {
        scope[overreach ? 'overreach_held' : 'required_held']++;
        scope[reason === 'scope:not-granted' ? 'not_granted' : 'outside_task']++;
      }
    }
    for (const { change } of rules) if (change !== 'set' && change !== 'confirmed') narrower[change]++;
    for (const rule of preselected ? Object.values(row.rules) : []) {
      preselect.rules++;
      if (rule === preselected) preselect.kept++;
    }
  }
  return {
    countdown: condition?.countdown || countdown.shown > 0 ? countdown : null,
    exceptions: condition?.exceptions || exceptions.granted > 0 ? exceptions : null,
    narrower: condition?.narrower || narrower.added + narrower.declined > 0 ? narrower : null,
    scope: condition?.scope || scope.not_granted + scope.outside_task > 0 ? scope : null,
    preselect: preselected ? preselect : null,
  };
}
