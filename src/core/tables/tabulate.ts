import { gathered } from '../collections';
import type { SessionFacts, SessionRecord, SessionStatus } from '../session/record';
import type { FlowRow, ParticipantRow, Tables } from './rows';
import { type Answer, withShared } from './shared-rows';
import { type SessionTables, type StudyVersions, sessionTabulator } from './tabulate-session';

/** `counters` are the database's anonymous counts from before consent. */
export function tabulate(
  records: readonly SessionRecord[],
  versions: StudyVersions,
  counters: readonly FlowRow[] = [],
): Tables {
  const tabulateSession = sessionTabulator(versions);
  return combine(
    records.map((record) => tabulateSession(record)),
    records,
    counters,
  );
}

/** For callers that keep each session's rows, so as to replay only what has changed. */
export function combine(
  sessions: readonly SessionTables[],
  facts: readonly SessionFacts[],
  counters: readonly FlowRow[],
): Tables {
  const assigned = sessions.filter(
    (own): own is SessionTables & { participant: ParticipantRow } => own.participant !== null,
  );
  const byPerson = <Part>(partOf: (own: SessionTables) => Part) =>
    new Map(assigned.map((own) => [own.participant.participant_id, partOf(own)]));
  const distinct = new Set<Answer>();
  for (const { answers } of assigned) for (const answer of answers) distinct.add(answer);
  return withShared(
    {
      participants: assigned.map(({ participant }) => participant),
      periods: gathered(assigned, ({ periods }) => periods),
      rules: gathered(assigned, ({ rules }) => rules),
      flow: flowOf(facts, counters),
    },
    {
      decisions: byPerson(({ decisions }) => decisions),
      answers: {
        distinct: [...distinct],
        byPerson: byPerson(({ answers }) => answers),
        times: byPerson(({ answerMs }) => answerMs),
      },
    },
  );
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
