import { withSampleRules } from '../../core/analysis/exclusions';
import { demoOf, simulatedVersion } from '../../core/planning/simulation/demo';
import { simulateSessions } from '../../core/planning/simulation/simulate';
import { requireStudy } from '../../core/study/load';
import { tabulate } from '../../core/tables/tabulate';
import { keepOpened } from './sources';
import type { Snapshot } from './types';

/** Plays a shipped study's synthetic participants. Nothing is stored. */
export function openDemo(id: string, source: string, behaviourFile?: string): Snapshot {
  const version = simulatedVersion(requireStudy(source, id));
  const sessions = simulateSessions(version.study, demoOf(version.study, behaviourFile));
  const tables = withSampleRules(tabulate(sessions, new Map([[1, version.study]])), [version]);
  return keepOpened(`demo/${id}`, { tables, versions: [version], recruiting: [], synthetic: true });
}
