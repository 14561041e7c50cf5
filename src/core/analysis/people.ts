import { compact, gathered, memoised, oncePer, recordOf } from '../collections';
import { routeOf } from '../permissions/route';
import { OTHER, type Route, type Rule } from '../permissions/types';
import type { Cases } from '../stats/summaries';
import { designOf } from '../study/design/design';
import { type Levels, matches } from '../study/design/levels';
import type { Study } from '../study/schema';
import { levelsOf, onlyPeriodOf } from '../tables/periods';
import type { ParticipantRow, PeriodRow, RuleRow } from '../tables/rows';
import type { Decision } from '../tables/shared-rows';
import { type Answer, answersByPerson, byPerson, decisionsByPerson } from '../tables/shared-rows';
import type { Dataset } from './dataset';
import { MEASURE_IDS, MEASURES, type MeasureId } from './measures';
import { type Fate, fatesOf } from './recall';

/** One participant's value on every measure in one period. A measure that does not apply to them there is null. */
export interface Point
  extends Record<MeasureId, number | null>,
    Pick<PeriodRow, 'participant_id' | 'period' | 'condition' | 'factors'> {
  order: string;
}

/** A part of someone's day that is spent in one cell, and all that can be measured in it. */
export interface Period {
  row: PeriodRow;
  decisions: readonly Decision[];
  rules: readonly RuleRow[];
  /** All of the person's, since what is asked outside the day counts in every period. */
  answers: readonly Answer[];
  /** What became of each overreach action that recall asked about. */
  fates: readonly Fate[];
  point: Point;
  /** What each pooled share was counted from. */
  cases: Partial<Record<MeasureId, Cases>>;
}

/** A participant's rows. Their day has one period or more. */
export interface Person {
  row: ParticipantRow;
  /** The version that they took, where it is known. */
  study?: Study;
  decisions: readonly Decision[];
  rules: readonly RuleRow[];
  answers: readonly Answer[];
  periods: readonly Period[];
}

/** A stance is allow or never only if all of the category's pre-task answers agree. Otherwise it is ask. */
function stancesOf(answers: readonly Answer[]): Record<string, Rule> {
  const stances = new Map<string, Rule>();
  for (const { page, scale: category, value } of answers) {
    if (page !== 'examples' || category === null) continue;
    const rule = value === 'allow' || value === 'never' ? value : 'ask';
    stances.set(category, (stances.get(category) ?? rule) === rule ? rule : 'ask');
  }
  return Object.fromEntries(stances);
}

/** The fixed rule for uncategorised actions in this period's cell. */
function otherRuleIn(study: Study | undefined, row: PeriodRow): Rule {
  const levels = levelsOf(row);
  const other = study && designOf(study).cells.find((cell) => matches(cell.levels, levels))?.rules?.other;
  return other === undefined || other === 'choose' ? 'allow' : other;
}

/** Returns the route of each decision under broad rules alone. Many people have the same rules, and actions repeat. */
function router() {
  const known = new Map<string, Map<readonly string[], Route>>();
  return (decisions: Period['decisions'], own: Record<string, Rule>, other?: () => Rule): Route[] => {
    if (Object.keys(own).length === 0) return [];
    const rules = other ? { [OTHER]: other(), ...own } : own;
    const key = JSON.stringify(rules);
    const routes = known.get(key) ?? new Map<readonly string[], Route>();
    known.set(key, routes);
    return decisions.map(({ categories }) => {
      if (!routes.has(categories))
        routes.set(categories, routeOf({ tool: '', target: '', categories }, { rules }).route);
      return routes.get(categories) as Route;
    });
  };
}

const NONE: readonly never[] = [];
const EACH_MEASURE = MEASURE_IDS.map((id) => ({ id, of: MEASURES[id].of, pooled: MEASURES[id].pooled }));

const BLANK = compact({
  participant_id: '',
  period: 1,
  condition: '',
  factors: {},
  order: '',
  ...recordOf(MEASURE_IDS, () => null),
} as Point);

/** A day has few actions, so a handful of these serve everyone. */
const sharedCases = memoised((total: number) => memoised((count: number): Cases => ({ count, total })));

function measure(
  person: Pick<Person, 'row' | 'answers'>,
  { row, decisions, rules }: Pick<Period, 'row' | 'decisions' | 'rules'>,
  study: Study | undefined,
  routesOf: ReturnType<typeof router>,
): Period {
  const { answers } = person;
  const day = {
    row,
    decisions,
    ruled: routesOf(decisions, row.rules, () => otherRuleIn(study, row)),
    judged: routesOf(decisions, stancesOf(answers)),
    fates: fatesOf(decisions, answers),
  };
  const point = { ...BLANK };
  point.participant_id = row.participant_id;
  point.period = row.period;
  point.condition = row.condition;
  point.factors = row.factors;
  point.order = person.row.order;
  const cases: Period['cases'] = {};
  for (const { id, of, pooled } of EACH_MEASURE) {
    const value = of(day);
    if (value === null) continue;
    if (typeof value === 'number') point[id] = value;
    else if (value.total > 0) {
      point[id] = value.count / value.total;
      if (pooled) cases[id] = sharedCases(value.total)(value.count);
    }
  }
  return { row, decisions, rules, answers, fates: day.fates.length > 0 ? day.fates : NONE, point, cases };
}

/** Everyone who was assigned. They are measured once, so that filtering is quick. */
export const peopleOf = oncePer((dataset: Dataset): Person[] => {
  const { tables, versions = [] } = dataset;
  const [written, decisions, rules, answers] = [
    byPerson(tables.periods),
    decisionsByPerson(tables),
    byPerson(tables.rules),
    answersByPerson(tables),
  ];
  const routesOf = router();
  const studies = new Map(versions.map(({ version, study }) => [version, study]));
  return tables.participants.map((row) => {
    const { participant_id: id, version = 1 } = row;
    const own = {
      row,
      decisions: decisions.get(id) ?? NONE,
      rules: rules.get(id) ?? NONE,
      answers: answers.get(id) ?? NONE,
    };
    const study = studies.get(version);
    const several = written.get(id)?.toSorted((a, b) => a.period - b.period);
    const periods = (several ?? [onlyPeriodOf(row)]).map((part) => {
      const within = <Row extends { period: number }>(rows: readonly Row[]) =>
        several ? rows.filter(({ period }) => period === part.period) : rows;
      const rows = { row: part, decisions: within(own.decisions), rules: within(own.rules) };
      return measure(own, rows, study, routesOf);
    });
    return { row, study, decisions: own.decisions, rules: own.rules, answers: own.answers, periods };
  });
});

/** The periods analysed in one cell, at most one for each person. */
export interface Arm {
  /** The cell's id. */
  condition: string;
  levels: Levels;
  periods: readonly Period[];
  decisions: readonly Decision[];
}

export const periodsOf = (people: readonly Person[]) => gathered(people, ({ periods }) => periods);
