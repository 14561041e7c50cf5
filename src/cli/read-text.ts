import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../core/input-error';

/** A UTF-8 file's text, without its byte-order mark. */
export function readText(path: string, maxBytes: number): string {
  if (statSync(path).size > maxBytes) {
    throw new InputError(`${path} is larger than the limit of ${maxBytes / 1e6} MB.`);
  }
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${path} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}
