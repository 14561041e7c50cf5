import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../core/input-error';
import { galleryOf } from '../core/study/gallery';
import { packagePath } from './paths';
import { requireStudyFile } from './study-file';

export const shippedIds = () =>
  readdirSync(packagePath('scenarios'))
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => basename(file, '.yaml'));

/** A shipped study as one file, with the behaviour file of its demo if it has one. */
export function requireShipped(name: string) {
  const id = name.replace(/\.yaml$/, '');
  if (!shippedIds().includes(id))
    throw new InputError(`No shipped study is called "${name}". Choose from: ${shippedIds().join(', ')}.`);
  const demo = packagePath(`scenarios/demos/${id}.yaml`);
  return {
    ...requireStudyFile(packagePath(`scenarios/${id}.yaml`)),
    demo: existsSync(demo) ? readFileSync(demo, 'utf8') : undefined,
  };
}

export function printGallery(next: string) {
  for (const { id, question, design, size, features } of galleryOf(shippedIds().map(requireShipped)))
    console.log(`${id}\n  ${question}\n  ${design}. ${size}.\n  ${features.join(' · ')}\n`);
  console.log(next);
}
