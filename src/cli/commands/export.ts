import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { fetchBonuses } from '../../api/bonuses';
import { exportedFiles, workbookData } from '../../api/export-study';
import { fetchRecruits } from '../../api/recruits';
import { StudyStore } from '../../api/study-store';
import { people } from '../../core/analysis/format';
import { InputError } from '../../core/input-error';
import { recruitmentIdsCsv } from '../../core/tables/export/recruitment-ids';
import { exportWorkbook } from '../../core/tables/export/workbook';
import { writeWhole } from '../../server/disk';
import { type BackendOptions, withBackend, withBackendOptions } from '../backend';
import { refuseToReplace, writeBlob, writeExport } from '../export-folder';

type Options = BackendOptions & { out?: string; recruitmentIds?: boolean; force?: boolean };

export function register(program: Command) {
  withBackendOptions(program.command('export'))
    .description('download a study’s data, under pseudonyms')
    .argument('<study>', 'the study’s id')
    .option('--out <path>', 'a .zip, an .xlsx or a folder (default: STUDY-DATE.zip)')
    .option(
      '--recruitment-ids',
      'write the key from pseudonyms to recruitment IDs and bonuses instead, as a .csv',
    )
    .option('--force', 'replace what is at --out')
    .action((slug: string, options: Options) =>
      (options.recruitmentIds ? exportIds : exportData)(slug, options),
    );
}

async function exportData(slug: string, options: Options) {
  const { out = `${slug}-${new Date().toISOString().slice(0, 10)}.zip` } = options;
  if (/\.(csv|jsonl?|xls)$/i.test(out))
    throw new InputError('An export has several tables, so --out must be a .zip, an .xlsx or a folder.');
  if (!options.force) refuseToReplace(out);
  const format = /\.(zip|xlsx)$/i.exec(out)?.[1]?.toLowerCase() ?? 'folder';
  const count = await withBackend(options, async (client) => {
    const store = new StudyStore(client, slug);
    if (format === 'xlsx') await writeBlob(out, await exportWorkbook(await workbookData(store)));
    else await writeExport(out, await exportedFiles(store, format));
    return (await store.current()).dataset.tables.participants.length;
  });
  console.log(`Wrote the data of ${people(count)} to ${out}.`);
}

async function exportIds(slug: string, options: Options) {
  const { out = `${slug}-recruitment-ids.csv` } = options;
  if (!/\.csv$/i.test(out)) throw new InputError('With --recruitment-ids, --out must be a .csv file.');
  if (!options.force) refuseToReplace(out);
  const rows = await withBackend(options, (client) =>
    fetchRecruits(client, slug, () => fetchBonuses(new StudyStore(client, slug))),
  );
  await writeWhole(out, (draft) => writeFileSync(draft, recruitmentIdsCsv(rows), { mode: 0o600 }));
  console.log(`Wrote ${rows.length} rows to ${out}. They identify people: keep them apart from the data.`);
}
