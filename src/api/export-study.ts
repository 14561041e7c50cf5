import { eventLines, staleEventLines } from '../core/tables/export/events';
import { type ExportFile, filesBesideEvents } from '../core/tables/export/files';
import { EVENTS_FILE } from '../core/tables/export/manifest';
import { inChunks } from '../core/tables/export/sheets';
import { fetchAll } from './fetch-records';
import { fetchImages } from './images';
import { fetchAccessLog, type OnProgress, type StudyStore } from './study-store';

/** Done first, so that no export goes unrecorded. */
const logExport = ({ client, slug }: StudyStore, format: string) =>
  client.call('log_access', { slug, action: 'export', detail: { format } });

/** What a workbook is made from: the tables alone, freshly fetched. */
export async function workbookData(store: StudyStore) {
  await logExport(store, 'xlsx');
  return (await store.refresh()).dataset;
}

/** Every file of an export. Each log is written out as it arrives, so that they are never all in memory. */
export async function exportedFiles(store: StudyStore, format: string, onProgress?: OnProgress) {
  await logExport(store, format);
  return filesOf(store, onProgress);
}

async function* filesOf(store: StudyStore, onProgress?: OnProgress): AsyncGenerator<ExportFile> {
  const { client, slug } = store;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const writer = writable.getWriter();
  const encoder = new TextEncoder();

  async function writeEvents() {
    const exported = new Set<string>();
    let events = 0;
    const { dataset } = await store.refresh(onProgress, async (page) => {
      const sessions = page.filter(({ test }) => test !== 'link');
      for (const session of sessions) {
        exported.add(session.participant_id);
        events += session.events.length;
      }
      for (const chunk of inChunks(sessions.map(eventLines))) await writer.write(encoder.encode(chunk));
    });
    const all = await fetchAll((after) => client.call('list_stale_events', { slug, after }));
    const stale = all.filter(({ participant_id }) => exported.has(participant_id));
    await writer.write(encoder.encode(staleEventLines(stale)));
    await writer.close();
    return { dataset, counts: { sessions: exported.size, events, stale_events: stale.length } };
  }
  const written = writeEvents();
  // Whoever reads the file then fails with this error.
  written.catch((error) => writer.abort(error));
  yield { name: EVENTS_FILE, chunks: readable };

  const { dataset, counts } = await written;
  const input = {
    ...dataset,
    images: await fetchImages(client, slug, ...dataset.versions.map(({ study }) => study.images)),
    audit: await fetchAccessLog(client, slug),
    exportedAt: new Date().toISOString(),
  };
  yield* filesBesideEvents(input, counts);
}
