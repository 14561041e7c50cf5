import { type Person, peopleOf } from '../../analysis/people';
import { oncePer } from '../../collections';
import { actionsOf } from '../../study/contents';
import { designOf } from '../../study/design/design';
import type { Study } from '../../study/schema';
import { tabulate } from '../../tables/tabulate';
import { simulateSessions } from '../simulation/simulate';
import { smallestSize } from './allocate';

/** Fewer people are played where the day is long, so that no study takes long. */
const MOST = { inGroup: 120, actionsInAll: 20_000 };

/** Synthetic participants, played through the study. They show who has a value for what, and where prompts fall. */
export const rehearsalOf = oncePer((study: Study): Person[] => {
  const wanted = Math.min(
    MOST.inGroup * designOf(study).groups.length,
    MOST.actionsInAll / actionsOf(study).length,
  );
  const n = Math.ceil(wanted / smallestSize(study)) * smallestSize(study);
  const tables = tabulate(simulateSessions(study, { n, seed: 1 }), new Map([[1, study]]));
  const versions = [{ version: 1, study, source: '', hash: '', freshStart: false, publishedAt: null }];
  return peopleOf({ tables, versions });
});
