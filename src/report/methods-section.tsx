import type { AuditEntry, FrozenVersion } from '../core/analysis/dataset';
import { listed, people } from '../core/analysis/format';
import type { Results } from '../core/analysis/results';
import { table } from '../core/analysis/tables/table';
import * as methods from '../core/planning/methods';
import { frozenText } from '../core/planning/preregistration';
import { List, Tables } from './parts';

export function Methods({ frozen }: { frozen: FrozenVersion | undefined }) {
  if (!frozen) {
    return (
      <p>
        These data came without their study file, so the design, the procedure and the plan are not known.
        Each outcome is regressed on condition and order by least squares, with HC3 standard errors, and
        Holm’s correction covers the contrasts on blocking, completion and time. {methods.EXPLORATORY_TEXT}
      </p>
    );
  }
  const { study } = frozen;
  return (
    <>
      <h3>Design</h3>
      <p>
        {methods.assignmentText(study)} {methods.sampleSizeText(study)}
      </p>
      <List items={methods.conditionLines(study)} />
      <h3>Procedure</h3>
      <p>{methods.procedureText(study)}</p>
      <p>{methods.dayText(study)}</p>
      <h3>Measures</h3>
      <p>{methods.TIMING_TEXT}</p>
      <List items={methods.outcomeLines(study)} />
      <h3>Exclusions</h3>
      <p>{methods.exclusionText(study)}</p>
      <h3>Analysis</h3>
      <p>{methods.modelText(study)}</p>
      <p>{methods.EXPLORATORY_TEXT}</p>
    </>
  );
}

const ACCESS: Record<string, string> = {
  look: 'Look at the comparisons',
  export: 'Export of outcomes',
  replay: 'Replay of a session',
};

/** Entries that are alike and follow one another within the hour share a row. */
function accessTable(audit: readonly AuditEntry[]) {
  const rows: Array<{ key: string; first: AuditEntry; times: number }> = [];
  for (const entry of audit.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    const key = JSON.stringify([entry.at.slice(0, 13), entry.action, entry.study_status, entry.completed]);
    const last = rows.at(-1);
    if (last?.key === key) last.times++;
    else rows.push({ key, first: entry, times: 1 });
  }
  return table(
    {
      id: 'access',
      title: 'Looks, exports and replays',
      columns: ['When (UTC)', 'What', 'The study was', 'Sessions completed', 'Times'],
      labelColumns: 3,
    },
    rows.map(({ first, times }) => [
      methods.utcMinute(first.at),
      ACCESS[first.action] ?? first.action,
      first.study_status ?? null,
      first.completed ?? null,
      times,
    ]),
  );
}

interface TransparencyProps {
  results: Results;
  frozen: FrozenVersion | undefined;
  versions: readonly FrozenVersion[] | undefined;
  audit: readonly AuditEntry[] | undefined;
}

/** A report is a last word, so here a sample that is short of its target departs from the plan. */
export function deviationsOf({ deviations, flow }: Results, frozen: FrozenVersion | undefined): string[] {
  const finished = flow.conditions.reduce((sum, condition) => sum + condition.finished, 0);
  const target = frozen?.study.recruitment.target ?? 0;
  return finished < target
    ? [...deviations, `The target is ${target}, and ${people(finished)} in this sample finished the day.`]
    : deviations;
}

function blindingText(versions: readonly FrozenVersion[]): string {
  const open = versions.filter(({ study }) => !study.analysis.preregistered).map(({ version }) => version);
  if (open.length === 0)
    return 'The study is marked as preregistered, so while it was recruiting the console showed comparisons only after a logged look.';
  return open.length === versions.length
    ? 'The study is not marked as preregistered, so comparisons could be seen at any time without being logged.'
    : `The study was not marked as preregistered under version ${listed(open)}, so for that time comparisons could be seen without being logged.`;
}

export function Transparency({ results, frozen, versions, audit }: TransparencyProps) {
  if (!frozen)
    return <p>No frozen plan or access log came with these data, so every analysis is marked exploratory.</p>;
  return (
    <>
      <p className="hash">{frozenText(frozen)}</p>
      <h3>Deviations from the plan</h3>
      <List items={deviationsOf(results, frozen)} otherwise="None was detected." />
      <h3>Access to outcomes</h3>
      <p>
        {blindingText(versions ?? [frozen])} {!audit?.length && 'No look, export or replay is on record.'}
      </p>
      {audit && audit.length > 0 && <Tables tables={[accessTable(audit)]} />}
    </>
  );
}
