import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { fetchImages } from '../../api/images';
import { plural } from '../../core/analysis/format';
import { printable } from '../../core/analysis/result-tables/write';
import { InputError } from '../../core/input-error';
import { unpack } from '../../core/study/images/unpack';
import { type BackendOptions, withBackend, withBackendOptions } from '../backend';
import { hasImage, imagePath, writeFiles } from '../image-files';

type Options = BackendOptions & { out?: string; version?: string; force?: boolean };

export function register(program: Command) {
  withBackendOptions(program.command('pull'))
    .description("write a study's draft, or one of its versions, to a file, with its images beside it")
    .argument('<study>', "the study's id")
    .option('--version <number>', 'a published version instead of the draft')
    .option('--out <file>', 'the file to write (default: STUDY.yaml)')
    .option('--force', 'overwrite a file that differs')
    .action(async (slug: string, options: Options) => {
      const { version, force, out = `${slug}.yaml` } = options;
      if (version !== undefined && !/^\d{1,9}$/.test(version)) {
        throw new InputError('--version takes a whole number.');
      }
      const { text, hashes, images } = await withBackend(options, async (client) => {
        const { source } = await (version
          ? client.call('get_version', { slug, version: Number(version) })
          : client.call('get_draft', { slug }));
        const unpacked = unpack(source);
        return { ...unpacked, images: await fetchImages(client, slug, unpacked.hashes) };
      });
      mkdirSync(dirname(out), { recursive: true });
      const files = new Map<string, Uint8Array>();
      for (const [name, hash] of Object.entries(hashes)) {
        const image = images.find((one) => one.hash === hash);
        if (!image) console.error(`${printable(name)} has not been uploaded to ${slug}, so it is left out.`);
        else if (!hasImage(dirname(out), name, hash)) files.set(imagePath(dirname(out), name), image.bytes);
      }
      const count = Object.values(hashes).filter((hash) => images.some((one) => one.hash === hash)).length;
      const beside = count > 0 ? `, with ${plural(count, 'image')} beside it` : '';
      files.set(out, Buffer.from(text));
      const [other] =
        [...files].find(([path, bytes]) => !force && existsSync(path) && !readFileSync(path).equals(bytes)) ??
        [];
      if (other)
        throw new InputError(
          `${other} exists and differs. Choose another --out, or overwrite it with --force.`,
        );
      await writeFiles(files);
      console.log(`Wrote ${version ? `version ${version}` : 'the draft'} of ${slug} to ${out}${beside}.`);
    });
}
