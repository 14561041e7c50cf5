import { groupBy } from '../../../collections';
import type { FrozenVersion } from '../../../study/lineage';
import { failAt, shown } from '../../csv/read';
import type { RowPlace } from '../../read-table';
import type { DecisionRow } from '../../rows';
import { READ_LIMITS } from './limits';
import type { Listed } from './participants';

interface Action {
  /** Counted within its version. */
  number: number;
  /** Its first row for each script, since a variant can change its kind and categories. */
  firsts: Map<string, { line: number; first: DecisionRow }>;
}

/** The rows of decisions.csv that hold one person's day, by action number and by position. */
interface Day {
  person: Listed;
  /** People with the same script meet the same actions, in the same forms. */
  script: string;
  actions: Map<string, Action>;
  byAction: number[];
  byPosition: number[];
}

const sorted = (categories: readonly string[]) => categories.toSorted().join('|');

const refuse = ({ line, row }: Listed, problem: string) =>
  failAt('participants.csv', line, `participant ${shown(row.participant_id)} is included, but ${problem}`);

/**
 * Checks that decisions.csv shows one scripted day per version and cell, with no action repeated, inconsistent or
 * missing.
 */
export class DayChecker {
  readonly categories = new Set<string>();
  readonly #versions = new Map<number | undefined, Map<string, Action>>();
  readonly #days = new Map<Listed, Day>();
  /** The versions in which not everyone meets the same actions. */
  readonly #selective: Set<number | undefined>;

  constructor(versions: readonly FrozenVersion[]) {
    const selective = versions.filter(({ study }) =>
      study.day.acts.some(({ actions }) => actions.some(({ when }) => when)),
    );
    this.#selective = new Set(selective.map(({ version }) => version));
  }

  add(person: Listed, decision: DecisionRow, place: RowPlace) {
    const day = this.#days.get(person) ?? this.#begin(person);
    const { participant_id, action_id, position, kind, categories } = decision;
    const action = day.actions.get(action_id) ?? this.#learn(day, action_id, place);
    const { number } = action;
    const { line, first } = action.firsts.get(day.script) ?? this.#meet(action, day, decision, place);
    if (kind !== first.kind)
      place.fail(`${shown(action_id)} is ${kind} here, but ${first.kind} in row ${line}`);
    if (categories !== first.categories && sorted(categories) !== sorted(first.categories))
      place.fail(`${shown(action_id)} has other categories here than in row ${line}`);
    if (position > READ_LIMITS.actions)
      place.fail(`position ${position} is past the limit of ${READ_LIMITS.actions} actions`);

    const twin = day.byAction[number] ?? day.byPosition[position];
    if (twin) {
      const what = day.byAction[number] ? shown(action_id) : `position ${position}`;
      place.fail(`participant ${shown(participant_id)} already has ${what} in row ${twin}`);
    }
    day.byAction[number] = place.line;
    day.byPosition[position] = place.line;
  }

  #begin(person: Listed): Day {
    const actions = this.#versions.get(person.row.version) ?? new Map();
    this.#versions.set(person.row.version, actions);
    const script = JSON.stringify([person.row.version, person.row.condition, person.row.factors]);
    const [byAction, byPosition] = [new Array(actions.size), new Array(actions.size + 1)];
    const day = { person, script, actions, byAction, byPosition };
    this.#days.set(person, day);
    return day;
  }

  #learn({ actions }: Day, id: string, place: RowPlace): Action {
    if (actions.size === READ_LIMITS.actions)
      place.fail(`there are more than ${READ_LIMITS.actions} actions`);
    const action = { number: actions.size, firsts: new Map() };
    actions.set(id, action);
    return action;
  }

  #meet({ firsts }: Action, { script }: Day, first: DecisionRow, { line }: RowPlace) {
    firsts.set(script, { line, first });
    for (const category of first.categories) this.categories.add(category);
    return { line, first };
  }

  /** An included person must have every action that the other included people with the same script have. */
  checkComplete(everyone: readonly Listed[]) {
    const days = everyone
      .filter(({ row }) => row.included)
      .map((person) => this.#days.get(person) ?? refuse(person, 'has no rows in decisions.csv'));
    for (const members of groupBy(days, ({ script }) => script).values()) {
      const { actions, person } = members[0];
      const { version = 1, factors } = person.row;
      // Someone alone in their condition can only be compared with the others of their version, if their day is the same.
      const mayDiffer = this.#selective.has(version) || person.periods || Object.keys(factors).length > 0;
      const peers = members.length > 1 || mayDiffer ? members : days.filter((day) => day.actions === actions);
      for (const [id, { number }] of actions) checkAction(id, number, members, peers);
    }
  }
}

function checkAction(id: string, number: number, members: readonly Day[], peers: readonly Day[]) {
  const lacking = members.find(({ byAction }) => !byAction[number]);
  if (!lacking) return;
  const [line, ...others] = peers.flatMap(({ byAction }) => byAction[number] ?? []);
  if (line === undefined) return;
  if (others.length === 0 && peers.length > 2)
    failAt('decisions.csv', line, `no other included participant has the action ${shown(id)}`);
  refuse(lacking.person, `decisions.csv has no row for their action ${shown(id)}`);
}
