import { homedir } from 'node:os';
import { isAbsolute, posix, resolve, sep } from 'node:path';
import { PROXY_LIMITS } from '../limits';
import { isVacant, realPath, statOf } from './disk';
import { loosely, percentDecoded } from './spelling';

/** Where a server runs. */
export interface Site {
  /** On this machine, so that the proxy can look at its files. */
  isLocal: boolean;
  /** The folder that relative paths count from. */
  folder?: string;
}

/** Everything that a text could mean as a path, an address or a name. */
export interface Location {
  text: string;
  /** With its dots resolved. */
  written: string[];
  /** With its links followed too. */
  real: string[];
  /** Both, without letter case or anything else that a server may overlook. */
  loose: string[];
  /** True if the file that it names does not depend on a working folder, a wildcard or a variable. */
  isSettled: boolean;
  isOnDisk: boolean;
}

export const WEB = /^[a-z][a-z\d+.-]{1,30}:\/\//i;
export const isFullPath = (text: string) =>
  /^\s{0,9}["']?(?:[/\\]|~(?:[/\\]|$)|file:|[a-z]:[/\\])/i.test(text);

export const withSlashes = (path: string) => path.replaceAll(sep, '/');
const tidy = (path: string) => posix.normalize(withSlashes(path)).replace(/(.)\/$/, '$1');
const distinct = (texts: string[]) => [...new Set(texts)];

/** Windows also ignores a name's trailing dots and spaces. */
export const loosened = (paths: string[]) =>
  distinct(paths).map((path) => loosely(path.replace(WEB, '//')).replace(/(?<=[^/. ])[. ]+(?=\/|$)/g, ''));

export function locate(text: string, { isLocal, folder }: Site): Location {
  const offDisk = (written: string[], isSettled: boolean) => ({
    text,
    written,
    real: written,
    loose: loosened(written),
    isSettled,
    isOnDisk: false,
  });
  if (text.length > PROXY_LIMITS.valueLength) return offDisk([], false);
  const bare = text.trim().replace(/^["']|["']$/g, '');
  if (WEB.test(bare) && !/^file:/i.test(bare) && URL.canParse(bare))
    return offDisk(pagesOf(new URL(bare)), true);

  const readings = readingsOf(text, bare).map((reading) =>
    isLocal ? reading.replace(/^~(?=[/\\]|$)/, homedir) : reading,
  );
  const isFull = readings.every((reading) => isAbsolute(reading));
  const written = distinct(readings.map(tidy));
  const mayExpand = /[*?[{$\0]/.test(text);
  const start = isFull ? '/' : folder;
  if (!isLocal || start === undefined) return offDisk(written, isFull && !mayExpand);

  // Node resolves ".." before it follows a link, and the operating system after.
  const routes = readings.flatMap((reading) => [
    resolve(start, reading),
    isAbsolute(reading) ? reading : `${start}/${reading}`,
  ]);
  const real = distinct(
    distinct(routes.map((route) => route.replace(/(.)\/$/, '$1'))).map((route) => tidy(realPath(route))),
  );
  return {
    text,
    written,
    real,
    // Where a relative path leads on this machine is only a guess.
    loose: loosened(isFull ? [...written, ...real] : written),
    isSettled: isFull && (!mayExpand || real.every(statOf)),
    isOnDisk: true,
  };
}

/** Servers differ in what they strip and decode, so a path has several readings. */
function readingsOf(text: string, bare: string): string[] {
  if (/^[\w./-]+$/.test(text)) return [text];
  const path = bare.replace(/^file:(?:\/\/[^/]*)?(?:\/(?=[a-z]:))?/i, '');
  const forms = [
    percentDecoded(path),
    path.replaceAll('\\', '/'),
    path.normalize('NFC'),
    path.normalize('NFD'),
  ];
  return distinct([path === bare ? text : path, path, ...forms]);
}

function pagesOf({ protocol, host, pathname, search }: URL): string[] {
  const pages = [pathname, percentDecoded(pathname)].map((path) =>
    `${protocol}//${host}${tidy(`/${path}`)}`.replace(/\/$/, ''),
  );
  return distinct([...pages, `${pages[0]}${search}`]);
}

export const isNewFile = ({ isSettled, isOnDisk, real }: Location) =>
  isSettled && isOnDisk && real.every(isVacant);
