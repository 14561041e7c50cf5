import { type Person, peopleOf } from '../../analysis/people';
import { actionsOf } from '../../study/contents';
import { designOf } from '../../study/design/design';
import type { Study } from '../../study/schema';
import { tabulate } from '../../tables/tabulate';
import { simulateSessions } from '../simulation/simulate';
import { smallestSize } from './allocate';

/** Fewer people are played where the day is long, so that no study takes long. */
const MOST = { inGroup: 120, actionsInAll: 20_000 };

const known = new WeakMap<Study, Person[]>();

/** Synthetic participants, played through the study. They show who has a value for what, and where prompts fall. */
export function rehearsalOf(study: Study): Person[] {
  if (!known.has(study)) {
    const wanted = Math.min(
      MOST.inGroup * designOf(study).groups.length,
      MOST.actionsInAll / actionsOf(study).length,
    );
    const n = Math.ceil(wanted / smallestSize(study)) * smallestSize(study);
    const tables = tabulate(simulateSessions(study, { n, seed: 1 }), new Map([[1, study]]));
    const versions = [{ version: 1, study, source: '', hash: '', freshStart: false, publishedAt: null }];
    known.set(study, peopleOf({ tables, versions }));
  }
  return known.get(study) ?? [];
}
