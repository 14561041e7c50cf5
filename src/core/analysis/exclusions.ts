import { cachedLineageOf, type FrozenVersion } from '../study/lineage';
import type { Study } from '../study/schema';
import { EXCLUSION_LABELS, exclusionsUnder, isTest } from '../tables/quality';
import type { ParticipantRow, Tables } from '../tables/rows';
import { withParticipants } from '../tables/shared-rows';
import { peopleOf } from './people';

export const versionOf = (row: ParticipantRow) => row.version ?? 1;

const LABELS = new Map<string, string>([...Object.entries(EXCLUSION_LABELS), ['excluded', 'Not included']]);
export const exclusionLabel = (rule: string) => LABELS.get(rule) ?? rule;

const rulesKey = ({ exclusions }: Study) => JSON.stringify(Object.entries(exclusions).sort());

/** If every version has the same exclusion rules, the rows already follow them and need no second judgement. */
export const rulesDiffer = (versions: readonly FrozenVersion[]) =>
  new Set(versions.map(({ study }) => rulesKey(study))).size > 1;

/** Of these versions, the latest that a real participant took. A plan published after that did not guide the study. */
export function latestTaken(versions: readonly FrozenVersion[], rows: readonly ParticipantRow[]) {
  const taken = new Set(rows.filter((row) => !isTest(row)).map(versionOf));
  return versions.findLast(({ version }) => taken.has(version)) ?? versions.at(-1);
}

/** The tables with everyone in a sample judged by one set of rules: those that its default analysis applies. */
export function withSampleRules(tables: Tables, versions: readonly FrozenVersion[]): Tables {
  if (!rulesDiffer(versions)) return tables;
  const lineage = cachedLineageOf(versions);
  const rulesOf = new Map(
    versions.map(({ version }) => {
      const own = versions.filter(
        (other) => lineage.get(other.version)?.sample === lineage.get(version)?.sample,
      );
      return [version, latestTaken(own, tables.participants)?.study.exclusions];
    }),
  );
  const participants = peopleOf({ tables }).map(({ row, decisions }) => {
    const rules = rulesOf.get(versionOf(row));
    const exclusions = rules && exclusionsUnder(rules, row, decisions);
    return exclusions ? { ...row, exclusions, included: exclusions.length === 0 } : row;
  });
  return withParticipants(tables, participants);
}
