import { sortedConditions } from '../study/default-contrasts';
import type { Study } from '../study/schema';
import { BINDING_EXCLUSIONS, EXCLUSION_LABELS } from '../tables/quality';
import type { ParticipantRow } from '../tables/rows';
import type { Dataset, Filters, FrozenVersion } from './dataset';
import { people as count, listed } from './format';
import { peopleOf } from './people';
import type { Person } from './person';
import type { FilterOptions } from './results';

/** Who a set of filters leaves in. */
export interface Sample {
  /** Everyone assigned who passes the wave, version and condition filters. */
  assigned: Person[];
  /** Those of them whom no exclusion rules out. */
  analysed: Person[];
  /** The conditions to show, empty ones included. */
  conditions: string[];
  /** The selected versions whose study is known, oldest first. */
  versions: FrozenVersion[];
  /** The latest of them, which gives the plan and the labels. */
  study: Study | null;
  options: FilterOptions;
  /** The exclusions that still rule a person out. */
  reasonsAgainst(row: ParticipantRow): string[];
  notices: string[];
}

export const versionOf = (row: ParticipantRow) => row.version ?? 1;
export const waveOf = (row: ParticipantRow) => row.wave ?? 1;
const isRandomised = (row: ParticipantRow) => row.randomised !== false;

const LABELS = new Map<string, string>([...Object.entries(EXCLUSION_LABELS), ['excluded', 'Not included']]);
export const exclusionLabel = (rule: string) => LABELS.get(rule) ?? rule;

export function countBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

const ascending = (numbers: Iterable<number>) => [...new Set(numbers)].sort((a, b) => a - b);
const named = (noun: string, numbers: readonly number[]) =>
  `${noun}${numbers.length === 1 ? '' : 's'} ${listed(numbers)}`;
const chosen = <Item>(list: readonly Item[] | undefined) => (list?.length ? list : null);

export function selectSample(dataset: Dataset, filters: Filters = {}): Sample {
  const everyone = peopleOf(dataset);
  const rows = dataset.tables.participants;
  const frozen = (dataset.versions ?? []).toSorted((a, b) => a.version - b.version);
  const waived = (filters.waived ?? []).filter((rule) => !BINDING_EXCLUSIONS.includes(rule));
  const reasonsAgainst = ({ included, exclusions }: ParticipantRow) => {
    if (included) return [];
    return exclusions?.length ? exclusions.filter((rule) => !waived.includes(rule)) : ['excluded'];
  };
  const isAnalysed = (row: ParticipantRow) => row.included || reasonsAgainst(row).length === 0;

  const waves = chosen(filters.waves);
  const inWaves = (row: ParticipantRow) => waves?.includes(waveOf(row)) ?? true;
  const versions = versionOptions(everyone, frozen, chosen(filters.versions), [
    (row) => inWaves(row) && isAnalysed(row) && (waves !== null || isRandomised(row)),
    (row) => inWaves(row) && isAnalysed(row),
    inWaves,
  ]);
  const selected = versions.filter((option) => option.selected).map(({ version }) => version);
  const inVersions = (row: ParticipantRow) => selected.includes(versionOf(row));
  // With nobody randomised there is no better sample to protect, and a notice says so.
  const onlyRandomised = !waves && rows.some((row) => inVersions(row) && isRandomised(row));
  const inScope = (row: ParticipantRow) =>
    inVersions(row) && inWaves(row) && (!onlyRandomised || isRandomised(row));

  const used = frozen.filter(({ version }) => selected.includes(version));
  const scoped = everyone.filter(({ row }) => inScope(row));
  const isShown = (id: string) => chosen(filters.conditions)?.includes(id) ?? true;
  const assigned = scoped.filter(({ row }) => isShown(row.condition));
  const analysed = assigned.filter(({ row }) => isAnalysed(row));

  const sizes = countBy(rows, (row) => row.condition);
  const all = new Set([
    ...frozen.flatMap(({ study }) => study.conditions.map(({ id }) => id)),
    ...sortedConditions([...sizes.keys()]),
  ]);
  const present = new Set([
    ...(used.at(-1)?.study.conditions.map(({ id }) => id) ?? []),
    ...assigned.map(({ row }) => row.condition),
  ]);
  const scopedWaves = new Set(scoped.map(({ row }) => waveOf(row)));
  const randomisedWaves = new Set(rows.filter(isRandomised).map(waveOf));
  const excluded = rows.flatMap((row) => (row.included ? [] : (row.exclusions ?? [])));
  const options: FilterOptions = {
    waves: [...countBy(rows, waveOf)]
      .sort(([a], [b]) => a - b)
      .map(([wave, n]) => ({
        wave,
        n,
        randomised: randomisedWaves.has(wave),
        selected: scopedWaves.has(wave),
      })),
    versions,
    conditions: [...all].map((id) => ({ condition: id, n: sizes.get(id) ?? 0, selected: isShown(id) })),
    exclusions: [...countBy(excluded, (rule) => rule)]
      .filter(([rule]) => !BINDING_EXCLUSIONS.includes(rule))
      .map(([rule, n]) => ({ rule, label: exclusionLabel(rule), n, applied: !waived.includes(rule) })),
  };

  const candidates = rows.filter((row) => isAnalysed(row) && inWaves(row) && isShown(row.condition));
  const notices = [
    ...versionNotices(
      versions,
      frozen,
      filters.versions?.length ? [] : candidates.filter((row) => !inVersions(row)),
      analysed,
    ),
    ...randomisationNotices(
      candidates.filter((row) => inVersions(row) && !isRandomised(row)),
      onlyRandomised,
    ),
  ];
  return {
    assigned,
    analysed,
    conditions: [...all].filter((id) => present.has(id) && isShown(id)),
    versions: used,
    study: used.at(-1)?.study ?? null,
    options,
    reasonsAgainst,
    notices,
  };
}

/** By default, the day of the latest version in which someone meets the first preference that anyone meets. */
function versionOptions(
  everyone: readonly Person[],
  frozen: readonly FrozenVersion[],
  wanted: readonly number[] | null,
  preferences: ReadonlyArray<(row: ParticipantRow) => boolean>,
): FilterOptions['versions'] {
  const rows = everyone.map(({ row }) => row);
  const sizes = countBy(rows, versionOf);
  const numbers = ascending([...sizes.keys(), ...frozen.map(({ version }) => version)]);
  const keys = new Map(
    numbers.map((version) => [
      version,
      frozen.find((known) => known.version === version)?.dayHash ?? actionsSeen(everyone, version),
    ]),
  );
  const dayOf = (version = 0) => keys.get(version);
  const days = [...new Set(numbers.map(dayOf))];
  const preferred = preferences.find((holds) => rows.some(holds));
  const latest = (preferred ? ascending(rows.filter(preferred).map(versionOf)) : numbers).at(-1);
  return numbers.map((version) => ({
    version,
    n: sizes.get(version) ?? 0,
    day: days.indexOf(dayOf(version)) + 1,
    // A version that nobody took must not lend its plan to data that was collected before it.
    selected:
      wanted?.includes(version) ??
      (version === latest || (sizes.has(version) && dayOf(version) === dayOf(latest))),
  }));
}

/** Without its study, a version's actions are all that is known of its day. */
function actionsSeen(everyone: readonly Person[], version: number): string {
  const finisher = everyone.find(
    ({ row }) => versionOf(row) === version && (row.included || row.finished_day),
  );
  const actions = finisher?.decisions.map(
    ({ action_id, kind, categories }) => `${action_id} ${kind} ${categories}`,
  );
  return actions?.sort().join('\n') ?? String(version);
}

function versionNotices(
  versions: FilterOptions['versions'],
  frozen: readonly FrozenVersion[],
  leftOut: readonly ParticipantRow[],
  analysed: readonly Person[],
): string[] {
  const notices: string[] = [];
  if (leftOut.length > 0) {
    const which = named('version', ascending(leftOut.map(versionOf)));
    notices.push(`Left out: ${count(leftOut.length)} in ${which}, whose day differs from the one analysed.`);
  }
  const pooled = ascending(analysed.map(({ row }) => versionOf(row)));
  const days = new Set(versions.filter(({ version }) => pooled.includes(version)).map(({ day }) => day));
  const which = named('version', pooled);
  if (days.size > 1) notices.push(`Pooled: ${which}, whose days differ.`);
  else if (pooled.length > 1 && !pooled.every((version) => frozen.some((known) => known.version === version)))
    notices.push(
      `Pooled: ${which}. They have the same actions, but without their study files no more can be checked.`,
    );
  return notices;
}

function randomisationNotices(notRandomised: readonly ParticipantRow[], areLeftOut: boolean): string[] {
  if (notRandomised.length === 0) return [];
  const who = `${count(notRandomised.length)} in ${named('wave', ascending(notRandomised.map(waveOf)))}`;
  return [
    areLeftOut
      ? `Left out: ${who}, whose condition was not assigned at random. Choose waves to include them.`
      : `Included: ${who}, whose condition was not assigned at random, so differences may not be causal.`,
  ];
}
