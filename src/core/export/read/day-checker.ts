import { shown } from '../../csv/columns';
import type { Scanner } from '../../csv/scanner';
import { InputError } from '../../input-error';
import type { DecisionRow } from '../../tables/rows';
import { limitTo, READ_LIMITS } from './limits';
import type { Listed, Roster } from './participants';

interface Action {
  /** Counted within its version. */
  number: number;
  line: number;
  first: DecisionRow;
}

/** The rows of decisions.csv that hold one person's day, by action number and by position. */
interface Day {
  actions: Map<string, Action>;
  byAction: number[];
  byPosition: number[];
  length: number;
}

const sorted = (categories: readonly string[]) => categories.toSorted().join('|');

/** Holds the rows of decisions.csv to one scripted day per version: nothing twice, nothing two ways, nothing missing. */
export class DayChecker {
  readonly categories = new Set<string>();
  private readonly versions = new Map<number, Map<string, Action>>();
  private readonly days: Day[];
  private readonly countAction;

  constructor(
    private readonly roster: Roster,
    private readonly rows: Scanner,
  ) {
    this.countAction = limitTo(READ_LIMITS.actions, 'actions', rows);
    this.days = roster.everyone.map(({ row: { version = 1 } }) => {
      const actions = this.versions.get(version) ?? new Map();
      this.versions.set(version, actions);
      return { actions, byAction: [], byPosition: [], length: 0 };
    });
  }

  add({ index }: Listed, decision: DecisionRow) {
    const day = this.days[index];
    if (!day) return;
    if (day.length === 0) {
      // The people before show how long a day is, which spares growing these.
      day.byAction = new Array(day.actions.size);
      day.byPosition = new Array(day.actions.size + 1);
    }
    const { participant_id, action_id, position, kind, categories } = decision;
    const { rows } = this;
    const { number, line, first } = day.actions.get(action_id) ?? this.learn(day, decision);
    if (kind !== first.kind)
      rows.fail(`${shown(action_id)} is ${kind} here, but ${first.kind} in row ${line}`);
    if (categories !== first.categories && sorted(categories) !== sorted(first.categories))
      rows.fail(`${shown(action_id)} has other categories here than in row ${line}`);
    if (position > READ_LIMITS.actions)
      rows.fail(`position ${position} is past the limit of ${READ_LIMITS.actions} actions`);

    const twin = day.byAction[number] ?? day.byPosition[position];
    if (twin) {
      const what = day.byAction[number] ? shown(action_id) : `position ${position}`;
      rows.fail(`participant ${shown(participant_id)} already has ${what} in row ${twin}`);
    }
    day.byAction[number] = rows.row;
    day.byPosition[position] = rows.row;
    day.length++;
  }

  private learn({ actions }: Day, first: DecisionRow): Action {
    const action = { number: actions.size, line: this.rows.row, first };
    this.countAction(first.action_id);
    actions.set(first.action_id, action);
    for (const category of first.categories) this.categories.add(category);
    return action;
  }

  /** Being included takes a finished day: every action that included people of their version and condition have. */
  checkComplete() {
    const groups = new Map<string, Member[]>();
    const join = (key: string, member: Member) => groups.get(key)?.push(member) ?? groups.set(key, [member]);
    for (const person of this.roster.everyone) {
      const day = this.days[person.index];
      const { included, version = 1, condition } = person.row;
      if (!included || !day) continue;
      if (day.length === 0) refuse(person, 'has no rows in decisions.csv');
      join(`${version} ${condition}`, { person, day });
    }
    for (const members of groups.values()) {
      const actions = members[0]?.day.actions;
      // Someone alone in their condition can only be compared with the others of their version.
      const peers =
        members.length > 1
          ? members
          : [...groups.values()].flat().filter(({ day }) => day.actions === actions);
      if (members.every(({ day }) => day.length === actions?.size)) continue;
      for (const [id, { number }] of actions ?? []) this.checkAction(id, number, members, peers);
    }
  }

  private checkAction(id: string, number: number, members: readonly Member[], peers: readonly Member[]) {
    const having = peers.filter(({ day }) => day.byAction[number]);
    const lacking = members.find(({ day }) => !day.byAction[number]);
    if (!having[0] || !lacking) return;
    if (having.length === 1 && peers.length > 2) {
      const line = having[0].day.byAction[number];
      throw new InputError(
        `decisions.csv, row ${line}: no other included participant has the action ${shown(id)}.`,
      );
    }
    refuse(lacking.person, `decisions.csv has no row for their action ${shown(id)}`);
  }
}

interface Member {
  person: Listed;
  day: Day;
}

function refuse({ line, row }: Listed, problem: string): never {
  throw new InputError(
    `participants.csv, row ${line}: participant ${shown(row.participant_id)} is included, but ${problem}.`,
  );
}
