import { oncePer } from '../collections';
import { type Change, changesBetween } from './changes';
import type { Study } from './schema';

export interface FrozenVersion {
  version: number;
  study: Study;
  hash: string;
  /** The researcher chose to analyse this version's participants apart from all earlier ones. */
  freshStart: boolean;
  /** ISO 8601. Null for a study that was only simulated. */
  publishedAt: string | null;
}

/** How a version stands to those before it. */
export interface Descent {
  /** People who took versions with the same number are analysed together. It counts from 1. */
  sample: number;
  /** The version that `changes` are from: the latest of its own sample, or else one that it differs from in design. */
  parent: number | null;
  changes: Change[];
}

type Member = Pick<FrozenVersion, 'version' | 'study'>;

interface OpenSample {
  sample: number;
  latest: Member;
  /** For each question before or after the day, the sample's last version that asked it. */
  lastToAsk: Member[];
}

const splits = ({ changes }: Descent) => changes.some(({ isDesign }) => isDesign);
const askedIn = ({ pages }: Study) =>
  [pages.before, pages.survey].flatMap((page) => page?.questions ?? []).map(({ id }) => id);

/** A question that was removed and later restored is compared with the last version that asked it. */
function descentFrom({ sample, latest, lastToAsk }: OpenSample, study: Study): Descent {
  const inQuestions = ({ field }: Change) => /^pages\.(before|survey)\./.test(field);
  const direct = { sample, parent: latest.version, changes: changesBetween(latest.study, study) };
  if (splits(direct)) return direct;
  const earlier = lastToAsk.map(({ version, study: own }) => ({
    sample,
    parent: version,
    changes: changesBetween(own, study).filter(inQuestions),
  }));
  return earlier.find(splits) ?? direct;
}

function joinedBy({ sample, latest, lastToAsk }: OpenSample, member: Member): OpenSample {
  const asked = new Set(askedIn(member.study));
  const kept: Member[] = [];
  for (const earlier of [latest, ...lastToAsk]) {
    const before = asked.size;
    for (const id of askedIn(earlier.study)) asked.add(id);
    if (asked.size > before) kept.push(earlier);
  }
  return { sample, latest: member, lastToAsk: kept };
}

/** Sorts versions, oldest first, into samples by their content. Going back to an earlier design rejoins its sample. */
export function lineageOf(
  versions: ReadonlyArray<Member & Pick<FrozenVersion, 'freshStart'>>,
): Map<number, Descent> {
  const lineage = new Map<number, Descent>();
  let samples = 0;
  /** Those that can still be joined, newest first. */
  let open: OpenSample[] = [];
  for (const member of versions) {
    const { version, study, freshStart } = member;
    const compared = (freshStart ? open.slice(0, 1) : open).map((one) => descentFrom(one, study));
    const joined = freshStart ? undefined : compared.find((descent) => !splits(descent));
    const descent = joined ?? { parent: null, changes: [], ...compared[0], sample: ++samples };
    lineage.set(version, descent);
    const own = open.find(({ sample }) => sample === descent.sample);
    open = [
      own ? joinedBy(own, member) : { sample: descent.sample, latest: member, lastToAsk: [] },
      ...(freshStart ? [] : open.filter((other) => other !== own)),
    ];
  }
  return lineage;
}

/** The same, worked out once for each list of versions. */
export const cachedLineageOf = oncePer(lineageOf);
