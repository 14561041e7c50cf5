import { ascending } from '../collections';
import { cachedLineageOf, type FrozenVersion } from '../study/lineage';
import { isTest } from '../tables/quality';
import type { ParticipantRow } from '../tables/rows';
import type { Dataset, Filters, RecruitingChange } from './dataset';
import { exclusionLabel, versionOf } from './exclusions';
import { listed, people, plural, someOf, utcMinute } from './format';
import type { History } from './history';
import { type Plan, planOf, sameModel } from './plan';
import type { Sample } from './sample';
import { waveOf } from './sample-versions';

/** Something that was done to the study, and who had been assigned by then. */
interface Step {
  at: string | null;
  assigned: ParticipantRow[];
  what: string;
}

const FRESH_START = 'was declared a fresh start, which sets those people apart';

export const isFreshStart = (notice: string) => notice.endsWith(`${FRESH_START}.`);

/** A fresh start begins a plan and departs from none, so it is a notice and no deviation. */
export function freshStartsOf(dataset: Dataset): string[] {
  const { versions = [], tables } = dataset;
  return versions.flatMap((frozen) => {
    if (!frozen.freshStart) return [];
    const step = versionStep(frozen, FRESH_START, tables.participants);
    return step.assigned.length > 0 ? sentenceOf(step, dataset) : [];
  });
}

/** Every departure from the first plan: what was done during the study, in order, and then to the sample. */
export function deviationsOf(dataset: Dataset, history: History, sample: Sample): string[] {
  const steps = [...versionSteps(dataset, history), ...recruitingSteps(dataset, history)];
  return [
    ...steps.sort((a, b) => timeOf(a.at) - timeOf(b.at)).map((step) => sentenceOf(step, dataset)),
    ...sampleChanges(dataset, history, sample),
  ];
}

const timeOf = (at: string | null | undefined) => (at ? Date.parse(at) : 0);

/** Looks before this sample's first participant do not count, because there was no data to see. */
function looksBefore({ at, assigned }: Omit<Step, 'what'>, { audit = [] }: Dataset): number {
  const since = assigned.reduce((first, row) => Math.min(first, timeOf(row.started_at)), Infinity);
  return audit.filter((entry) => timeOf(entry.at) >= since && timeOf(entry.at) < timeOf(at)).length;
}

/** Leaves out a pilot, and anyone else on the other side of a fresh start. */
function ownPeople({ versions, participants }: History): ParticipantRow[] {
  const own = new Set(versions.map(({ version }) => version));
  return participants.filter((row) => own.has(versionOf(row)));
}

function sentenceOf({ at, assigned, what }: Step, dataset: Dataset): string {
  const looks = looksBefore({ at, assigned }, dataset);
  const progress =
    assigned.length === 0
      ? 'Before anyone had been assigned'
      : `After ${people(assigned.length)} had been assigned`;
  const often = ['once', 'twice'][looks - 1] ?? `${looks} times`;
  const seen = looks > 0 ? ` and outcomes had been seen or exported ${often}` : '';
  return `${progress}${seen}${at ? ` (${utcMinute(at)} UTC)` : ''}, ${what}.`;
}

const versionStep = (
  { version, publishedAt }: FrozenVersion,
  what: string,
  among: ParticipantRow[],
): Step => ({
  at: publishedAt,
  assigned: among.filter((row) => versionOf(row) < version && !isTest(row)),
  what: `version ${version} ${what}`,
});

function versionSteps({ versions = [] }: Dataset, history: History): Step[] {
  const lineage = cachedLineageOf(versions);
  const taken = new Set(history.participants.map(versionOf));
  const wasTaken = (sample: number) => [...taken].some((version) => lineage.get(version)?.sample === sample);
  const own = ownPeople(history);
  const restarts = history.versions.flatMap((frozen) => {
    const descent = lineage.get(frozen.version);
    const fields = descent?.changes.flatMap(({ field, isDesign }) => (isDesign ? field : []));
    if (!descent || !fields?.length || !wasTaken(descent.sample)) return [];
    return versionStep(frozen, `changed the design, in ${someOf(fields)}`, own);
  });
  return [
    ...restarts.filter(({ assigned }) => assigned.length > 0),
    ...history.amendments.map(({ frozen, changes }) =>
      versionStep(frozen, `changed the plan: ${changes.join('; ')}`, own),
    ),
  ];
}

type WaveChange = Extract<RecruitingChange, { action: 'wave' }>;

function waveInWords({ wave, target, ratios }: WaveChange, previous: WaveChange | undefined): string | null {
  if (previous?.wave !== wave || previous.ratios !== ratios)
    return `wave ${wave} was started, with a target of ${target} and the ratios ${ratios}`;
  return previous.target === target
    ? null
    : `the target of wave ${wave} went from ${previous.target} to ${target}`;
}

function recruitingSteps({ recruiting = [], versions = [] }: Dataset, history: History): Step[] {
  const publications = new Set(versions.map(({ publishedAt }) => timeOf(publishedAt)));
  const own = ownPeople(history);
  const steps: Step[] = [];
  let wave: WaveChange | undefined;
  let wasClosed = false;
  for (const change of recruiting) {
    if (change.action === 'test') continue;
    const time = timeOf(change.at);
    const assigned = own.filter((row) => timeOf(row.started_at) < time);
    let what: string | null = null;
    if (change.action === 'wave') {
      // A wave change that came from publishing is reported with that version.
      what = publications.has(time) ? null : waveInWords(change, wave);
      wave = change;
    } else if (time >= history.from) {
      wasClosed ||= assigned.length > 0 && (change.to === 'closed' || change.to === 'archived');
      if (wasClosed && change.to === 'open') {
        what = 'the study was reopened. It had been closed, which shows the comparisons';
        wasClosed = false;
      }
    }
    if (what && time >= history.from && time < history.until) steps.push({ at: change.at, assigned, what });
  }
  return steps;
}

function sampleChanges(dataset: Dataset, history: History, { assigned, analysed }: Sample): string[] {
  const waves = ascending(analysed.map(({ row }) => waveOf(row)));
  const byHand = assigned.filter(({ reasons }) => reasons.join() === 'manual').length;
  const own = ownPeople(history);
  const lateTests = (dataset.recruiting ?? []).filter(
    ({ action, at }) => action === 'test' && looksBefore({ at, assigned: own }, dataset) > 0,
  ).length;
  return [
    waves.length > 1 && `Waves ${listed(waves)} are pooled, and the models do not adjust for wave.`,
    byHand > 0 && `Excluded by hand, and by no rule of the plan: ${people(byHand)}.`,
    lateTests > 0 &&
      `After outcomes had been seen or exported, ${plural(lateTests, 'change')} to which sessions count as tests.`,
  ].filter((text) => text !== false);
}

/** For filters that change who is analysed. */
export function filterChanges({
  waves = [],
  versions = [],
  conditions = [],
  sources = [],
  waived = [],
}: Filters): string[] {
  const changes: Array<[string, ReadonlyArray<string | number>]> = [
    ['Waves chosen', waves],
    ['Versions chosen', versions],
    ['Conditions chosen', conditions],
    ['Ways in chosen', sources],
    ['Exclusions not applied', waived.map((rule) => exclusionLabel(rule).toLowerCase())],
  ];
  return changes
    .filter(([, items]) => items.length > 0)
    .map(
      ([what, items]) =>
        `${what}: ${listed(items)}. This is not the planned sample, so every contrast is exploratory.`,
    );
}

/** For a model that was chosen in place of the plan's. */
export function modelChanges(plan: Plan, { plan: frozen }: Sample): string[] {
  if (!frozen || sameModel(plan, planOf(frozen.study))) return [];
  const chosen = [
    plan.covariates.length > 0 && `Covariates: ${listed(plan.covariates)}.`,
    plan.moderator !== null && `Moderator: ${plan.moderator}.`,
  ];
  return [
    [...chosen, 'This is not the planned model, so every test is exploratory.'].filter(Boolean).join(' '),
  ];
}
