import { gathered } from '../collections';
import type { SessionFacts, SessionRecord, SessionStatus } from '../session/record';
import type { FlowRow, Tables } from './rows';
import { type SessionTables, type StudyVersions, sessionTabulator } from './tabulate-session';

/** `counters` are the database's anonymous counts from before consent. */
export function tabulate(
  records: readonly SessionRecord[],
  versions: StudyVersions,
  counters: readonly FlowRow[] = [],
): Tables {
  return combine(records.map(sessionTabulator(versions)), records, counters);
}

/** For callers that keep each session's rows, so as to replay only what has changed. */
export function combine(
  sessions: readonly SessionTables[],
  facts: readonly SessionFacts[],
  counters: readonly FlowRow[],
): Tables {
  return {
    participants: sessions.flatMap(({ participant }) => participant ?? []),
    periods: gathered(sessions, ({ periods }) => periods),
    decisions: gathered(sessions, ({ decisions }) => decisions),
    rules: gathered(sessions, ({ rules }) => rules),
    answers: gathered(sessions, ({ answers }) => answers),
    flow: flowOf(facts, counters),
  };
}

const STAGE_OF_UNASSIGNED: Partial<Record<SessionStatus, FlowRow['stage']>> = {
  screened_out: 'screened_out',
  failed_comprehension: 'failed_comprehension',
  full: 'full',
  withdrawn: 'withdrew_before_assignment',
  erased: 'withdrew_before_assignment',
};

/** Withdrawing does not undo an ending that came before it. */
const stageOf = ({ status, ended_as }: SessionFacts) =>
  (ended_as && STAGE_OF_UNASSIGNED[ended_as]) ?? STAGE_OF_UNASSIGNED[status] ?? 'not_yet_assigned';

function flowOf(facts: readonly SessionFacts[], counters: readonly FlowRow[]): FlowRow[] {
  const rows = new Map<string, FlowRow>();
  const add = (
    { version, wave }: { version: number; wave: number },
    stage: FlowRow['stage'],
    count: number,
  ) => {
    const key = `${version} ${wave} ${stage}`;
    rows.set(key, { version, wave, stage, count: (rows.get(key)?.count ?? 0) + count });
  };
  for (const counter of counters) add(counter, counter.stage, counter.count);
  for (const session of facts) {
    if (session.test) continue;
    add(session, 'consented', 1);
    if (session.condition === null) add(session, stageOf(session), 1);
  }
  return [...rows.values()].sort(
    (a, b) => a.version - b.version || a.wave - b.wave || a.stage.localeCompare(b.stage, 'en'),
  );
}
