import { fetchBonuses } from '../../api/bonuses';
import { selectSample } from '../../core/analysis/sample';
import { dashboard, freeText, freeTextCsv, mixed } from './results';
import { connect, refresh, storeOf } from './sources';
import type { SessionOverview } from './types';

async function sessions(slug: string): Promise<SessionOverview[]> {
  const data = await storeOf(slug).current();
  const judged = new Map(data.dataset.tables.participants.map((row) => [row.participant_id, row]));
  const { byVersion, notRandomised } = selectSample(data.dataset).leftOut;
  const apart = new Map<string, SessionOverview['apart']>([
    ...byVersion.map(({ row }) => [row.participant_id, 'version'] as const),
    ...notRandomised.map(({ row }) => [row.participant_id, 'wave'] as const),
  ]);
  return data.records.flatMap((summary, index) => {
    const rows = data.sessions[index];
    if (!rows) return [];
    const participant = judged.get(summary.participant_id);
    return {
      ...summary,
      flags: rows.flags,
      last_step: rows.lastStep,
      problem: rows.problem,
      included: participant ? participant.included && !apart.has(summary.participant_id) : null,
      apart: apart.get(summary.participant_id),
      exclusions: participant?.exclusions ?? [],
      duration_ms: participant?.duration_ms ?? null,
    };
  });
}

// Loaded when they are first used, so that a dashboard does not wait for them.
const exportStudy: typeof import('./export-study').exportStudy = async (...args) =>
  (await import('./export-study')).exportStudy(...args);
const openFiles: typeof import('./open-files').openFiles = async (...args) =>
  (await import('./open-files')).openFiles(...args);
const openDemo = async (...args: Parameters<typeof import('./open-demo').openDemo>) =>
  (await import('./open-demo')).openDemo(...args);
const robustness = async (...args: Parameters<typeof import('../plan/worker-tasks').robustness>) =>
  (await import('../plan/worker-tasks')).robustness(...args);
const report: typeof import('../plan/worker-tasks').report = async (...args) =>
  (await import('../plan/worker-tasks')).report(...args);

const bonuses = (slug: string) => fetchBonuses(storeOf(slug));

export const tasks = {
  bonuses,
  robustness,
  report,
  exportStudy,
  openFiles,
  openDemo,
  connect,
  refresh,
  sessions,
  dashboard,
  mixed,
  freeText,
  freeTextCsv,
};

export type DataWorker = typeof tasks;
