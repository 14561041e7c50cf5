import type { Dataset } from '../../../analysis/dataset';
import { sumOf } from '../../../collections';
import { InputError } from '../../../input-error';
import { type CsvFile, MissingColumns } from '../../csv/read';
import { withShared } from '../../shared-rows';
import { MANIFEST_FILE } from '../manifest';
import { noAnswers, readAnswers } from './answers';
import { readDecisions } from './decisions';
import { openFolder } from './files';
import { type LazyFile, READ_LIMITS } from './limits';
import { readFlow, readPeriods, readRules } from './other-tables';
import { readParticipants, respellRules, unruledNotices } from './participants';
import { sharePeriods } from './periods';

export type { LazyFile } from './limits';

/** Reads an export from its loose files, a folder that holds it, or its zip. Two CSV files are enough. */
export async function readExport(files: readonly LazyFile[]): Promise<Dataset> {
  const open = await openFolder(files);
  const manifestFile = await open(MANIFEST_FILE, READ_LIMITS.smallFileBytes);
  // Checking a study takes the schema library, which two plain CSV files need not wait for.
  const manifest = manifestFile && (await (await import('./manifest')).readManifest(manifestFile, open));
  const { versions = [], audit, recruiting, synthetic, counts = {}, notices = [] } = manifest ?? {};

  // One file at a time, so that its bytes can be freed before the next is loaded.
  async function required<Rows>(name: string, read: (file: CsvFile) => Rows): Promise<Rows> {
    const file = await open(name);
    if (!file) throw new InputError(`There is no ${name} beside participants.csv.`);
    return read(file);
  }
  async function optional<Rows>(name: string, read: (file: CsvFile) => Rows): Promise<Rows | undefined> {
    const file = await open(name);
    try {
      return file ? read(file) : undefined;
    } catch (error) {
      // Without our manifest, a file of this name may well be another program's.
      if (manifest || !(error instanceof MissingColumns)) throw error;
      notices.push(`${name} was not used. ${error.message}`);
      return undefined;
    }
  }

  const roster = await required('participants.csv', (file) => readParticipants(file, versions));
  notices.push(...roster.notices);
  const periods = (await optional('periods.csv', (file) => readPeriods(file, roster))) ?? [];
  sharePeriods(roster, periods, versions);
  // The largest file comes while little else is in memory.
  const answers =
    (await optional('answers.csv', (file) => readAnswers(file, roster, versions, notices))) ?? noAnswers();
  const { decisions, categories } = await required('decisions.csv', (file) =>
    readDecisions(file, roster, versions),
  );
  for (const { study } of versions) for (const { id } of study.categories) categories.add(id);
  respellRules(roster, categories);
  if (versions.length === 0) notices.push(...unruledNotices(roster, categories));
  const others = {
    participants: roster.everyone.map(({ row }) => row),
    periods,
    rules: (await optional('rules.csv', (file) => readRules(file, roster))) ?? [],
    flow: (await optional('flow.csv', readFlow)) ?? [],
  };
  const sizeOf = (lists: Map<string, unknown[]>) => ({ length: sumOf(lists.values(), (own) => own.length) });
  const read = { ...others, decisions: sizeOf(decisions), answers: sizeOf(answers.byPerson) };
  for (const [name, { length: count }] of Object.entries(read)) {
    const exported = counts[name];
    if (exported !== undefined && exported !== count)
      notices.push(`${name}.csv was exported with ${exported} rows, and ${count} were read.`);
  }
  const tables = withShared(others, { answers, decisions });
  return { tables, versions, audit, recruiting, synthetic, notices };
}
