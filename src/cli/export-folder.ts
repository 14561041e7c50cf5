import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Dataset } from '../core/analysis/dataset';
import { InputError } from '../core/input-error';
import type { ExportFile } from '../core/tables/export/files';
import { MANIFEST_FILE } from '../core/tables/export/manifest';
import { type LazyFile, readExport } from '../core/tables/export/read';
import { READ_LIMITS } from '../core/tables/export/read/limits';
import type { Files } from '../core/tables/export/zip';
import { moveIntoPlace, withDraft, writeWhole } from '../server/disk';

const MAX_DEPTH = 3;

const LARGE_FILE_BYTES = 50e6;

function lazyFile(path: string, name: string): LazyFile {
  const { size } = statSync(path);
  function bytes() {
    // The rows stay in memory, and V8 would let garbage grow to three times their size before collecting any.
    if (size > LARGE_FILE_BYTES) setFlagsFromString('--heap-growing-percent=15');
    return readFileSync(path);
  }
  return { name, size, bytes };
}

/** The files in a folder, going deeper only until an export turns up. */
function filesUnder(root: string): LazyFile[] {
  const files: LazyFile[] = [];
  let [folders, entries] = [[''], 0];
  for (
    let depth = 0;
    depth < MAX_DEPTH && !files.some(({ name }) => /^participants\.csv$/i.test(basename(name)));
    depth++
  ) {
    const names = folders.flatMap((folder) =>
      readdirSync(join(root, folder)).map((name) => join(folder, name)),
    );
    entries += names.length;
    if (entries > READ_LIMITS.entries)
      throw new InputError(`${root} holds too many files. Name the export’s own folder.`);
    folders = [];
    for (const name of names.filter((path) => !basename(path).startsWith('.'))) {
      const entry = statSync(join(root, name), { throwIfNoEntry: false });
      if (entry?.isDirectory()) folders.push(name);
      else if (entry?.isFile()) files.push(lazyFile(join(root, name), name));
    }
  }
  return files;
}

/** An export, from its folder, its zip, or any CSV file in its folder. */
export function readDataset(path: string): Promise<Dataset> {
  if (!existsSync(path)) throw new InputError(`There is no file or folder at ${path}.`);
  if (statSync(path).isDirectory()) return readExport(filesUnder(path));
  if (/\.zip$/i.test(path)) return readExport([lazyFile(path, basename(path))]);
  if (/^(participants|decisions)\.csv$/i.test(basename(path))) return readExport(filesUnder(dirname(path)));
  throw new InputError(
    `${path} is not an export. Give its zip, or a folder with participants.csv and decisions.csv.`,
  );
}

const OWN_FILE =
  /^(participants|periods|decisions|rules|answers|flow|outcomes)\.csv$|^image-[0-9a-f]{16}\.\w+$|^study-v\d+\.(json|yaml)$|^(events\.jsonl|codebook\.md|analysis\.R|manifest\.json)$/i;

/** The files at `out` that writing an export there would replace. */
function exportAt(out: string): string[] {
  if (!existsSync(out)) return [];
  if (!statSync(out).isDirectory()) return [out];
  return readdirSync(out).flatMap((name) => (OWN_FILE.test(name) ? join(out, name) : []));
}

export function refuseToReplace(out: string) {
  if (exportAt(out).length > 0)
    throw new InputError(`${out} already holds data. Choose another --out, or add --force to replace it.`);
}

export function isSimulation(out: string): boolean {
  const manifest = join(out, MANIFEST_FILE);
  return existsSync(manifest) && /^ {2}"simulation": /m.test(readFileSync(manifest, 'utf8'));
}

export async function writeBlob(out: string, blob: Blob) {
  mkdirSync(dirname(out), { recursive: true });
  await writeWhole(out, (draft) => writeFile(draft, blob.stream()));
}

/** Each piece is written while the next is made. */
async function writeChunks(path: string, chunks: ExportFile['chunks']) {
  const file = await open(path, 'w');
  let writing = Promise.resolve();
  try {
    for await (const chunk of chunks) {
      await writing;
      writing = file.writeFile(chunk);
      // It is awaited in turn, which may be after it has failed.
      writing.catch(() => {});
    }
    await writing;
  } finally {
    await file.close();
  }
}

/** As a zip if `out` ends in .zip, and otherwise as a folder. What is there stays until the new files are whole. */
export async function writeExport(out: string, files: Files) {
  if (/\.zip$/i.test(out)) {
    const { writeZipFile } = await import('./zip-file');
    mkdirSync(dirname(out), { recursive: true });
    return writeWhole(out, (draft) => writeZipFile(files, draft));
  }
  const draft = join(out, '.partial');
  await withDraft(draft, async () => {
    mkdirSync(draft, { recursive: true });
    for await (const { name, chunks } of files) await writeChunks(join(draft, name), chunks);
    // A file left from an earlier export would be read as part of this one.
    for (const path of exportAt(out)) rmSync(path);
    for (const name of readdirSync(draft)) moveIntoPlace(join(draft, name), join(out, name));
  });
}
