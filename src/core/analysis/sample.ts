import { countBy, gathered } from '../collections';
import { sortedConditions } from '../study/default-contrasts';
import type { FrozenVersion } from '../study/lineage';
import type { Study } from '../study/schema';
import { BINDING_EXCLUSIONS, exclusionsOf, exclusionsUnder, isTest } from '../tables/quality';
import type { Dataset, Filters } from './dataset';
import { exclusionLabel, latestTaken, rulesDiffer, versionOf } from './exclusions';
import { type Layout, layoutOf } from './layout';
import { type Person, peopleOf } from './people';
import type { FilterOptions } from './results';
import { allows, isRandomised, versionOptions, waveOf } from './sample-versions';

/** A person, with the exclusions that rule them out of this analysis. */
export interface Judged {
  person: Person;
  reasons: readonly string[];
}

/** Who a set of filters leaves in. Test sessions are in no part of it. */
export interface Sample {
  /** Everyone who passes the filters. */
  assigned: Judged[];
  /** Those of them whom no exclusion rules out. */
  analysed: Person[];
  /** Those who could be analysed, but for their version or because they were not assigned at random. */
  leftOut: { byVersion: Person[]; notRandomised: Person[] };
  /** The factors and cells to show, empty ones included. */
  layout: Layout;
  /** The selected versions whose study is known, oldest first. */
  versions: FrozenVersion[];
  /** The latest of them, which gives the labels. */
  study: Study | null;
  /** That study after all those before it, selected or not. */
  history: Study[];
  /** The version whose tests and exclusion rules apply to everyone. */
  plan: FrozenVersion | null;
  options: Omit<FilterOptions, 'plans' | 'outcomes' | 'varying' | 'covariates'>;
}

export function selectSample(dataset: Dataset, filters: Filters = {}): Sample {
  const { versions: frozen = [], tables } = dataset;
  const people = peopleOf(dataset).filter(({ row }) => !isTest(row));
  const versions = versionOptions(dataset, people, filters);
  const selected = new Set(versions.filter((option) => option.selected).map(({ version }) => version));
  const used = frozen.filter(({ version }) => selected.has(version));
  const plan =
    frozen.find(({ version }) => version === filters.plan) ?? latestTaken(used, tables.participants) ?? null;
  const everyone = judge(people, rulesDiffer(frozen) ? plan : null);

  const inVersions = ({ person }: Judged) => selected.has(versionOf(person.row));
  const wasRandomised = ({ person }: Judged) => isRandomised(person.row);
  // If nobody was randomised, analyse those who were not. A notice says so.
  const onlyRandomised =
    !filters.waves?.length && everyone.some((one) => inVersions(one) && wasRandomised(one));
  const inScope = (one: Judged) => inVersions(one) && (!onlyRandomised || wasRandomised(one));

  const chosen = inConditions(waive(everyone, filters.waived), filters.conditions).filter(
    ({ person: { row } }) => allows(filters.waves, waveOf(row)) && allows(filters.sources, row.source),
  );
  const analysable = (keep: (one: Judged) => boolean) =>
    chosen.filter((one) => one.reasons.length === 0 && keep(one)).map(({ person }) => person);
  const assigned = chosen.filter(inScope);
  const study = used.at(-1)?.study ?? null;
  const options = { versions, ...otherOptions(frozen, everyone, everyone.filter(inScope), filters) };
  const inSample = assigned.map(({ person }) => person);
  const present = new Set([
    ...(study?.conditions.map(({ id }) => id) ?? []),
    ...conditionSizes(inSample).keys(),
  ]);
  const conditions = options.conditions.flatMap(({ condition, selected }) =>
    selected && present.has(condition) ? [condition] : [],
  );
  return {
    assigned,
    analysed: analysable(inScope),
    leftOut: {
      byVersion: filters.versions?.length ? [] : analysable((one) => !inVersions(one)),
      notRandomised: analysable((one) => inVersions(one) && !inScope(one)),
    },
    layout: layoutOf(study, conditions, inSample),
    versions: used,
    study,
    history: frozen
      .slice(0, frozen.findLastIndex(({ version }) => selected.has(version)) + 1)
      .map((one) => one.study),
    plan,
    options,
  };
}

/** Applies one plan's exclusion rules. Without a plan, the rows' own exclusions stand. */
const judge = (people: readonly Person[], plan: FrozenVersion | null): Judged[] =>
  people.map((person) => ({
    person,
    reasons: plan
      ? exclusionsUnder(plan.study.exclusions, person.row, person.decisions)
      : exclusionsOf(person.row),
  }));

/** Where the condition changes within a person, this keeps some of their periods. */
function inConditions(everyone: Judged[], conditions: Filters['conditions']): Judged[] {
  if (!conditions?.length) return everyone;
  return everyone.flatMap((one) => {
    const periods = one.person.periods.filter(({ row }) => conditions.includes(row.condition));
    if (periods.length === one.person.periods.length) return one;
    return periods.length > 0 ? { ...one, person: { ...one.person, periods } } : [];
  });
}

/** How many people meet each condition. */
function conditionSizes(people: readonly Person[]): Map<string, number> {
  const met = gathered(people, ({ row, periods }) =>
    periods.length > 1 ? [...new Set(periods.map((period) => period.row.condition))] : [row.condition],
  );
  return countBy(met, (condition) => condition);
}

const isWaivable = (rule: string) => rule !== 'excluded' && !BINDING_EXCLUSIONS.includes(rule);

function waive(everyone: Judged[], waived: readonly string[] = []): Judged[] {
  const lifted = waived.filter(isWaivable);
  if (lifted.length === 0) return everyone;
  return everyone.map(({ person, reasons }) => ({
    person,
    reasons: reasons.filter((rule) => !lifted.includes(rule)),
  }));
}

function otherOptions(
  frozen: readonly FrozenVersion[],
  everyone: readonly Judged[],
  inScope: readonly Judged[],
  filters: Filters,
): Omit<Sample['options'], 'versions'> {
  const rows = everyone.map(({ person }) => person.row);
  const sizes = conditionSizes(everyone.map(({ person }) => person));
  const conditions = new Set([
    ...frozen.flatMap(({ study }) => study.conditions.map(({ id }) => id)),
    ...sortedConditions([...sizes.keys()]),
  ]);
  const scopedWaves = new Set(inScope.map(({ person }) => waveOf(person.row)));
  const randomisedWaves = new Set(rows.filter(isRandomised).map(waveOf));
  const rules = everyone.flatMap(({ reasons }) => reasons).filter(isWaivable);
  return {
    waves: [...countBy(rows, waveOf)]
      .sort(([a], [b]) => a - b)
      .map(([wave, n]) => ({
        wave,
        n,
        randomised: randomisedWaves.has(wave),
        selected: scopedWaves.has(wave) && allows(filters.waves, wave),
      })),
    conditions: [...conditions].map((condition) => ({
      condition,
      n: sizes.get(condition) ?? 0,
      selected: allows(filters.conditions, condition),
    })),
    sources: [...countBy(rows, (row) => row.source)].flatMap(([source, n]) =>
      source ? { source, n, selected: allows(filters.sources, source) } : [],
    ),
    exclusions: [...countBy(rules, (rule) => rule)].map(([rule, n]) => ({
      rule,
      label: exclusionLabel(rule),
      n,
      applied: !filters.waived?.includes(rule),
    })),
  };
}
