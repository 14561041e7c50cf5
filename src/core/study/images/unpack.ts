import { remove } from '../editing/data';
import { rewrite } from '../editing/rewrite';
import { readYaml } from '../yaml-file';
import { usedHashesIn } from './uses';

/** A stored study as its author keeps it: the text without its list of images, and the images to put beside it. */
export function unpack(source: string) {
  const { value } = readYaml(source);
  return {
    text: value === undefined ? source : rewrite(source, remove(['images'])(value)),
    hashes: usedHashesIn(value),
  };
}
