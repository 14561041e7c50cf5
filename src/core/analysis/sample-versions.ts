import { ascending, countBy } from '../collections';
import { cachedLineageOf } from '../study/lineage';
import type { ParticipantRow } from '../tables/rows';
import type { Dataset, Filters } from './dataset';
import { versionOf } from './exclusions';
import type { Person } from './people';
import type { FilterOptions } from './results';

export const waveOf = (row: ParticipantRow) => row.wave ?? 1;
export const isRandomised = (row: ParticipantRow) => row.randomised !== false;

/** An absent or empty list lets everything through. */
export const allows = <Item>(list: readonly Item[] | undefined, item: Item) =>
  !list?.length || list.includes(item);

/** Every version with its sample, and whether it is analysed. */
export function versionOptions(
  { versions: frozen = [] }: Dataset,
  people: readonly Person[],
  filters: Filters,
): FilterOptions['versions'] {
  const rows = people.map(({ row }) => row);
  const sizes = countBy(rows, versionOf);
  const numbers = ascending([...sizes.keys(), ...frozen.map(({ version }) => version)]);
  const lineage = cachedLineageOf(frozen);
  const keys = new Map<number | undefined, number | string>(
    numbers.map((version) => [version, lineage.get(version)?.sample ?? actionsSeen(people, version)]),
  );
  const samples: unknown[] = [...new Set(keys.values())];
  // A fresh start sets earlier people apart at once, unless their wave is asked for.
  const start = filters.waves?.length ? undefined : frozen.findLast(({ freshStart }) => freshStart);
  const current = start ? rows.filter((row) => versionOf(row) >= start.version) : rows;
  const latest = latestWithData(current, filters) ?? numbers.at(-1);
  return numbers.map((version) => ({
    version,
    n: sizes.get(version) ?? 0,
    sample: samples.indexOf(keys.get(version)) + 1,
    selected: filters.versions?.length
      ? filters.versions.includes(version)
      : version === latest || (sizes.has(version) && keys.get(version) === keys.get(latest)),
  }));
}

/** The latest version with someone to analyse or, failing that, with anyone at all. */
function latestWithData(rows: readonly ParticipantRow[], { waves }: Filters): number | undefined {
  const inWaves = rows.filter((row) => allows(waves, waveOf(row)));
  const included = inWaves.filter((row) => row.included);
  const randomised = waves?.length ? included : included.filter(isRandomised);
  const best = [randomised, included, inWaves].find((some) => some.length > 0);
  return best && ascending(best.map(versionOf)).at(-1);
}

/** Without its study file, a version's actions are all that is known of its design. */
function actionsSeen(people: readonly Person[], version: number): string {
  const finisher = people.find(
    ({ row, decisions }) =>
      versionOf(row) === version && (row.included || row.finished_day) && decisions.length > 0,
  );
  const actions = finisher?.decisions.map(
    ({ action_id, kind, categories }) => `${action_id} ${kind} ${categories}`,
  );
  return actions?.sort().join('\n') ?? String(version);
}
