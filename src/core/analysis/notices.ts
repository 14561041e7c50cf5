import { ascending } from '../collections';
import { cachedLineageOf } from '../study/lineage';
import type { Dataset } from './dataset';
import { freshStartsOf } from './deviations';
import { doubtsAbout } from './doubts';
import type { Setting } from './estimator';
import { versionOf } from './exclusions';
import { named, people, plural, someOf } from './format';
import type { Person } from './people';
import { adjustedFor } from './plan';
import type { Correction } from './results';
import type { Sample } from './sample';
import { isRandomised, waveOf } from './sample-versions';
import { readerOf, variableIn } from './variables';

const versionsOf = (some: readonly Person[]) => ascending(some.map(({ row }) => versionOf(row)));

/** Whom the analysis leaves out or pools, and what else a reader has to know of the sample. */
export const noticesOf = (dataset: Dataset, sample: Sample, corrections: readonly Correction[]): string[] =>
  [
    ...(dataset.notices ?? []),
    ...freshStartsOf(dataset),
    leftOutByVersion(sample),
    pooled(dataset, sample, corrections),
    ...notRandomised(sample),
    ...tests(dataset),
    ...doubtsAbout(sample.analysed).map(({ notice, count }) => notice(people(count))),
  ].filter((text) => text !== null);

/** The models take complete cases, so they can rest on fewer people than are analysed. */
export function lackingCovariates({ analysed }: Sample, { plan, variables }: Setting): string[] {
  const lacks = (id: string) => {
    const read = readerOf(id);
    return ({ periods }: Person) => periods.every((period) => read(period) === null);
  };
  const lacked = adjustedFor(plan).filter((id) => analysed.some(lacks(id)));
  if (lacked.length === 0) return [];
  const count = new Set(lacked.flatMap((id) => analysed.filter(lacks(id)))).size;
  const labels = lacked.map((id) => variableIn(variables, id).label).join(' or ');
  return [`Left out of the adjusted models: ${people(count)} with no value on ${labels}.`];
}

function leftOutByVersion({ leftOut: { byVersion } }: Sample): string | null {
  if (byVersion.length === 0) return null;
  return `Left out: ${people(byVersion.length)} in ${named('version', versionsOf(byVersion))}. A change of design or a fresh start sets them apart from this sample.`;
}

function pooled(
  { versions: all = [] }: Dataset,
  { analysed, options, versions }: Sample,
  corrections: readonly Correction[],
): string | null {
  const numbers = versionsOf(analysed);
  if (numbers.length < 2) return null;
  const which = `Pooled: ${named('version', numbers)}`;
  const samples = new Set(
    options.versions.flatMap(({ version, sample }) => (numbers.includes(version) ? [sample] : [])),
  );
  if (samples.size > 1) return `${which}, although a change of design or a fresh start lies between them.`;
  if (!numbers.every((number) => versions.some(({ version }) => version === number)))
    return `${which}. They have the same actions, but without their study files no more can be checked.`;
  if (corrections.length === 0) return null;
  const changes = corrections.flatMap(({ version }) => cachedLineageOf(all).get(version)?.changes ?? []);
  const how = changes.every(({ isWording }) => isWording) ? 'The wording changed' : 'They differ';
  return `${which}, which have one design. ${how} in ${someOf(corrections.map(({ field }) => field))}.`;
}

/** What changed for participants between the first and the last version analysed. */
export function correctionsOf({ versions = [] }: Dataset, { analysed }: Sample): Correction[] {
  const [first, ...later] = versionsOf(analysed);
  const lineage = cachedLineageOf(versions);
  const samples = new Set(later.map((version) => lineage.get(version)?.sample));
  return versions.flatMap(({ version, publishedAt }) => {
    const descent = lineage.get(version);
    const isBetween = first !== undefined && version > first && later.some((other) => other >= version);
    if (!descent || !isBetween || !samples.has(descent.sample)) return [];
    return descent.changes.map(({ field, before, after }) => ({
      version,
      published_at: publishedAt,
      field,
      before,
      after,
    }));
  });
}

function notRandomised({ leftOut, analysed }: Sample): string[] {
  const who = (some: readonly Person[]) =>
    `${people(some.length)} in ${named('wave', ascending(some.map(({ row }) => waveOf(row))))}, whose condition was not assigned at random`;
  if (leftOut.notRandomised.length > 0)
    return [`Left out: ${who(leftOut.notRandomised)}. Choose waves to include them.`];
  const included = analysed.filter(({ row }) => !isRandomised(row));
  return included.length > 0 ? [`Included: ${who(included)}, so differences may not be causal.`] : [];
}

function tests({ tables }: Dataset): string[] {
  const idsWith = (rule: string) =>
    tables.participants.flatMap(({ participant_id, exclusions }) =>
      exclusions.includes(rule) ? participant_id : [],
    );
  const [marked, previews] = [idsWith('test'), idsWith('likely_preview')];
  return [
    marked.length > 0 && `Left out: ${plural(marked.length, 'session')} marked as a test.`,
    previews.length > 0 &&
      `Left out: ${plural(previews.length, 'session')} that came from what looks like Prolific’s preview (${someOf(previews)}). If that was a real participant, open it under Sessions and count it.`,
  ].filter((text) => text !== false);
}
