import { listed, people, plural, someOf } from '../core/analysis/format';
import { planChanges } from '../core/analysis/plan-changes';
import { placesOf } from '../core/study/blocks';
import { type FrozenVersion, lineageOf } from '../core/study/lineage';
import type { Publication } from '../core/study/publish';
import type { Source } from '../core/study/view/manifest';
import { SERVICE_NAMES } from './recruitment-links';
import type { Caller } from './researcher-client';
import type { Published, Version } from './researcher-contract';

export const frozenOf = ({ version, study, source, hash, fresh_start, published_at, plan_text }: Version) =>
  ({
    version,
    study,
    source,
    hash,
    freshStart: fresh_start,
    publishedAt: published_at,
    planText: plan_text,
  }) satisfies FrozenVersion & {
    source: string;
    planText: Version['plan_text'];
  };

export interface Proposal {
  publication: Publication;
  /** Every version so far. Publishing is refused if another has come since. */
  versions: readonly Version[];
  freshStart?: boolean;
  /** Of the draft that was reviewed. Publishing is refused if it has been saved since. */
  revision?: number;
}

/** Which sample the new version would join, judging by its content alone. */
function placeInLineage({ publication: { study }, versions }: Proposal) {
  const latest = versions.at(-1)?.version ?? 0;
  const lineage = lineageOf([...versions.map(frozenOf), { version: latest + 1, study, freshStart: false }]);
  const own = lineage.get(latest + 1);
  const apart = versions
    .map(({ version }) => version)
    .filter((one) => lineage.get(one)?.sample !== own?.sample);
  return { latest, apart, changes: own?.changes ?? [] };
}

export function publishVersion(client: Caller, proposal: Proposal, rehearse = false): Promise<Published> {
  const { publication, freshStart, revision } = proposal;
  const { latest, apart } = placeInLineage(proposal);
  return client.call('publish_version', {
    slug: publication.study.id,
    publication,
    latest,
    revision,
    apart_from: apart,
    fresh_start: freshStart,
    rehearse,
  });
}

export interface Consequences {
  kind: 'unchanged' | 'no-data' | 'wording' | 'design' | 'fresh-start';
  /** Those who have taken part since the last fresh start. */
  people: number;
  sentences: string[];
}

/** What publishing would do to the data and to recruiting. Nothing is changed. */
export async function consequencesOf(client: Caller, proposal: Proposal): Promise<Consequences> {
  const rehearsed = await publishVersion(client, proposal, true);
  const count = peopleIn(rehearsed, () => true);
  if (!rehearsed.created) return { kind: 'unchanged', people: count, sentences: [] };
  const { kind, sentences } = effectOnData(proposal, rehearsed);
  const onRecruiting = [...effectOnWave(proposal, rehearsed), ...effectOnWaysIn(proposal, rehearsed)];
  return { kind, people: count, sentences: [...sentences, ...onRecruiting] };
}

const peopleIn = ({ people_by_version }: Published, holds: (version: number) => boolean) =>
  Object.entries(people_by_version).reduce(
    (sum, [version, count]) => sum + (holds(Number(version)) ? count : 0),
    0,
  );

function effectOnData(proposal: Proposal, rehearsed: Published): Omit<Consequences, 'people'> {
  const { latest, apart, changes } = placeInLineage(proposal);
  const isApart = (version: number) => rehearsed.fresh_start || apart.includes(version);
  const [pooled, setApart] = [
    peopleIn(rehearsed, (version) => !isApart(version)),
    peopleIn(rehearsed, isApart),
  ];
  const previous = proposal.versions.at(-1);
  if (!previous || pooled + setApart === 0) return { kind: 'no-data', sentences: [] };
  const fates = [
    pooled > 0 &&
      `Those who come next will be one sample, together with ${people(pooled)} who took part earlier.`,
    setApart > 0 &&
      `${rehearsed.fresh_start ? 'The' : 'Once this design has data, the'} results will leave out ${people(setApart)} who took part earlier.`,
  ].filter((text) => text !== false);
  if (rehearsed.fresh_start)
    return {
      kind: 'fresh-start',
      sentences: ['This is a fresh start, and its plan counts as the first.', ...fates],
    };

  const isDesign = isApart(latest);
  const fields = someOf(changes.filter((change) => change.isDesign === isDesign).map(({ field }) => field));
  const sameDesign =
    fields && changes.every(({ isWording }) => isWording)
      ? `This is a correction of wording, in ${fields}.`
      : `The design stays the same${fields && `, with changes in ${fields}`}.`;
  const amended = planChanges(previous.study, proposal.publication.study).join('; ');
  return {
    kind: isDesign ? 'design' : 'wording',
    sentences: [
      isDesign
        ? `This is a change of design, ${fields ? `in ${fields}` : 'back to an earlier one'}.`
        : sameDesign,
      ...fates,
      ...(amended ? [`The plan changes, which the results will list as a deviation: ${amended}.`] : []),
    ],
  };
}

function effectOnWave(
  { publication, versions }: Proposal,
  { wave, wave_before: before }: Published,
): string[] {
  const { target } = publication.recruitment;
  const size = `a target of ${wave.target}${wave.target < target ? `, which is what is left of ${target}` : ''}`;
  const budget =
    placesOf(wave) > wave.target ? ` Whole blocks make that ${plural(placesOf(wave), 'place')}.` : '';
  if (!before || wave.started_at !== before.started_at)
    return [`Wave ${wave.wave} starts, with ${size}.${budget}`];
  if (wave.target !== before.target)
    return [`Wave ${wave.wave} goes from a target of ${before.target} to ${size}.${budget}`];
  return target === versions.at(-1)?.study.recruitment.target
    ? []
    : [`Wave ${wave.wave} keeps its target of ${wave.target}. Change that under Waves.`];
}

const WAYS_IN: Record<Source, string> = {
  ...SERVICE_NAMES,
  open: 'the open link',
  personal: 'single-use links',
  lab: 'lab computers',
};

function effectOnWaysIn({ versions }: Proposal, { ways_in_before: before, ways_in }: Published): string[] {
  const switched = (ways: Source[], others: Source[], how: string) => {
    const names = ways.flatMap((way) => (others.includes(way) ? [] : WAYS_IN[way]));
    return names.length > 0 ? [`Ways in that are switched ${how}: ${listed(names)}.`] : [];
  };
  return versions.length > 0 ? [...switched(before, ways_in, 'off'), ...switched(ways_in, before, 'on')] : [];
}
