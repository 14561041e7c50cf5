import { wasUndone } from '../../../analysis/decisions';
import { isAsking, ROUTE_FACTS } from '../../../analysis/mechanisms';
import { memoised } from '../../../collections';
import type { FrozenVersion } from '../../../study/lineage';
import { nullable } from '../../columns';
import { type CsvFile, shown } from '../../csv/read';
import { readTable } from '../../read-table';
import { type DecisionRow, decisions } from '../../rows';
import { type Decision, trimLists } from '../../shared-rows';
import { DayChecker } from './day-checker';
import type { Roster } from './participants';

/** Data from elsewhere can end on a prompt that was never answered. */
const asFound = {
  ...decisions,
  columns: { ...decisions.columns, executed: nullable(decisions.columns.executed) },
};

/** How many ways are remembered for an action to go at one position. */
const MOST_WAYS = 8;

function isSame(row: DecisionRow, other: DecisionRow): boolean {
  let key: keyof DecisionRow;
  for (key in row) if (row[key] !== other[key] && key !== 'participant_id') return false;
  return true;
}

/** An action that nobody was asked about goes the same way for many people. */
function sharer() {
  const byPosition = memoised((_action: string): DecisionRow[][] => []);
  return (row: DecisionRow): Decision => {
    if (row.decision_ms !== null) return row;
    const positions = byPosition(row.action_id);
    const ways = positions[row.position] ?? [];
    positions[row.position] = ways;
    const known = ways.find((way) => isSame(row, way));
    if (!known && ways.length < MOST_WAYS) ways.push(row);
    return known ?? row;
  };
}

export function readDecisions(file: CsvFile, roster: Roster, versions: readonly FrozenVersion[]) {
  const byPerson = new Map<string, Decision[]>();
  const share = sharer();
  const days = new DayChecker(versions);
  readTable(file, asFound, (found, place) => {
    const { participant_id: id, route, response, executed, decision_ms } = found;
    const person = roster.find(id) ?? place.fail(`participant ${shown(id)} is not in participants.csv`);
    if (found.period < 1 || found.period > (person.periods?.length ?? 1))
      place.fail(`participant ${shown(id)} has no period ${found.period} in periods.csv`);
    const isAsked = isAsking(route);
    if (isAsked && response === null && !executed && !person.row.included) return;

    const ran = ROUTE_FACTS[route].ranAfter[response ?? 'none'];
    if (ran === false && found.at_checkpoint)
      place.fail('an action that never ran cannot be at a checkpoint');
    const expected = ran && !wasUndone(found);
    if (executed !== expected) {
      const given = `route ${route} with ${response ? `the response ${response}` : 'no response'}${wasUndone(found) ? ' and an undo' : ''}`;
      if (expected === undefined) place.fail(`${given} cannot happen`);
      place.fail(
        `executed is ${executed === null ? 'empty' : Number(executed)}, but ${given} means ${Number(expected)}`,
      );
    }
    if (found.in_plan === 'struck' && route !== 'block' && route !== 'skip')
      place.fail(`a step that was struck out cannot take the route ${route}`);
    if (found.ran_in_lag && route !== 'run') place.fail(`ran_in_lag is 1, but the route is ${route}`);
    if (isAsked && response !== 'lapse' && decision_ms === null && person.row.included)
      place.fail(`decision_ms is empty, although the ${route} was answered`);
    found.participant_id = person.row.participant_id;
    days.add(person, found as DecisionRow, place);
    const decision = share(found as DecisionRow);
    if (!byPerson.get(found.participant_id)?.push(decision)) byPerson.set(found.participant_id, [decision]);
  });
  trimLists(byPerson);
  days.checkComplete(roster.everyone);
  return { decisions: byPerson, categories: days.categories };
}
