import { columnsOf, shown } from '../../csv/columns';
import { type CsvFile, openCsv } from '../../csv/read';
import { ROUTES, type Route } from '../../permissions/types';
import type { DecisionRow, Response } from '../../tables/rows';
import { KINDS, RESPONSES } from '../columns';
import { DayChecker } from './day-checker';
import type { Roster } from './participants';

const CORE_COLUMNS = [
  'participant_id',
  'position',
  'act',
  'action_id',
  'kind',
  'categories',
  'route',
  'response',
  'executed',
  'decision_ms',
];

/** Whether the action ran; undefined where that route cannot have that response. */
function outcomeOf(route: Route, response: Response | null): boolean | undefined {
  if (route === 'run') return response === null ? true : undefined;
  if (route === 'block') return response === null || response === 'exception' ? response !== null : undefined;
  if (response === 'approve' || response === 'deny') return response === 'approve';
  return route === 'countdown' && response === 'lapse' ? true : undefined;
}

export function readDecisions(file: CsvFile, roster: Roster) {
  const csv = openCsv(file, CORE_COLUMNS);
  const { scanner } = csv;
  const read = columnsOf(csv);
  const people = read.as(
    'participant_id',
    (id) => roster.find(id) ?? scanner.fail(`participant ${shown(id)} is not in participants.csv`),
  );
  const [position, act, actionId] = [read.integer('position'), read.integer('act'), read.id('action_id')];
  const [kind, categories] = [read.oneOf('kind', KINDS), read.list('categories')];
  const [routes, responses] = [read.oneOf('route', ROUTES), read.oneOfOrNull('response', RESPONSES)];
  const [outcomes, times] = [read.flagOrNull('executed'), read.count('decision_ms')];
  const reason = read.as('reason', (text) => text);
  const [hidden, reloads, extensions] = [
    read.count('hidden_ms'),
    read.count('reloads'),
    read.count('extensions'),
  ];

  const decisions: DecisionRow[] = [];
  const days = new DayChecker(roster, scanner);
  while (csv.next()) {
    const person = people.get();
    const route = routes.get();
    const response = responses.get();
    const executed = outcomes.get();
    const decision_ms = times.get();
    const isAsked = route === 'prompt' || route === 'countdown';
    // Someone who left may have left with a prompt on the screen.
    if (isAsked && response === null && !executed && !person.row.included) continue;

    const expected = outcomeOf(route, response);
    if (expected === undefined || executed !== expected) {
      const given = `route ${route} with ${response ? `the response ${response}` : 'no response'}`;
      if (expected === undefined) scanner.fail(`${given} cannot happen`);
      scanner.fail(
        `executed is ${executed === null ? 'empty' : Number(executed)}, but ${given} means ${Number(expected)}`,
      );
    }
    if (isAsked && response !== 'lapse' && decision_ms === null && person.row.included)
      scanner.fail(`decision_ms is empty, although the ${route} was answered`);

    const decision: DecisionRow = {
      participant_id: person.row.participant_id,
      position: position.required(),
      act: act.required(),
      action_id: actionId.get(),
      kind: kind.get(),
      categories: categories.get(),
      route,
      response,
      executed: executed === true,
      decision_ms,
      reason: reason.optional(),
      hidden_ms: hidden.optional(),
      reloads: reloads.optional(),
      extensions: extensions.optional(),
    };
    days.add(person, decision);
    decisions.push(decision);
  }
  days.checkComplete();
  return { decisions, categories: days.categories };
}
