import { countBy, groupBy } from '../collections';
import { MECHANISM_STEPS } from '../study/mechanisms';
import { BINDING_EXCLUSIONS, isTest } from '../tables/quality';
import type { FlowRow, ParticipantRow } from '../tables/rows';
import type { Dataset, Filters } from './dataset';
import { exclusionLabel } from './exclusions';
import { groupOf } from './layout';
import type { ConditionFlow, Flow, Tally } from './results';
import type { Judged, Sample } from './sample';

const STAGE_LABELS: Record<FlowRow['stage'], string> = {
  arrived: 'Arrived',
  turned_away: 'Turned away',
  declined: 'Declined',
  consented: 'Consented',
  screened_out: 'Screened out',
  failed_comprehension: 'Failed the comprehension check',
  full: 'Found the study full',
  withdrew_before_assignment: 'Withdrew before assignment',
  not_yet_assigned: 'Stopped, or not yet assigned',
};

const DROP_OUT_LABELS = new Map<string, string>([
  ['briefing', 'Left at the instructions'],
  ...MECHANISM_STEPS.map(({ id, dropOut }) => [id, dropOut] as const),
  ['day', 'Left during the day'],
  ['withdrawn', 'Withdrew'],
  ['erased', 'Erased'],
]);

const tallies = (ids: readonly string[], labelOf: (id: string) => string): Tally[] =>
  [...countBy(ids, (id) => id)]
    .map(([id, count]) => ({ id, label: labelOf(id), count }))
    .sort((a, b) => b.count - a.count || (a.id < b.id ? -1 : 1));

export function flowOf({ tables }: Dataset, filters: Filters, sample: Sample): Flow {
  const { versions, waves } = sample.options;
  // A wave in which nobody was assigned yet is in no list of options, and its arrivals still count.
  const counted = tables.flow.filter(
    ({ version, wave }) =>
      (versions.find((option) => option.version === version)?.selected ?? true) &&
      (filters.waves?.length
        ? filters.waves.includes(wave)
        : (waves.find((option) => option.wave === wave)?.selected ?? true)),
  );
  const stages = (Object.keys(STAGE_LABELS) as FlowRow['stage'][]).map((id) => ({
    id,
    label: STAGE_LABELS[id],
    count: counted.reduce((sum, row) => sum + (row.stage === id ? row.count : 0), 0),
  }));
  const byGroup = groupBy(sample.assigned, ({ person }) => groupOf(sample.layout, person));
  return {
    stages: stages.filter(({ count }) => count > 0),
    filtered_out: tables.participants.filter((row) => !isTest(row)).length - sample.assigned.length,
    conditions: sample.layout.groups.map((group) => conditionFlow(group, byGroup.get(group) ?? [])),
  };
}

function conditionFlow(condition: string, assigned: readonly Judged[]): ConditionFlow {
  const dropOuts: string[] = [];
  const exclusions: string[] = [];
  let [inProgress, analysed] = [0, 0];
  for (const {
    person: { row },
    reasons: [reason],
  } of assigned) {
    if (reason === undefined) analysed++;
    else if (!hasNoDay(row, reason)) exclusions.push(reason);
    else if (row.status === 'active') inProgress++;
    else dropOuts.push(row.last_step ?? reason);
  }
  return {
    condition,
    assigned: inProgress + dropOuts.length + exclusions.length + analysed,
    in_progress: inProgress,
    dropped_out: dropOuts.length,
    finished: exclusions.length + analysed,
    excluded: exclusions.length,
    analysed,
    drop_outs: tallies(dropOuts, (id) => DROP_OUT_LABELS.get(id) ?? 'Left before the end of the day'),
    exclusions: tallies(exclusions, exclusionLabel),
  };
}

/** Someone who withdraws after finishing has still finished. */
const hasNoDay = (row: ParticipantRow, reason: string) =>
  reason !== 'impossible_log' && !(row.finished_day ?? !BINDING_EXCLUSIONS.includes(reason));
