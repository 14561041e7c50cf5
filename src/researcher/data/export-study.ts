import { exportedFiles, workbookData } from '../../api/export-study';
import type { OnProgress } from '../../api/study-store';
import { exportWorkbook } from '../../core/tables/export/workbook';
import { zipFiles } from '../../core/tables/export/zip';
import { storeOf } from './sources';
import type { ExportFormat } from './types';

/** `onProgress` follows the raw events, which are most of a zip. */
export async function exportStudy(slug: string, format: ExportFormat, onProgress: OnProgress): Promise<Blob> {
  const store = storeOf(slug);
  return format === 'xlsx'
    ? exportWorkbook(await workbookData(store))
    : zipFiles(await exportedFiles(store, format, onProgress));
}
