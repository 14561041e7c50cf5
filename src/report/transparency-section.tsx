import type { AuditEntry, Dataset } from '../core/analysis/dataset';
import { listed, people, utcMinute } from '../core/analysis/format';
import { correctionTables, otherPlanTables } from '../core/analysis/result-tables/record';
import { table } from '../core/analysis/result-tables/table';
import type { Results } from '../core/analysis/results';
import { exclusionText, hypothesisLines, modelLines, sampleSizeText } from '../core/planning/methods';
import { frozenText } from '../core/planning/preregistration';
import type { FrozenVersion } from '../core/study/lineage';
import { Paragraphs } from './paragraphs';
import { List, Tables } from './parts';

export interface StudyRecord extends Pick<Dataset, 'versions' | 'audit' | 'recruiting'> {
  results: Results;
}

export const versionIn = ({ versions }: StudyRecord, number: number | null) =>
  versions?.find(({ version }) => version === number);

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
      utcMinute(first.at),
      ACCESS[first.action] ?? first.action,
      first.study_status ?? null,
      first.completed ?? null,
      times,
    ]),
  );
}

/** A report is taken as final, so a sample that is short of its first target counts as a deviation. */
export function finalDeviations(record: StudyRecord): string[] {
  const { deviations, flow, first_plan_version } = record.results;
  const finished = flow.conditions.reduce((sum, condition) => sum + condition.finished, 0);
  const target = versionIn(record, first_plan_version)?.study.recruitment.target;
  return target !== undefined && finished < target
    ? [...deviations, `The target was ${target}, and ${people(finished)} in this sample finished the day.`]
    : deviations;
}

function blindingText(versions: readonly FrozenVersion[]): string {
  const open = versions.filter(({ study }) => !study.analysis.preregistered).map(({ version }) => version);
  if (open.length === 0)
    return 'The study is marked as preregistered, so the console logs a look before it shows comparisons. Reading the data straight from the database or its API is not logged.';
  return open.length === versions.length
    ? 'The study is not marked as preregistered, so comparisons could be seen at any time without being logged.'
    : `The study was not marked as preregistered under version ${listed(open)}, so for that time comparisons may have been seen without being logged.`;
}

function FirstPlan({ first }: { first: FrozenVersion }) {
  const { study } = first;
  return (
    <>
      <h3>The first plan</h3>
      <List items={hypothesisLines(study)} />
      <Paragraphs lines={modelLines(study)} />
      <p>
        {exclusionText(study)} {sampleSizeText(study)}
      </p>
    </>
  );
}

export function Transparency(record: StudyRecord) {
  const { results, versions = [], audit = [], recruiting } = record;
  const first = versionIn(record, results.first_plan_version);
  if (!first)
    return <p>No frozen plan or access log came with these data, so every analysis is marked exploratory.</p>;
  const amendments = results.filters.plans
    .slice(1)
    .flatMap(({ version }) => versionIn(record, version) ?? []);
  return (
    <>
      <p className="hash">{frozenText(first)}</p>
      {amendments.map(({ version, publishedAt, hash }) => (
        <p key={version} className="hash">
          Version {version} changed the plan{publishedAt && ` on ${utcMinute(publishedAt)} UTC`}, under the
          hash {hash}.
        </p>
      ))}
      {results.other_plans.some(({ version }) => version === first.version) && <FirstPlan first={first} />}
      <Tables tables={otherPlanTables(results)} />
      <h3>Deviations from the plan</h3>
      <List items={finalDeviations(record)} otherwise={recruiting && 'None was detected.'} />
      {!recruiting && (
        <p>
          These data do not record changes to a wave’s target, or whether the study was closed and reopened,
          so neither could be checked. Export the study again to include them.
        </p>
      )}
      <Tables tables={correctionTables(results)} />
      <h3>Access to outcomes</h3>
      <p>
        {blindingText(versions)} {audit.length === 0 && 'No look, export or replay is on record.'}
      </p>
      {audit.length > 0 && <Tables tables={[accessTable(audit)]} />}
    </>
  );
}
