import type { FrozenVersion } from '../study/lineage';
import { isTest } from '../tables/quality';
import type { ParticipantRow } from '../tables/rows';
import type { Dataset } from './dataset';
import { versionOf } from './exclusions';
import { planChanges } from './plan-changes';
import type { Sample } from './sample';

/** The course of a study from its beginning or a fresh start, up to the next fresh start. */
export interface History {
  /** Every version of it, analysed or not. */
  versions: FrozenVersion[];
  /** The plan in force when its first participant came. */
  first: FrozenVersion;
  /** Each later version that changed the plan. */
  amendments: Array<{ frozen: FrozenVersion; changes: string[] }>;
  /** As times in milliseconds. */
  from: number;
  until: number;
  /** Every real participant of the study, including those before or after a fresh start. */
  participants: ParticipantRow[];
}

const timeOf = (frozen: FrozenVersion | undefined) =>
  frozen?.publishedAt ? Date.parse(frozen.publishedAt) : undefined;

/** Null for data that came without its study. */
export function historyOf({ versions: all = [], tables }: Dataset, sample: Sample): History | null {
  const [earliest, latest] = [sample.versions[0], sample.versions.at(-1)];
  if (!earliest || !latest) return null;
  const start = all.findLast(({ version, freshStart }) => freshStart && version <= earliest.version);
  const end = all.find(({ version, freshStart }) => freshStart && version > latest.version);
  const versions = all.slice(start && all.indexOf(start), end && all.indexOf(end));
  const participants = tables.participants.filter((row) => !isTest(row));
  const taken = new Set(participants.map(versionOf));
  const first = versions.find(({ version }) => taken.has(version)) ?? latest;
  const since = versions.slice(versions.indexOf(first));
  return {
    versions,
    first,
    amendments: since.flatMap((frozen, index) => {
      const changes = planChanges((since[index - 1] ?? frozen).study, frozen.study);
      return changes.length > 0 ? { frozen, changes } : [];
    }),
    from: timeOf(start) ?? Number.NEGATIVE_INFINITY,
    until: timeOf(end) ?? Number.POSITIVE_INFINITY,
    participants,
  };
}
