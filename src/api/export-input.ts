import type { ExportInput } from '../core/tables/export/files';
import { fetchAll } from './fetch-records';
import { fetchImages } from './images';
import type { OnProgress, StudyStore } from './study-store';
import { fetchAccessLog } from './study-store';

/** All that an export holds, freshly fetched. It is logged first, so that no export goes unrecorded. */
export async function exportInput(store: StudyStore, format: string, onProgress?: OnProgress) {
  const { client, slug } = store;
  await client.call('log_access', { slug, action: 'export', detail: { format } });
  const { records, dataset } = await store.refresh(onProgress);
  const staleEvents = await fetchAll((after) => client.call('list_stale_events', { slug, after }));
  const sessions = records.filter(({ test }) => test !== 'link');
  const exported = new Set(sessions.map(({ participant_id }) => participant_id));
  // A workbook holds the tables alone.
  const shown = format === 'xlsx' ? [] : dataset.versions.map(({ study }) => study.images);
  return {
    ...dataset,
    images: await fetchImages(client, slug, ...shown),
    audit: await fetchAccessLog(client, slug),
    sessions,
    staleEvents: staleEvents.filter(({ participant_id }) => exported.has(participant_id)),
    exportedAt: new Date().toISOString(),
  } satisfies ExportInput;
}
